package dev.llano.documents;

import static java.util.Objects.requireNonNull;

import dev.llano.documents.Piece.Kind;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** Puts pieces, whose codes are nodes or wrappers, back into an element. */
final class XmlText {
  /** The code of the two ends of an element that holds text. */
  private record Wrapper(Element element) {}

  private XmlText() {}

  /** Adds the two ends of an element, and between them what {@code content} adds. */
  static void wrap(Element element, List<Piece> pieces, Runnable content) {
    pieces.add(Piece.markup(Kind.OPEN, new Wrapper(element)));
    content.run();
    pieces.add(Piece.markup(Kind.CLOSE, new Wrapper(element)));
  }

  /**
   * Replaces an element's content. Nodes are moved, not copied, as they may hold other units.
   *
   * @param text appends a text to a node
   */
  static void rewrite(Element element, List<Piece> pieces, BiConsumer<Node, String> text) {
    Xml.children(element).forEach(element::removeChild);
    Set<Node> used = Collections.newSetFromMap(new IdentityHashMap<>());
    Node parent = element;
    for (Piece piece : pieces) {
      if (piece.kind() == Kind.TEXT) {
        text.accept(parent, piece.text());
      } else if (piece.code() instanceof Wrapper wrapper) {
        parent =
            piece.kind() == Kind.OPEN
                ? parent.appendChild(wrapper.element().cloneNode(false))
                : parent.getParentNode();
      } else {
        // Words that move into each branch of a plural message take their codes along.
        Node node = (Node) requireNonNull(piece.code());
        parent.appendChild(used.add(node) ? node : node.cloneNode(true));
      }
    }
  }

  static void append(Node parent, String text) {
    parent.appendChild(parent.getOwnerDocument().createTextNode(text));
  }
}
