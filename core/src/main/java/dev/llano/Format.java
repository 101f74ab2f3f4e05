package dev.llano;

/** How a text is marked up. In every format, what is not prose comes back as it was. */
public enum Format {
  /** Plain text. Wrapped lines are translated as sentences; lists and headings stay lines. */
  TEXT,
  /** A page or a fragment. Code, scripts, styles and {@code translate="no"} are left alone. */
  HTML,
  /** CommonMark, with tables and front matter. Code and link targets are left alone. */
  MARKDOWN,
  /** SubRip subtitles. A sentence that spans cues is translated whole. */
  SRT,
  /** WebVTT subtitles. A sentence that spans cues is translated whole. */
  VTT
}
