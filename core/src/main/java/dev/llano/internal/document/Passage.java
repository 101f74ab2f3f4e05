package dev.llano.internal.document;

import dev.llano.internal.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run of prose in a document (a paragraph, a heading, a cell), apart from its markup. */
final class Passage {
  /** The range of the document that the translation replaces. */
  final Span source;

  final Syntax syntax;

  /** The prose in NFC, with single spaces and no escapes. */
  final String text;

  /** Where each character of {@code text} starts and ends in the document. */
  final int[] starts;

  final int[] ends;

  /** In order, the white space that was more than one plain space. */
  final List<Gap> gaps;

  final List<Markup> markup;

  /**
   * White space as the document wrote it, line ends and margins included.
   *
   * @param index its place in the text: -1 before the text, the text's length after it
   */
  record Gap(int index, String raw, Kind kind) {
    /** From the weakest to the strongest. */
    enum Kind {
      /** Kept if it lies between sentences. */
      SPACE,
      /** A line end that a sentence may run over. */
      WRAP,
      /** A line end that also ends the sentence. */
      STOP
    }
  }

  /** A tag: a range of the document, written as it is unless {@code literal} replaces it. */
  record Tag(Span source, @Nullable String literal) {}

  /**
   * A pair of tags and the text between them, or a lone tag and an empty range.
   *
   * @param at where the opening tag stood; {@code range} leaves out the spaces at its ends
   */
  record Markup(int at, Span range, Tag open, @Nullable Tag close, List<Markup> children) {}

  Passage(
      Span source,
      Syntax syntax,
      String text,
      int[] starts,
      int[] ends,
      List<Gap> gaps,
      List<Markup> markup) {
    this.source = source;
    this.syntax = syntax;
    this.text = text;
    this.starts = starts;
    this.ends = ends;
    this.gaps = gaps;
    this.markup = markup;
  }
}
