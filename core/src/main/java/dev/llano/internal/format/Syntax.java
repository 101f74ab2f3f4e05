package dev.llano.internal.format;

import java.util.function.IntPredicate;

/** How translated text has to be written so that it stays text. */
enum Syntax {
  PLAIN,
  HTML,
  ATTRIBUTE,
  MARKDOWN,
  SRT,
  VTT;

  /**
   * Returns a character as it is to be written.
   *
   * @param harmless whether the source had a character without an escape
   */
  String escape(char c, IntPredicate harmless) {
    String plain = String.valueOf(c);
    return switch (this) {
      case PLAIN, SRT -> plain;
      case MARKDOWN -> "\\*_[]<>`|#~".indexOf(c) >= 0 && !harmless.test(c) ? "\\" + c : plain;
      case HTML, VTT, ATTRIBUTE ->
          switch (c) {
            case '&' -> "&amp;";
            case '<' -> "&lt;";
            case '>' -> "&gt;";
            case '"' -> this == ATTRIBUTE ? "&quot;" : plain;
            case '\'' -> this == ATTRIBUTE ? "&#39;" : plain;
            default -> plain;
          };
    };
  }

  /** Returns a line end after which the translation has no word left. */
  String emptyLine(String lineEnd) {
    return switch (this) {
      case PLAIN, HTML, ATTRIBUTE -> lineEnd;
      case MARKDOWN -> ""; // An empty line would end the paragraph,
      case SRT, VTT -> lineEnd + "..."; // or the cue.
    };
  }
}
