package dev.llano.documents;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.w3c.dom.Attr;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/**
 * What Okapi leaves undone in an Office file: alternative text, the title without the author, and
 * the language, of which it removes every mention.
 */
final class OfficeDetails {
  private static final String PARTS =
      "docProps/core\\.xml|word/[^/]+\\.xml|xl/drawings/[^/]+\\.xml"
          + "|ppt/(?:presentation|(?:slide\\w+|notesSlides|diagrams)/[^/]+)\\.xml";

  /** The children of a run's properties, in the schema's order. There is at most one of each. */
  private static final List<String> RUN_PROPERTIES =
      List.of(
          "ln",
          "(?!u).*Fill",
          "effect.*",
          "highlight",
          "uLn.*",
          "uFill.*",
          "latin",
          "ea",
          "cs",
          "sym",
          "hlinkClick",
          "hlinkMouseOver",
          "rtl");

  private final Map<String, String> translations = new HashMap<>();

  /** Adds the units and the warnings of a source file. */
  void read(Archive source, List<Unit> units, List<String> warnings) throws IOException {
    Set<String> seen = new HashSet<>();
    boolean revised = false;
    for (String name : source.names(PARTS)) {
      Element root = source.xml(name);
      revised |= name.startsWith("word/") && !Xml.elements(root, "ins", "del", "moveTo").isEmpty();
      for (Node label : labels(root)) {
        String text = label.getTextContent();
        if (Values.isProse(text) && seen.add(text)) {
          String location = label instanceof Element ? label.getLocalName() : "alternative text";
          units.add(Unit.string(location, text, english -> translations.put(text, english)));
        }
      }
    }
    if (revised) {
      warnings.add("The document has tracked changes. In the translation they are all accepted");
    }
  }

  /** Returns the parts of Okapi's output, finished. */
  Map<String, byte[]> finish(Archive translated) throws IOException {
    Map<String, byte[]> parts = new HashMap<>();
    for (String name : translated.names(PARTS)) {
      Element root = translated.xml(name);
      for (Node label : labels(root)) {
        String english = translations.get(label.getTextContent());
        if (english != null) {
          label.setTextContent(english);
        }
      }
      Xml.elements(root).forEach(element -> setLanguage(element, name));
      Xml.elements(root, "defRPr").forEach(OfficeDetails::giveBackToRuns);
      parts.put(name, Xml.write(root));
    }
    return parts;
  }

  private static List<Node> labels(Element root) {
    List<Node> labels = new ArrayList<>();
    if (root.getLocalName().equals("coreProperties")) {
      labels.addAll(Xml.elements(root, "title", "subject", "description"));
    }
    for (Element shape : Xml.elements(root, "docPr", "cNvPr")) {
      for (String attribute : List.of("title", "descr")) {
        if (shape.hasAttribute(attribute)) {
          labels.add(shape.getAttributeNode(attribute));
        }
      }
    }
    return labels;
  }

  private static void setLanguage(Element element, String part) {
    String name = element.getLocalName();
    boolean word = part.startsWith("word/");
    if (name.equals("language") && part.startsWith("docProps/")) {
      element.setTextContent(Languages.ENGLISH);
    } else if (word && name.equals("styles")) {
      Element properties = first(first(first(element, "docDefaults"), "rPrDefault"), "rPr");
      setValue(
          Xml.child(properties, "lang")
              .orElseGet(() -> (Element) properties.appendChild(Xml.create(element, "lang"))));
    } else if (word && name.matches("lang|themeFontLang")) {
      if (Languages.isSpanish(element.getAttributeNS(element.getNamespaceURI(), "val"))) {
        setValue(element);
      }
    } else if (!word && name.equals("r") && element.getNamespaceURI().contains("drawingml")) {
      first(element, "rPr").setAttribute("lang", Languages.ENGLISH);
    } else if (Languages.isSpanish(element.getAttribute("lang"))) {
      element.setAttribute("lang", Languages.ENGLISH);
    }
  }

  private static void setValue(Element language) {
    String prefix = language.getPrefix() == null ? "w" : language.getPrefix();
    language.setAttributeNS(language.getNamespaceURI(), prefix + ":val", Languages.ENGLISH);
  }

  /** Okapi moves what a paragraph's runs share into its defaults, which not every program reads. */
  private static void giveBackToRuns(Element defaults) {
    if (!"pPr".equals(defaults.getParentNode().getLocalName())) {
      return;
    }
    for (Element run : Xml.elements((Element) defaults.getParentNode().getParentNode(), "r")) {
      Element own = first(run, "rPr");
      for (int i = 0; i < defaults.getAttributes().getLength(); i++) {
        Attr attribute = (Attr) defaults.getAttributes().item(i);
        if (!own.hasAttribute(attribute.getName())) {
          own.setAttributeNodeNS((Attr) attribute.cloneNode(true));
        }
      }
      Map<Integer, Node> properties = new TreeMap<>();
      for (Element holder : List.of(defaults, own)) {
        Xml.children(holder).stream()
            .filter(Element.class::isInstance)
            .forEach(node -> properties.put(rank(node), node.cloneNode(true)));
      }
      own.setTextContent("");
      properties.values().forEach(own::appendChild);
    }
  }

  private static int rank(Node property) {
    int rank = 0;
    while (rank < RUN_PROPERTIES.size()
        && !property.getLocalName().matches(RUN_PROPERTIES.get(rank))) {
      rank++;
    }
    return rank;
  }

  /** Returns a child that the schema puts first, adding it if it is missing. */
  private static Element first(Element parent, String name) {
    return Xml.child(parent, name)
        .orElseGet(
            () -> (Element) parent.insertBefore(Xml.create(parent, name), parent.getFirstChild()));
  }
}
