package dev.llano.documents;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A paragraph, a cell or a message.
 *
 * @param flow names the running text that it belongs to; null if it stands alone
 * @param sink puts the translation in the file
 */
record Unit(String location, @Nullable Object flow, List<Piece> pieces, Consumer<English> sink) {
  /** A translation, with the same markup as its unit. */
  record English(List<Piece> pieces, List<String> warnings) {
    String text() {
      return Piece.textOf(pieces);
    }
  }

  /** A string that stands alone. {@code sink} runs only if the translation differs. */
  static Unit string(String location, String text, Consumer<String> sink) {
    return new Unit(
        location,
        null,
        List.of(Piece.text(text)),
        english -> {
          if (!english.text().equals(text)) {
            sink.accept(english.text());
          }
        });
  }

  String text() {
    return Piece.textOf(pieces);
  }
}
