package dev.llano.internal.document;

import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.List;

/** Cuts a document into lines. */
final class Lines {
  private Lines() {}

  /** Returns each line without its LF, CRLF or CR, and without a byte order mark. */
  static List<Span> of(String document) {
    List<Span> lines = new ArrayList<>();
    int start = document.startsWith("\uFEFF") ? 1 : 0;
    while (start < document.length()) {
      int end = start;
      while (end < document.length()
          && document.charAt(end) != '\n'
          && document.charAt(end) != '\r') {
        end++;
      }
      lines.add(new Span(start, end));
      Limits.check(lines.size(), Limits.LINES, "lines");
      start = end + (document.startsWith("\r\n", end) ? 2 : 1);
    }
    return lines;
  }
}
