package dev.llano.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads and writes XML with the JDK's own parser, which is never let outside the file. */
final class Xml {
  private static final String MAX_DEPTH = "256";

  private Xml() {}

  /** Returns the root element. Errors call the XML {@code name}. */
  static Element parse(InputStream in, String name) throws IOException {
    return parse(new InputSource(in), name);
  }

  static Element parse(InputSource source, String name) throws IOException {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
      factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
      factory.setAttribute("jdk.xml.maxElementDepth", MAX_DEPTH);
      DocumentBuilder builder = factory.newDocumentBuilder();
      builder.setErrorHandler(new DefaultHandler()); // The default one prints.
      builder.setEntityResolver(
          (publicId, systemId) -> {
            throw new FaultyFileException(name + " has an external entity, which is never read");
          });
      return builder.parse(source).getDocumentElement();
    } catch (SAXException e) {
      String line = e instanceof SAXParseException at ? " on line " + at.getLineNumber() : "";
      throw new FaultyFileException(name + " is not valid XML" + line + ": " + e.getMessage(), e);
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Returns the whole document of an element, in UTF-8. */
  static byte[] write(Element root) throws IOException {
    StringWriter out = new StringWriter();
    out.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    try {
      for (Node node : children(root.getOwnerDocument())) {
        if (node.getNodeType() != Node.DOCUMENT_TYPE_NODE) {
          Transformer transformer = TransformerFactory.newDefaultInstance().newTransformer();
          transformer.setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
          transformer.transform(new DOMSource(node), new StreamResult(out));
          out.write("\n");
        }
      }
    } catch (TransformerException e) {
      throw new IOException(e.getMessage(), e);
    }
    return out.toString().getBytes(UTF_8);
  }

  /** A copy, which changes to the tree leave as it is. */
  static List<Node> children(Node parent) {
    List<Node> children = new ArrayList<>();
    for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
      children.add(node);
    }
    return children;
  }

  /** The first child with a local name, in its parent's namespace. */
  static Optional<Element> child(Element parent, String name) {
    return children(parent).stream()
        .filter(node -> name.equals(node.getLocalName()) && sameNamespace(node, parent))
        .map(Element.class::cast)
        .findFirst();
  }

  static boolean sameNamespace(Node one, Node other) {
    return Objects.equals(one.getNamespaceURI(), other.getNamespaceURI());
  }

  /** An element and all those inside it, in order. */
  static List<Element> elements(Element root) {
    List<Element> elements = new ArrayList<>();
    collect(root, elements);
    return elements;
  }

  /** Those of the {@link #elements} whose local name is one of {@code names}. */
  static List<Element> elements(Element root, String... names) {
    List<String> wanted = List.of(names);
    return elements(root).stream().filter(e -> wanted.contains(e.getLocalName())).toList();
  }

  /** Makes an element with the namespace and prefix of another. */
  static Element create(Element model, String name) {
    String prefix = model.getPrefix() == null ? "" : model.getPrefix() + ":";
    return model.getOwnerDocument().createElementNS(model.getNamespaceURI(), prefix + name);
  }

  private static void collect(Element element, List<Element> elements) {
    elements.add(element);
    for (Node node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
      if (node instanceof Element child) {
        collect(child, elements);
      }
    }
  }
}
