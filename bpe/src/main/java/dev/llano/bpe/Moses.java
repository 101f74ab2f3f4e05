package dev.llano.bpe;

import java.util.List;

/**
 * Moses-style text preparation for one language. Tokens are not XML-escaped, and hyphenated words
 * stay whole.
 */
public enum Moses {
  /** English rules. */
  ENGLISH,
  /** Spanish rules. */
  SPANISH,
  /** French rules. */
  FRENCH,
  /** German rules. */
  GERMAN,
  /** Italian rules. */
  ITALIAN,
  /** Portuguese rules. */
  PORTUGUESE,
  /** The rules that all languages share, with no list of abbreviations. */
  OTHER;

  /** Returns the rules for an ISO 639-1 code, such as {@code fr}. */
  public static Moses of(String language) {
    return switch (language) {
      case "en" -> ENGLISH;
      case "es" -> SPANISH;
      case "fr" -> FRENCH;
      case "de" -> GERMAN;
      case "it" -> ITALIAN;
      case "pt" -> PORTUGUESE;
      default -> OTHER;
    };
  }

  /** Composes accents (NFC) and gives quotes, dashes, brackets and spaces one spelling each. */
  public String normalize(String text) {
    return MosesNormalizer.normalize(text, this);
  }

  /** Splits a text into words and punctuation. No token is empty or holds white space. */
  public List<String> tokenize(String text) {
    return MosesTokenizer.tokenize(text, this);
  }

  /** Joins tokens into a text, with the spacing that the language puts around punctuation. */
  public String detokenize(List<String> tokens) {
    return MosesDetokenizer.detokenize(tokens, this);
  }

  /** Whether an apostrophe belongs to the word before it, as in "l'eau". */
  boolean elides() {
    return this == FRENCH || this == ITALIAN;
  }
}
