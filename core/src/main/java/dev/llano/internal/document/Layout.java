package dev.llano.internal.document;

import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a reader found in a document. */
final class Layout {
  /**
   * A range of the document, and the passages in it, in order.
   *
   * @param quote what has to enclose the range once it is translated
   */
  record Region(Span span, List<Passage> passages, String quote) {}

  /** Text to insert at a position, once running text in {@code prose} is translated. */
  record Addition(Span prose, int at, String text) {}

  /** The running text. */
  final List<Passage> passages = new ArrayList<>();

  /** Prose inside what the running text takes for a tag, such as an image's description. */
  final List<Region> insets = new ArrayList<>();

  /** Fixed changes inside tags. */
  final Map<Span, String> replacements = new HashMap<>();

  final List<Addition> additions = new ArrayList<>();

  static Layout of(List<Passage> passages) {
    Layout layout = new Layout();
    layout.passages.addAll(passages);
    return layout;
  }

  void addInsets(List<Passage> found) {
    found.forEach(passage -> insets.add(new Region(passage.source, List.of(passage), "")));
  }
}
