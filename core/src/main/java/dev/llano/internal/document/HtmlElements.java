package dev.llano.internal.document;

import dev.llano.internal.text.LanguageRules;
import dev.llano.internal.text.WordLists;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** What each element of HTML or SVG is to a sentence, and whether it is to be translated. */
final class HtmlElements {
  static final Set<String> INLINE_CODE = WordLists.set("code kbd math samp tt var");
  static final Set<String> UNTOUCHED =
      WordLists.set("iframe noembed noframes plaintext pre script style textarea xmp listing");

  private static final Set<String> INLINE =
      WordLists.set(
          "a abbr acronym b bdi bdo big cite data del dfn em font i ins label mark nobr output"
              + " picture q s small span strike strong sub sup time u");
  private static final Set<String> PARAGRAPHS = WordLists.set("p h1 h2 h3 h4 h5 h6");
  private static final Set<String> MARKS = WordLists.set("img input source wbr");
  private static final int LONGEST_PHRASE = 100;
  private static final int NEIGHBOURS = 6;

  private HtmlElements() {}

  /** Whether a tag name is that of code, whose content is not translated. */
  static boolean isCode(String name) {
    return INLINE_CODE.contains(name) || UNTOUCHED.contains(name);
  }

  static boolean isSvg(Element element) {
    return element.tag().namespace().equals(Parser.NamespaceSvg);
  }

  /** Whether a sentence may run through an element. */
  static boolean isInline(Element element) {
    String name = element.normalName();
    if (isSvg(element)) {
      // A span with a position of its own is another line or label.
      return name.equals("a")
          || (name.equals("tspan")
              && !(element.hasAttr("x") || element.hasAttr("y") || element.hasAttr("dy")));
    }
    if (name.equals("button")) {
      return element.nextSibling() instanceof TextNode text
          && Wrapping.startsInLowerCase(text.text());
    }
    return INLINE.contains(name) || (isCustom(element) && isAmongWords(element));
  }

  /** Whether an element is no word, as a picture, a footnote number or an exponent is none. */
  static boolean isMark(Element element) {
    return MARKS.contains(element.normalName())
        || (element.normalName().equals("sup") && !element.text().matches(".*\\p{L}{4}.*"));
  }

  /** Whether an element asks not to be translated, or is in another language. */
  static boolean refuses(Element element, LanguageRules source) {
    return element.attr("translate").equalsIgnoreCase("no")
        || element.hasClass("notranslate")
        || isForeign(element, source);
  }

  /** Whether an element asks to be translated, whatever its parent asks. */
  static boolean consents(Element element) {
    return element.hasAttr("translate") && element.attr("translate").matches("(?i)(?:yes)?");
  }

  /** Only a style sheet knows whether these are blocks, so their company decides. */
  private static boolean isCustom(Element element) {
    String name = element.normalName();
    return name.contains("-") || name.contains(":") || name.equals("slot");
  }

  private static boolean isAmongWords(Element element) {
    Element parent = element.parent();
    return (parent != null && PARAGRAPHS.contains(parent.normalName()))
        || reachesWords(element, Node::previousSibling)
        || reachesWords(element, Node::nextSibling)
        || (parent != null && parent.childNodeSize() == 1 && isInline(parent));
  }

  private static boolean reachesWords(Element element, UnaryOperator<@Nullable Node> step) {
    Node node = step.apply(element);
    for (int i = 0; node != null && i < NEIGHBOURS; i++, node = step.apply(node)) {
      if (node instanceof TextNode text && !text.isBlank()) {
        return true;
      }
      if (node instanceof Element other
          && !INLINE.contains(other.normalName())
          && !isCustom(other)) {
        break;
      }
    }
    return false;
  }

  private static String language(Element element) {
    return element.attr(element.hasAttr("xml:lang") ? "xml:lang" : "lang");
  }

  /** Templates and editors leave lang="en" on other text, and any language on the page itself. */
  private static boolean isForeign(Element element, LanguageRules source) {
    String language = language(element);
    return language.matches("(?i)[a-z]{2,3}(?:-.*)?")
        && !element.normalName().matches("html|body")
        && element.stream().noneMatch(inner -> source.isNamedBy(language(inner)))
        && (!language.matches("(?i)eng?\\b.*") || isEnglishPhrase(element, source));
  }

  /** Longer text is left to be judged sentence by sentence, as text without a language is. */
  private static boolean isEnglishPhrase(Element element, LanguageRules source) {
    String text = element.text();
    if (text.isEmpty() || text.length() > LONGEST_PHRASE) {
      return false;
    }
    return source.mayBeEnglish(text)
        || (INLINE.contains(element.normalName())
            && source.detect(text) != LanguageRules.Writing.SOURCE);
  }
}
