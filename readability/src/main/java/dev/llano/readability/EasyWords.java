package dev.llano.readability;

import java.util.Arrays;
import java.util.Set;
import java.util.regex.Pattern;

/** The Dale-Chall list of words that most fourth-graders know. Words come in lower case. */
final class EasyWords {
  private static final Set<String> LIST = Set.copyOf(WordLists.lines("easy-words.txt"));

  private static final Pattern NUMBER = Pattern.compile("\\p{N}[\\p{N}.,:/]*+(st|nd|rd|th|s)?");
  private static final Pattern CLITIC = Pattern.compile("('(s|d|m|ll|re|ve)|n't)$");
  private static final Pattern TAKES_ES = Pattern.compile(".*([sxzo]|[cs]h)");
  private static final Pattern DOUBLES_ITS_END = Pattern.compile("[^aeiou]*+[aeiou][^aeiouwxy]");

  private EasyWords() {}

  /** Whether the list holds exactly this word. */
  static boolean lists(String word) {
    return LIST.contains(word);
  }

  /** Whether a word is a number, a listed word, a regular form of one, or a compound of those. */
  static boolean covers(String word) {
    return lists(word) || Arrays.stream(word.split("-")).allMatch(EasyWords::coversPart);
  }

  private static boolean coversPart(String part) {
    if (lists(part) || lists(part + ".")) {
      return true;
    }
    String word = CLITIC.matcher(part).replaceFirst("");
    return lists(word)
        || NUMBER.matcher(word).matches()
        || isPlural(word)
        || isInflected(word, "ed", 2)
        || isInflected(word, "ing", 2)
        || isInflected(word, "er", 3)
        || isInflected(word, "est", 3);
  }

  private static boolean isPlural(String word) {
    if (!word.endsWith("s") || word.endsWith("ss") || word.length() < 3) {
      return false;
    }
    String stem = word.substring(0, word.length() - 2);
    return lists(withoutLast(word))
        || (word.endsWith("es") && TAKES_ES.matcher(stem).matches() && lists(stem))
        || (word.endsWith("ies") && lists(withoutLast(stem) + "y"));
  }

  private static boolean isInflected(String word, String ending, int shortestStem) {
    if (!word.endsWith(ending) || word.length() < ending.length() + shortestStem) {
      return false;
    }
    String stem = word.substring(0, word.length() - ending.length());
    String shorter = withoutLast(stem);
    char last = stem.charAt(stem.length() - 1);
    return (lists(stem) && !DOUBLES_ITS_END.matcher(stem).matches()) // jumped, but not "rated"
        || lists(stem + "e") // hoped
        || (shorter.charAt(shorter.length() - 1) == last && lists(shorter)) // hopped
        || (last == 'i' && lists(shorter + "y")) // happier
        || (last == 'y' && ending.equals("ing") && lists(shorter + "ie")); // tying
  }

  private static String withoutLast(String word) {
    return word.substring(0, word.length() - 1);
  }
}
