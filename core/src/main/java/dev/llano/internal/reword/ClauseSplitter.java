package dev.llano.internal.reword;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a long sentence where two clauses that can each stand alone are joined. */
final class ClauseSplitter {
  private static final int FEWEST_WORDS = 6;
  private static final String SUBJECT = "(?:I|you|he|she|it|we|they|there|this (?:is|was))\\b";
  private static final Pattern JOINT =
      Pattern.compile(
          "(?:[;,] (?=(?:but|and|so|yet) " + SUBJECT + ")|; (?=" + SUBJECT + "|however,))");

  /** A clause with one of these may govern the next, as in "if he comes, and she stays, we go". */
  private static final Pattern GOVERNS =
      Pattern.compile(
          "(?i)\\b(?:if|unless|when|whenever|while|although|though|because|since|whether|until"
              + "|once|that|not only|said|says|according)\\b|^(?:as|after|before)\\b|:");

  private static final Pattern FINITE_VERB =
      Pattern.compile(
          "(?i)\\b(?:am|is|are|was|were|has|have|had|do|does|did|will|would|can|could|may|might"
              + "|must|should|I|he|she|we|they|\\w+ed|\\w+n't)\\b");
  private static final CharMatcher BRACKETS = CharMatcher.anyOf("\"“”«»()[]");

  private ClauseSplitter() {}

  /** Splits each stretch of at least {@code longWords} words, outside its verbatim parts. */
  static String split(String sentence, List<String> verbatim, int longWords) {
    if (!sentence.endsWith(".") || words(sentence) < longWords) {
      return sentence;
    }
    for (Matcher joint = JOINT.matcher(sentence); joint.find(); ) {
      String head = sentence.substring(0, joint.start());
      String tail = sentence.substring(joint.end());
      if (words(head) >= FEWEST_WORDS
          && words(tail) >= FEWEST_WORDS
          && !head.endsWith(".")
          && BRACKETS.countIn(head) % 2 == 0
          && FINITE_VERB.matcher(head).find()
          && !GOVERNS.matcher(head).find()) {
        String rest = Character.toUpperCase(tail.charAt(0)) + tail.substring(1);
        String result = head + ". " + split(rest, verbatim, longWords);
        if (verbatim.stream().allMatch(part -> !sentence.contains(part) || result.contains(part))) {
          return result;
        }
      }
    }
    return sentence;
  }

  private static int words(String text) {
    return CharMatcher.is(' ').countIn(text) + 1;
  }
}
