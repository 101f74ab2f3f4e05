package dev.llano.documents;

import dev.llano.documents.Unit.English;
import dev.llano.io.LineReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.Text;
import org.xml.sax.InputSource;

/** Fills the missing targets of XLIFF 1.2 and 2. */
final class XliffFile {
  private static final Pattern ENCODING = Pattern.compile("<\\?xml[^>]*encoding=[\"']([\\w.-]++)");

  private final boolean version2;
  private final List<Unit> units = new ArrayList<>();

  private XliffFile(boolean version2) {
    this.version2 = version2;
  }

  static Document read(Path path) throws IOException {
    String text = TextFile.read(path, XliffFile::declareCharset).text;
    Element root = Xml.parse(new InputSource(new StringReader(text.stripLeading())), "it");
    if (!root.getLocalName().equals("xliff")) {
      throw new FaultyFileException("it is not XLIFF: its root is <" + root.getTagName() + ">");
    }
    XliffFile xliff = new XliffFile(root.getAttribute("version").startsWith("2"));
    if (xliff.version2) {
      setLanguage(root, "trgLang");
    } else {
      Xml.elements(root, "file").forEach(file -> setLanguage(file, "target-language"));
    }
    for (Element segment : Xml.elements(root, xliff.version2 ? "segment" : "trans-unit")) {
      if (Xml.sameNamespace(segment, root) && isTranslatable(segment)) {
        Xml.child(segment, "seg-source")
            .or(() -> Xml.child(segment, "source"))
            .ifPresent(source -> xliff.add(segment, source));
      }
    }
    return new Document(xliff.units, List.of(), out -> out.write(Xml.write(root)));
  }

  private static void declareCharset(LineReader reader) {
    Matcher encoding = ENCODING.matcher(reader.peek());
    if (encoding.lookingAt()) {
      reader.declare(encoding.group(1));
    }
  }

  private static void setLanguage(Element element, String attribute) {
    String language = element.getAttribute(attribute);
    if (language.isEmpty()) {
      element.setAttribute(attribute, "en");
    } else if (!Languages.isEnglish(language)) {
      throw new FaultyFileException(
          "its %s is '%s', and Llano writes only English".formatted(attribute, language));
    }
  }

  /** The nearest element that says so decides. */
  private static boolean isTranslatable(Element segment) {
    for (Node node = segment; node instanceof Element element; node = node.getParentNode()) {
      if (element.hasAttribute("translate")) {
        return !element.getAttribute("translate").equals("no");
      }
    }
    return true;
  }

  private void add(Element segment, Element source) {
    Optional<Element> old = Xml.child(segment, "target");
    if (old.isPresent() && !isOpen(segment, source, old.get())) {
      return;
    }
    Element target = old.orElseGet(() -> insertAfter(source, Xml.create(source, "target")));
    Xml.children(target).forEach(target::removeChild);
    Xml.children(source).forEach(node -> target.appendChild(node.cloneNode(true)));
    if (source.hasAttributeNS(XMLConstants.XML_NS_URI, "space")) {
      target.setAttributeNS(XMLConstants.XML_NS_URI, "xml:space", source.getAttribute("xml:space"));
    }
    List<Piece> pieces = XliffInline.read(target);
    if (!Values.isProse(Piece.textOf(pieces))) {
      mark(segment, target, List.of());
      return;
    }
    Element unit = version2 ? (Element) segment.getParentNode() : segment;
    units.add(
        new Unit(
            "unit " + unit.getAttribute("id"),
            flow(unit),
            pieces,
            (English english) -> {
              XmlText.rewrite(target, english.pieces(), XmlText::append);
              mark(segment, target, english.warnings());
            }));
  }

  /** The segments of one unit are running text. Units may be anything. */
  private static @Nullable Object flow(Element unit) {
    return Xml.elements(unit, "segment").size() > 1 ? unit : null;
  }

  /** Whether a target is empty, or is a copy of the source that is marked as yet to be done. */
  private boolean isOpen(Element segment, Element source, Element target) {
    String state = (version2 ? segment : target).getAttribute("state");
    if (state.matches("final|signed-off|reviewed")
        || segment.getAttribute("approved").equals("yes")) {
      return false;
    }
    return target.getTextContent().isBlank()
        || (state.matches("new|needs-translation|initial")
            && target.getTextContent().equals(source.getTextContent()));
  }

  private void mark(Element segment, Element target, List<String> warnings) {
    if (version2) {
      segment.setAttribute("state", warnings.isEmpty() ? "translated" : "initial");
      segment.removeAttribute("subState");
      if (!warnings.isEmpty()) {
        segment.setAttribute("subState", "llano:needs-review");
      }
    } else {
      target.setAttribute("state", warnings.isEmpty() ? "translated" : "needs-review-translation");
      target.setAttribute("state-qualifier", "mt-suggestion");
    }
    Element last = target;
    for (String warning : warnings) {
      Element note = Xml.create(target, "note");
      note.setAttribute(version2 ? "category" : "from", "Llano");
      note.setTextContent(warning);
      if (version2) {
        note.setAttribute("appliesTo", "target");
        notes((Element) segment.getParentNode()).appendChild(note);
      } else {
        last = insertAfter(last, note);
      }
    }
  }

  /** The schema puts a unit's notes after other namespaces' elements, and before its own. */
  private static Element notes(Element unit) {
    return Xml.child(unit, "notes")
        .orElseGet(
            () -> {
              Node first =
                  Xml.children(unit).stream()
                      .filter(node -> node instanceof Element && Xml.sameNamespace(node, unit))
                      .findFirst()
                      .orElseThrow();
              return (Element) unit.insertBefore(Xml.create(unit, "notes"), first);
            });
  }

  /** Inserts an element after another, indented alike. */
  private static Element insertAfter(Element before, Element added) {
    Node parent = before.getParentNode();
    parent.insertBefore(added, before.getNextSibling());
    if (before.getPreviousSibling() instanceof Text indent && indent.getData().isBlank()) {
      parent.insertBefore(indent.cloneNode(false), added);
    }
    return added;
  }
}
