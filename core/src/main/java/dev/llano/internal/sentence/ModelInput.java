package dev.llano.internal.sentence;

import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.LanguageRules;
import dev.llano.internal.text.Notation;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Training text, as a model would be given it in translation.
 *
 * @param verbatim the parts that it would be told to copy
 */
public record ModelInput(String text, List<String> verbatim) {
  /** Prepares a sentence for a model that carries some characters. */
  public static ModelInput of(String sentence, LanguageRules language, IntPredicate carries) {
    PreparedSentence prepared =
        new Protector(language, Terms.NONE, carries).protect(sentence, Notation.UNKNOWN);
    return new ModelInput(prepared.input().toString(), prepared.verbatim());
  }

  /** Returns a sentence with straight quotes, spaced hyphens, single spaces and no ¿ or ¡. */
  public static String withPlainPunctuation(String sentence) {
    AlignedText text = AlignedText.of(sentence);
    Punctuation.simplify(text, unused -> false);
    return text.toString();
  }
}
