package dev.llano.documents;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Sets;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.w3c.dom.Element;

/** Knows which of a workbook's texts its formulas and tables depend on. */
final class Workbook {
  private static final String PARTS =
      "xl/(?:workbook|(?:worksheets/|tables/|pivotCache/pivotCacheDefinition)[^/]+)\\.xml";

  /** The Precio of Tabla[Precio]. Okapi renames only some such references with their column. */
  private static final Pattern COLUMN = Pattern.compile("\\[@?((?:[^\\[\\]']++|'.)++)\\]");

  private static final Pattern LITERAL = Pattern.compile("\"((?:[^\"]++|\"\")*+)\"");
  private static final CharMatcher SPECIAL_IN_REFERENCES = CharMatcher.anyOf("'#[]@");

  private final Set<String> literals = new HashSet<>();

  /** The words of criteria such as "*urgente*". */
  private final Set<String> fragments = new HashSet<>();

  /** Each table column's name, and the names that are taken in the tables that have it. */
  private final Map<String, Set<Map<String, String>>> tables = new HashMap<>();

  private final Set<String> warned = new HashSet<>();
  private final List<String> warnings;

  Workbook(List<String> warnings) {
    this.warnings = warnings;
  }

  void read(Archive archive) throws IOException {
    for (String name : archive.names(PARTS)) {
      Map<String, String> taken = new HashMap<>();
      for (Element element : Xml.elements(archive.xml(name))) {
        switch (element.getLocalName()) {
          case "f", "formula", "formula1", "formula2", "definedName", "calculatedColumnFormula" ->
              literals(element);
          case "cacheField" -> literals.add(fold(element.getAttribute("name")));
          case "filter", "customFilter" -> literals.add(fold(element.getAttribute("val")));
          case "tableColumn" -> {
            String column = fold(element.getAttribute("name"));
            taken.put(column, column);
            tables.computeIfAbsent(column, key -> Sets.newIdentityHashSet()).add(taken);
          }
          default -> {}
        }
      }
    }
  }

  /** Whether a cell must keep its text, as COUNTIF(A:A,"Sí") would count no "Yes". */
  boolean isCompared(String location, String text) {
    String folded = fold(text);
    boolean compared = literals.contains(folded) || fragments.stream().anyMatch(folded::contains);
    if (compared) {
      warn(location, text, "a formula, filter, list of choices or pivot table names it");
    }
    return compared;
  }

  /** Whether a cell may take a translation. Excel refuses a table with two columns of one name. */
  boolean accepts(String location, String text, String english) {
    Set<Map<String, String>> own = tables.getOrDefault(fold(text), Set.of());
    boolean fit =
        own.stream()
            .allMatch(
                taken ->
                    SPECIAL_IN_REFERENCES.matchesNoneOf(english)
                        && taken
                            .computeIfAbsent(fold(english), k -> fold(text))
                            .equals(fold(text)));
    if (!fit) {
      warn(location, text, "it heads a table, where \"" + english + "\" is taken or not allowed");
    }
    return fit;
  }

  private void literals(Element formula) {
    for (Matcher found = COLUMN.matcher(formula.getTextContent()); found.find(); ) {
      literals.add(fold(found.group(1).replaceAll("'(.)", "$1")));
    }
    for (Matcher found = LITERAL.matcher(formula.getTextContent()); found.find(); ) {
      String text = fold(found.group(1).replace("\"\"", "\"").replaceFirst("^(?:<>|=)", ""));
      String fragment = CharMatcher.is('*').trimFrom(text);
      literals.add(text);
      if (formula.getLocalName().equals("formula1")) {
        Splitter.on(',').trimResults().split(text).forEach(literals::add);
      } else if (!fragment.equals(text) && Values.isProse(fragment)) {
        fragments.add(fragment);
      }
    }
  }

  private void warn(String location, String text, String reason) {
    if (warned.add(fold(text))) {
      warnings.add("%s: \"%s\" stays in Spanish, as %s".formatted(location, text, reason));
    }
  }

  private static String fold(String text) {
    return text.strip().toLowerCase(Locale.ROOT);
  }
}
