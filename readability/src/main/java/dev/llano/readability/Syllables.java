package dev.llano.readability;

import java.util.regex.Pattern;

/** Counts syllables under the standard rules: by the dictionary, or else by spelling. */
final class Syllables {
  private static final Pattern PART =
      Pattern.compile("\\p{L}[\\p{L}']*+|\\p{N}[\\p{N}.,]*+(?:(?:st|nd|rd|th|'?s)\\b)?");
  private static final Pattern SIBILANT_END = Pattern.compile("([sxz]e?|[cs]h|[cg]e)$");
  private static final Pattern VOWELS = Pattern.compile("[aeiouy]+");
  private static final Pattern SILENT_E =
      Pattern.compile(
          "[^aeiouy]e(?:ly|ment|ful|less|ness)?$|[^aeiouytd]ed$|[^aeiouycgsxzh]es$|[gq]ues?$");
  private static final Pattern EXTRA_SYLLABLE =
      Pattern.compile(
          "[^aeiouyl]le[sd]?$|[^ctsgn]i[ao]|iu|[^gq]u[ao]|[^g]eo|[aeiouy]ing$|i[sz]ms?$|^mc"
              + "|[^aeiou]ie(?:r|st)$");

  private Syllables() {}

  /** Counts a word in its {@linkplain StandardScorer#plain plain form}. A number is one. */
  static int count(String word) {
    int listed = Pronunciations.syllables(word);
    if (listed > 0) {
      return listed;
    }
    return PART.matcher(word).results().mapToInt(part -> countPart(part.group())).sum();
  }

  private static int countPart(String part) {
    if (!Character.isLetter(part.codePointAt(0))) {
      return 1;
    }
    int listed = Pronunciations.syllables(part);
    if (listed > 0) {
      return listed;
    }
    int apostrophe = part.indexOf('\'');
    if (apostrophe > 0 && apostrophe == part.length() - 2 && part.endsWith("s")) {
      String owner = part.substring(0, apostrophe);
      return countPart(owner) + (SIBILANT_END.matcher(owner).find() ? 1 : 0);
    }
    return bySpelling(part.replace("'", ""));
  }

  static int bySpelling(String word) {
    int vowels = matches(VOWELS, word);
    if (vowels == 0) { // Spelt aloud, like "pdf"; only "w" takes more than one.
      return Math.max(1, word.chars().map(c -> c == 'w' ? 3 : c <= 'z' ? 1 : 0).sum());
    }
    return Math.max(1, vowels - matches(SILENT_E, word) + matches(EXTRA_SYLLABLE, word));
  }

  private static int matches(Pattern pattern, String word) {
    return (int) pattern.matcher(word).results().count();
  }
}
