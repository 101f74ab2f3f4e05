package dev.llano.readability;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Decides, under the standard rules, whether a sentence ends between two words. */
final class SentenceEnds {
  /** Abbreviations that always lead on to something. */
  private static final Set<String> LEADING =
      words(
          "mr mrs ms mx dr prof messrs mme mlle rev hon gov pres capt lt sgt cpl maj adm mt e.g"
              + " i.e cf vs viz");

  /** Abbreviations that may stand last in a sentence. */
  private static final Set<String> TRAILING =
      words(
          "etc inc ltd co corp bros jr sr st ave blvd rd dept univ assn approx est al ft lb lbs oz"
              + " hr hrs min sec tsp tbsp sq gen sen rep col jan feb apr jun jul aug sep sept oct"
              + " nov dec mon tue tues thu thurs fri calif fla");

  /** Abbreviations that are also words, or that only a number follows. */
  private static final Set<String> BEFORE_NUMBER =
      words("no nos fig figs vol vols pp ch chap art para eq ref tel ext mar ca ed");

  /** Words that are capitalised only at the start of a sentence. */
  private static final Set<String> OPENERS =
      words(
          "A An The I He She It We They You This That These Those There Then But And So Yet"
              + " However In On At If When While After Before As For His Her Its Our Their My Your"
              + " What Why How Who Where Some Many Most All Now Later Do Please");

  private static final Pattern NEW_BLOCK = Pattern.compile("\\n\\h*+(?:\\n|[-*•]\\h)|\\u2029");
  private static final Pattern INITIALS = Pattern.compile("\\p{L}|\\p{L}{1,2}\\.[\\p{L}.]{1,9}");
  private static final Pattern CLAUSE_GOES_ON = Pattern.compile("[.?!…][\"'”’)\\]]*+[,;:]");
  private static final Pattern QUOTED_END = Pattern.compile("[.?!][\"'”’»)\\]]");

  private SentenceEnds() {}

  static boolean between(String before, String gap, String after) {
    if (gap.equals(" ")) {
      return false;
    }
    if (NEW_BLOCK.matcher(gap).find()) {
      return true;
    }
    int first = after.codePointAt(0);
    if (CLAUSE_GOES_ON.matcher(gap).find()
        || (Character.isLowerCase(first) && QUOTED_END.matcher(gap).find())) {
      return false;
    }
    if (gap.contains("?") || gap.contains("!")) {
      return true;
    }
    if (gap.contains("…") || gap.contains("..") || gap.contains(". .")) {
      return Character.isUpperCase(first);
    }
    int stop = gap.indexOf('.');
    if (stop != 0) { // A stop that touches only the next word opens ".5" or ".NET".
      return stop > 0 && !(gap.endsWith(" .") || gap.endsWith("$."));
    }
    String word = before.toLowerCase(Locale.ROOT);
    if (LEADING.contains(word) || (BEFORE_NUMBER.contains(word) && Character.isDigit(first))) {
      return false;
    }
    if (TRAILING.contains(word) || isInitials(before)) {
      return OPENERS.contains(after.split("['’]", 2)[0]);
    }
    return true;
  }

  private static boolean isInitials(String word) {
    return !word.equals("I") && INITIALS.matcher(word).matches();
  }

  private static Set<String> words(String list) {
    return Set.of(list.split(" "));
  }
}
