package dev.llano.internal.document;

import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Span;

/** A sentence of a document, or a part of one that is too long for the model. */
public final class Segment {
  final Passage passage;
  final Span range;
  private final WholeSentences document;

  Segment(WholeSentences document, Passage passage, Span range) {
    this.document = document;
    this.passage = passage;
    this.range = range;
  }

  /** The sentence without markup, in NFC, with single spaces. */
  public String text() {
    return range.of(passage.text);
  }

  /** The range of the document from the sentence's first character to its last. */
  public Span source() {
    return source(new Span(0, range.length()));
  }

  /** The range of the document that holds a part of {@link #text}, which must not be empty. */
  public Span source(Span part) {
    Span own = part.plus(range.start());
    int start = document.origin().applyAsInt(passage.starts[own.start()]);
    return new Span(start, document.origin().applyAsInt(passage.ends[own.end() - 1] - 1) + 1);
  }

  /** The sentence as its own translation. */
  public AlignedText unchanged() {
    return AlignedText.copyOf(text(), new Span(0, range.length()));
  }

  /**
   * Returns a translation of this sentence for people to read: inline code and a plural's # are
   * spelt out.
   */
  public String display(AlignedText translation) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < translation.length(); i++) {
      int index = range.start() + translation.origin(i);
      if (translation.charAt(i) == AlignedText.OBJECT
          || (translation.isCopy(i)
              && passage.syntax == Syntax.PLURAL
              && translation.charAt(i) != ' ')) {
        text.append(document.text(), passage.starts[index], passage.ends[index]);
      } else {
        text.append(translation.charAt(i));
      }
    }
    return text.toString();
  }

  /** Whether this is the last sentence of its paragraph, heading or cell. */
  public boolean endsPassage() {
    return range.end() == passage.text.length();
  }
}
