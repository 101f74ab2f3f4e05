package dev.llano.internal.pipeline;

import dev.llano.internal.text.Notation;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.List;

/** A sentence, the last few that precede it in its text, and how that text writes figures. */
record InContext(String text, List<String> before, Notation notation) {
  /** Returns some parts of the sentence, each in the context of those before it. */
  List<InContext> parts(List<Span> spans) {
    List<InContext> parts = new ArrayList<>();
    List<String> earlier = new ArrayList<>(before);
    for (Span span : spans) {
      parts.add(new InContext(span.of(text), List.copyOf(earlier), notation));
      earlier.add(span.of(text));
    }
    return parts;
  }
}
