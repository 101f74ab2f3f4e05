package dev.llano.documents;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Text, or a piece of markup among it.
 *
 * @param text the text, or what a {@link Kind#WORD} shows
 * @param code what the file's reader needs to write the markup again
 */
record Piece(Kind kind, String text, @Nullable Object code) {
  enum Kind {
    TEXT,
    /** Starts formatting or a link. Pairs nest properly. */
    OPEN,
    CLOSE,
    /** Reads as a word and is not translated, as a field or a variable. */
    WORD,
    /** Is no word, as a bookmark or a footnote. Marks keep their order. */
    MARK,
    /** A line end, which a sentence may run over. */
    BREAK,
    /** A tab or the like, which ends a sentence. */
    GAP
  }

  static Piece text(String text) {
    return new Piece(Kind.TEXT, text, null);
  }

  static Piece word(String shown, Object code) {
    return new Piece(Kind.WORD, shown.isBlank() ? "[…]" : shown, code);
  }

  static Piece markup(Kind kind, Object code) {
    return new Piece(kind, "", code);
  }

  /** The text of some pieces, with a space for each word or break of markup. */
  static String textOf(List<Piece> pieces) {
    return pieces.stream()
        .map(
            piece ->
                switch (piece.kind) {
                  case TEXT -> piece.text;
                  case WORD, BREAK, GAP -> " ";
                  case OPEN, CLOSE, MARK -> "";
                })
        .collect(joining());
  }
}
