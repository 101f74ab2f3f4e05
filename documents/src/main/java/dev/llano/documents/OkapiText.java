package dev.llano.documents;

import static java.util.Objects.requireNonNull;

import dev.llano.documents.Piece.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.sf.okapi.common.resource.Code;
import net.sf.okapi.common.resource.TextFragment;

/** Turns Okapi's coded text into pieces, and back. */
final class OkapiText {
  /** Okapi's marker and index of a code, or Excel's escape for a control character. */
  private static final Pattern CODE =
      Pattern.compile("[\\uE101-\\uE103].|_x00[01]\\p{XDigit}_", Pattern.DOTALL);

  private static final Pattern BETWEEN_WORDS =
      Pattern.compile("[\\s\\u00A0(«“\"¿¡$€#][\\s\\u00A0)»”\".,;:?!%€/]|/[\\s.,]");
  private static final Pattern BETWEEN_SENTENCES = Pattern.compile("[.:?!\\p{Ll}][\\p{Lu}¿¡]");

  private OkapiText() {}

  static List<Piece> read(TextFragment fragment) {
    String coded = fragment.getCodedText();
    List<Piece> pieces = new ArrayList<>();
    int done = 0;
    for (Matcher found = CODE.matcher(coded); found.find(); done = found.end()) {
      pieces.add(Piece.text(coded.substring(done, found.start())));
      String raw = found.group();
      if (raw.startsWith("_")) {
        pieces.add(Piece.markup(Kind.MARK, raw));
        continue;
      }
      Code code = fragment.getCode(raw.charAt(1));
      pieces.add(
          switch (code.getTagType()) {
            case OPENING -> Piece.markup(Kind.OPEN, raw);
            case CLOSING -> Piece.markup(Kind.CLOSE, raw);
            case PLACEHOLDER -> placeholder(raw, neighbours(coded, found.start(), found.end()));
          });
    }
    pieces.add(Piece.text(coded.substring(done)));
    return pieces;
  }

  /** Returns a fragment with the codes of {@code source}, where the pieces have them. */
  static TextFragment write(List<Piece> pieces, TextFragment source) {
    StringBuilder coded = new StringBuilder();
    for (Piece piece : pieces) {
      coded.append(
          piece.kind() == Kind.TEXT
              ? piece.text().replaceAll("[\\uE101-\\uE103]", "")
              : requireNonNull(piece.code()));
    }
    TextFragment fragment = source.clone();
    fragment.setCodedText(coded.toString());
    return fragment;
  }

  /**
   * Okapi does not say what a placeholder is, so its neighbours decide: a field stands where a word
   * would, a page break between sentences, and a bookmark or a footnote against a word.
   */
  private static Piece placeholder(String raw, String neighbours) {
    if (BETWEEN_WORDS.matcher(neighbours).matches()) {
      return Piece.word("", raw);
    }
    return Piece.markup(
        BETWEEN_SENTENCES.matcher(neighbours).matches() ? Kind.GAP : Kind.MARK, raw);
  }

  /** The characters on each side, past formatting. An end of the text counts as a space. */
  private static String neighbours(String coded, int start, int end) {
    int before = start;
    while (before >= 2 && isFormatting(coded.charAt(before - 2))) {
      before -= 2;
    }
    int after = end;
    while (after < coded.length() && isFormatting(coded.charAt(after))) {
      after += 2;
    }
    return (before == 0 ? " " : coded.substring(before - 1, before))
        + (after >= coded.length() ? ' ' : coded.charAt(after));
  }

  private static boolean isFormatting(char c) {
    return c == TextFragment.MARKER_OPENING || c == TextFragment.MARKER_CLOSING;
  }
}
