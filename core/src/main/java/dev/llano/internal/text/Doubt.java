package dev.llano.internal.text;

import dev.llano.Warning.Kind;
import java.util.Optional;

/**
 * A warning that does not yet know where its sentence lies in the document.
 *
 * @param span the part of the sentence that it is about; empty for all of it
 */
public record Doubt(Kind kind, String message, Optional<Span> span) {
  /** Creates a doubt about a whole sentence. */
  public Doubt(Kind kind, String message) {
    this(kind, message, Optional.empty());
  }

  /** Turns a doubt about one part of a sentence into one about the sentence. */
  public Doubt within(Span part) {
    return new Doubt(
        kind, message, Optional.of(span.map(it -> it.plus(part.start())).orElse(part)));
  }
}
