package dev.llano.internal.format;

/** How translated text has to be written so that it stays text. */
enum Syntax {
  PLAIN,
  HTML,
  ATTRIBUTE,
  MARKDOWN,
  SRT,
  VTT;

  /** Returns a line end after which the translation has no word left. */
  String emptyLine(String lineEnd) {
    return switch (this) {
      case PLAIN, HTML, ATTRIBUTE -> lineEnd;
      case MARKDOWN -> ""; // An empty line would end the paragraph,
      case SRT, VTT -> lineEnd + "..."; // or the cue.
    };
  }
}
