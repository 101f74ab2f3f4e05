package dev.llano.documents;

import dev.llano.documents.Piece.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.Text;

/** Reads the inline elements of XLIFF 1.2 and 2. */
final class XliffInline {
  /** A code that starts a pair, and the index of its piece. */
  private record Start(String key, int index) {}

  private XliffInline() {}

  static List<Piece> read(Element content) {
    List<Piece> pieces = new ArrayList<>();
    read(content, pieces);
    return pieces;
  }

  private static void read(Element parent, List<Piece> pieces) {
    Deque<Start> open = new ArrayDeque<>();
    for (Node node : Xml.children(parent)) {
      if (node instanceof Text text) {
        pieces.add(Piece.text(text.getData()));
      } else if (!(node instanceof Element code)) {
        pieces.add(Piece.markup(Kind.MARK, node));
      } else if (code.getAttribute("mtype").equals("protected")
          || code.getAttribute("translate").equals("no")) {
        pieces.add(Piece.word(code.getTextContent(), code));
      } else if (is(code, "g|pc|mrk")) {
        XmlText.wrap(code, pieces, () -> read(code, pieces));
      } else if (is(code, "bpt|bx|sc") || code.getAttribute("id").startsWith("START_")) {
        open.push(new Start(key(code), pieces.size()));
        pieces.add(Piece.markup(Kind.MARK, code));
      } else if (is(code, "ept|ex|ec") || code.getAttribute("id").startsWith("CLOSE_")) {
        // An end whose start is elsewhere, or that overlaps another pair, stays a mark.
        boolean paired = !open.isEmpty() && open.peek().key().equals(key(code));
        if (paired) {
          int start = open.pop().index();
          pieces.set(start, new Piece(Kind.OPEN, "", pieces.get(start).code()));
        }
        pieces.add(Piece.markup(paired ? Kind.CLOSE : Kind.MARK, code));
      } else {
        pieces.add(alone(code));
      }
    }
  }

  private static Piece alone(Element code) {
    String type = first(code, "ctype", "subType", "type");
    if (type.equals("lb") || type.equals("xlf:lb")) {
      return Piece.markup(Kind.BREAK, code);
    }
    if (!is(code, "x|ph") || type.equals("image")) {
      return Piece.markup(Kind.MARK, code);
    }
    String shown = first(code, "equiv-text", "disp", "equiv");
    return Piece.word(shown.isEmpty() ? code.getTextContent() : shown, code);
  }

  /** Angular writes a pair as two lone codes: START_LINK_1 and CLOSE_LINK. */
  private static String key(Element code) {
    return first(code, "startRef", "rid", "id")
        .replaceFirst("^(?:START|CLOSE)_(.*?)(?:_\\d+)?$", "$1");
  }

  private static String first(Element code, String... attributes) {
    return Stream.of(attributes)
        .map(code::getAttribute)
        .filter(value -> !value.isEmpty())
        .findFirst()
        .orElse("");
  }

  private static boolean is(Element code, String names) {
    return code.getLocalName().matches(names);
  }
}
