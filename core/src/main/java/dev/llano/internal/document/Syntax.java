package dev.llano.internal.document;

/** How translated text has to be written so that it stays text. */
enum Syntax {
  PLAIN,
  /** A branch of an ICU select message. */
  SELECT,
  /** A branch of an ICU plural message, where # is the number. */
  PLURAL,
  HTML,
  ATTRIBUTE,
  MARKDOWN,
  /** The title of a Markdown link, by what encloses it. */
  TITLE_IN_QUOTES,
  TITLE_IN_APOSTROPHES,
  TITLE_IN_BRACKETS,
  SRT,
  VTT;

  /** Returns a line end after which the translation has no word left. */
  String emptyLine(String lineEnd) {
    return switch (this) {
      case PLAIN, SELECT, PLURAL, HTML, ATTRIBUTE -> lineEnd;
      // An empty line would end the paragraph,
      case MARKDOWN, TITLE_IN_QUOTES, TITLE_IN_APOSTROPHES, TITLE_IN_BRACKETS -> "";
      // or the cue.
      case SRT, VTT -> lineEnd.contains("\n") || lineEnd.contains("\r") ? lineEnd + "..." : lineEnd;
    };
  }
}
