package dev.llano.internal.format;

import dev.llano.internal.text.Span;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a reader found in a document.
 *
 * @param passages the prose, in order
 * @param insets prose inside tags, such as an image's description
 * @param replacements fixed changes inside tags
 * @param html the passages of a Markdown document that lie in blocks of HTML
 */
record Layout(
    List<Passage> passages,
    List<Passage> insets,
    Map<Span, String> replacements,
    Set<Passage> html) {
  static Layout of(List<Passage> passages) {
    return new Layout(passages, List.of(), Map.of(), Set.of());
  }
}
