package dev.llano.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Ints;
import dev.llano.documents.Piece.Kind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.Text;

/** Reads an OpenDocument text. Okapi's filter is not used: it turns tabs and spaces into text. */
final class OdtFile {
  private static final String ODF = "urn:oasis:names:tc:opendocument:xmlns:";
  private static final String TEXT = ODF + "text:1.0";
  private static final String FO = ODF + "xsl-fo-compatible:1.0";
  private static final String SVG = ODF + "svg-compatible:1.0";
  private static final String DUBLIN_CORE = "http://purl.org/dc/elements/1.1/";
  private static final Pattern RUN = Pattern.compile("( ++)|[^ ]++");

  private final List<Unit> units = new ArrayList<>();
  private final Map<String, Integer> counts = new HashMap<>();

  /** Whether white space here would be collapsed into what came before it. */
  private boolean afterSpace;

  static Document read(Path path) throws IOException {
    OdtFile odt = new OdtFile();
    Map<String, Element> parts = new HashMap<>();
    try (Archive archive = Archive.open(path)) {
      archive.checkLimits();
      check(archive);
      for (String name : List.of("content.xml", "styles.xml", "meta.xml")) {
        if (!archive.names(name).isEmpty()) {
          Element root = archive.xml(name);
          parts.put(name, root);
          odt.visit(root, name.equals("styles.xml") ? "header or footer, " : "", root);
        }
      }
    }
    return new Document(
        odt.units,
        List.of(),
        out -> {
          Map<String, byte[]> written = new HashMap<>();
          for (Map.Entry<String, Element> part : parts.entrySet()) {
            written.put(part.getKey(), Xml.write(part.getValue()));
          }
          try (Archive archive = Archive.open(path)) {
            archive.copy(out, written);
          }
        });
  }

  private static void check(Archive archive) throws IOException {
    if (archive.names("mimetype|content\\.xml").size() < 2
        || !new String(archive.bytes("mimetype"), UTF_8).contains("opendocument.text")) {
      throw new FaultyFileException("it is not an OpenDocument text, or it has a password");
    }
    for (String manifest : archive.names("META-INF/manifest\\.xml")) {
      if (!Xml.elements(archive.xml(manifest), "encryption-data").isEmpty()) {
        throw new FaultyFileException("it has a password: save it again without one");
      }
    }
  }

  private void visit(Element element, String place, @Nullable Object flow) {
    String name = element.getLocalName();
    String namespace = String.valueOf(element.getNamespaceURI());
    if (Languages.isSpanish(element.getAttributeNS(FO, "language"))) {
      element.getAttributeNodeNS(FO, "language").setValue("en");
      element.setAttributeNS(FO, element.lookupPrefix(FO) + ":country", "US");
      element.removeAttributeNS(ODF + "style:1.0", "rfc-language-tag");
    }
    if (namespace.equals(DUBLIN_CORE) && name.equals("language")) {
      element.setTextContent(Languages.ENGLISH);
    } else if ((namespace.equals(DUBLIN_CORE) || namespace.equals(SVG))
        && name.matches("title|subject|desc|description")) {
      if (Values.isProse(element.getTextContent())) {
        String location = namespace.equals(SVG) ? "alternative text" : name;
        units.add(Unit.string(location, element.getTextContent(), element::setTextContent));
      }
    } else if (namespace.equals(TEXT) && name.matches("p|h|index-title-template")) {
      paragraph(element, place, flow);
    }
    // Deleted text is history, and a cell with a typed value is written from that value.
    String type = element.getAttributeNS(ODF + "office:1.0", "value-type");
    if (name.equals("tracked-changes") || (name.equals("table-cell") && !type.matches("|string"))) {
      return;
    }
    boolean aside = name.matches("note|annotation|text-box|table-cell");
    for (Node node : Xml.children(element)) {
      if (node instanceof Element child) {
        visit(child, place, aside ? element : flow);
      }
    }
  }

  private void paragraph(Element paragraph, String place, @Nullable Object flow) {
    List<Piece> pieces = new ArrayList<>();
    afterSpace = true;
    inline(paragraph, pieces);
    if (Values.isProse(Piece.textOf(pieces))) {
      units.add(
          new Unit(
              place + "paragraph " + counts.merge(place, 1, Integer::sum),
              flow,
              pieces,
              english -> {
                afterSpace = true;
                XmlText.rewrite(paragraph, english.pieces(), this::append);
              }));
    }
  }

  private void inline(Element parent, List<Piece> pieces) {
    for (Node node : Xml.children(parent)) {
      if (node instanceof Text text) {
        String words = text.getData().replaceAll("[ \\t\\r\\n]++", " ");
        words = afterSpace && words.startsWith(" ") ? words.substring(1) : words;
        afterSpace = words.isEmpty() ? afterSpace : words.endsWith(" ");
        pieces.add(Piece.text(words));
      } else if (node instanceof Element element && TEXT.equals(element.getNamespaceURI())) {
        code(element, pieces);
      } else {
        pieces.add(Piece.markup(Kind.MARK, node));
      }
    }
  }

  private void code(Element element, List<Piece> pieces) {
    String name = element.getLocalName();
    if (name.matches("span|a|meta")) {
      XmlText.wrap(element, pieces, () -> inline(element, pieces));
      return;
    }
    Integer count = Ints.tryParse(element.getAttributeNS(TEXT, "c"));
    Piece piece =
        switch (name) {
          case "s" ->
              count == null || count < 2 ? Piece.text(" ") : Piece.markup(Kind.GAP, element);
          case "tab" -> Piece.markup(Kind.GAP, element);
          case "line-break" -> Piece.markup(Kind.BREAK, element);
          default ->
              name.equals("note") || element.getTextContent().isEmpty()
                  ? Piece.markup(Kind.MARK, element)
                  : Piece.word(element.getTextContent(), element);
        };
    afterSpace &= piece.kind() == Kind.MARK && !name.equals("note");
    pieces.add(piece);
  }

  /** A space that starts a paragraph or follows another is lost, unless it is an element. */
  private void append(Node parent, String text) {
    for (Matcher run = RUN.matcher(text); run.find(); ) {
      boolean blank = run.group(1) != null;
      int plain = !blank ? run.group().length() : afterSpace ? 0 : 1;
      XmlText.append(parent, run.group().substring(0, plain));
      for (int i = plain; i < run.group().length(); i++) {
        parent.appendChild(Xml.create((Element) parent, "s"));
      }
      afterSpace = blank;
    }
  }
}
