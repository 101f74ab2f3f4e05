package dev.llano.internal.text;

/** Gives training text the punctuation that a model is given in translation. */
public final class PlainPunctuation {
  private PlainPunctuation() {}

  /** Returns a sentence with straight quotes, spaced hyphens, single spaces and no ¿ or ¡. */
  public static String of(String sentence) {
    AlignedText text = AlignedText.of(sentence);
    Punctuation.simplify(text, unused -> false);
    return text.toString();
  }
}
