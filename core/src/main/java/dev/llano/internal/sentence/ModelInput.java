package dev.llano.internal.sentence;

import java.util.List;
import java.util.function.IntPredicate;

/**
 * Training text, as a model would be given it in translation.
 *
 * @param verbatim the parts that it would be told to copy
 */
public record ModelInput(String text, List<String> verbatim) {
  /** Prepares a Spanish sentence for a model that carries some characters. */
  public static ModelInput of(String spanish, IntPredicate carries) {
    PreparedSentence prepared =
        PreparedSentence.of(spanish, Terms.NONE, Notation.UNKNOWN, carries, false);
    return new ModelInput(prepared.input().toString(), prepared.verbatim());
  }

  /** Returns a sentence with straight quotes, spaced hyphens, single spaces and no ¿ or ¡. */
  public static String withPlainPunctuation(String sentence) {
    AlignedText text = AlignedText.of(sentence);
    Punctuation.simplify(text, unused -> false);
    return text.toString();
  }
}
