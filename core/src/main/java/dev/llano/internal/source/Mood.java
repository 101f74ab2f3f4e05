package dev.llano.internal.source;

import dev.llano.internal.lexicon.WordLists;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells a Spanish verb's mood and tense from its form and its infinitive. */
final class Mood {
  private static final Pattern VOWELS = Pattern.compile("[aeiouáéíóú]+");
  private static final Pattern PARTICIPLE_STEM =
      Pattern.compile(".*(?:puest|ech|dich|scrit|vist|uelt|biert|muert)|rot|frit|fuer");
  private static final Pattern PAST_SUBJUNCTIVE =
      Pattern.compile("(?:.*[iyj]|fu)[eé](?:ra|se)(?:s|n|mos)?");
  private static final Pattern STRONG_PAST =
      Pattern.compile(
          ".*(?:hi[cz]|dij|tuv|pud|pus|quis|sup|vin|traj|duj)(?:e|o|imos)|[dv]i(?:o|mos)?|fu[ei]");
  private static final Set<String> IRREGULAR_PRESENT =
      WordLists.set("soy eres es somos son estoy estás está están doy sé");
  private static final Set<String> ODD_INDICATIVES =
      WordLists.set("va vas van vamos era eras eran");

  private Mood() {}

  /** The present subjunctive swaps the verb's vowel, and adds no syllable to its stem. */
  static boolean isPresentSubjunctive(String form, String infinitive) {
    String ending = infinitive.endsWith("ar") ? "e(?:s|n|mos)?$" : "a(?:s|n|mos)?$";
    return hasPlainStem(form, ending, infinitive) && !ODD_INDICATIVES.contains(form);
  }

  static boolean isSubjunctive(String form, String infinitive) {
    String stem = infinitive.substring(0, infinitive.length() - 2);
    boolean regular =
        infinitive.endsWith("ar")
            && form.startsWith(stem)
            && form.substring(stem.length()).matches("[aá](?:ra|se)(?:s|n|mos)?");
    boolean longer = syllables(form) > syllables(infinitive) || form.startsWith("fue");
    return regular
        || (longer && PAST_SUBJUNCTIVE.matcher(form).matches())
        || isPresentSubjunctive(form, infinitive);
  }

  /** "Hablamos" and "vivimos" count, though they are past forms too. */
  static boolean isPresentIndicative(String form, String infinitive) {
    String ending = infinitive.endsWith("ar") ? "(?:o|a(?:s|n|mos)?)$" : "(?:o|e[sn]?|[ei]mos)$";
    return IRREGULAR_PRESENT.contains(form)
        || (hasPlainStem(form, ending, infinitive) && !isStrongPast(form));
  }

  static boolean isStrongPast(String form) {
    return STRONG_PAST.matcher(form).matches();
  }

  private static boolean hasPlainStem(String form, String ending, String infinitive) {
    String stem = form.replaceFirst(ending, "");
    return !stem.equals(form)
        && !stem.endsWith("í")
        && !(stem.endsWith("uid") && infinitive.endsWith("uir"))
        && !PARTICIPLE_STEM.matcher(stem).matches()
        && syllables(stem)
            <= Math.max(1, syllables(infinitive.substring(0, infinitive.length() - 2)));
  }

  private static long syllables(String stem) {
    return VOWELS.matcher(stem.replaceFirst("(?<=[gq])[uü]$", "")).results().count();
  }
}
