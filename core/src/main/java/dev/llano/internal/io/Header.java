package dev.llano.internal.io;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The row of a table that names its Spanish and English columns.
 *
 * @param spanish the columns that it names as Spanish; more than one leaves the table unclear
 * @param english the same for English
 * @param namesLanguage false for a row such as "Source, Target", which might mean either direction
 */
public record Header(List<Integer> spanish, List<Integer> english, boolean namesLanguage) {
  /** A header is looked for in this many rows, as a title may stand above it. */
  public static final int ROWS_SEARCHED = 10;

  private static final int LONGEST_NAME = 60;
  private static final String FROM =
      "source|src|origen|fuente|original|terms?|terminos?|words?|palabras?";
  private static final String TO =
      "target|tgt|destino|translations?|traduccion(?:es)?|equivalente?";
  private static final String FILLER =
      FROM + "|" + TO + "|texto?|sentences?|frases?|phrases?|language|lang|idioma|name|nombre";
  private static final Pattern SPANISH = language("spanish|espanol|castellano", "es|spa|esp");
  private static final Pattern ENGLISH = language("english|ingles", "en|eng|ing");
  private static final Pattern SOURCE = role(FROM);
  private static final Pattern TARGET = role(TO);

  /** Reads a row as a header. The name of a language counts for more than "Source" or "Term". */
  public static Optional<Header> of(List<String> cells) {
    List<String> names = cells.stream().map(Header::fold).toList();
    List<Integer> spanish = columns(names, SPANISH);
    List<Integer> english = columns(names, ENGLISH);
    List<Integer> sources = columns(names, SOURCE);
    List<Integer> targets = columns(names, TARGET);
    Header header =
        spanish.isEmpty() && english.isEmpty()
            ? new Header(sources, targets, false)
            : new Header(
                orElse(spanish, orElse(sources, targets)),
                orElse(english, orElse(targets, sources)),
                true);
    return header.spanish.isEmpty() || header.english.isEmpty()
        ? Optional.empty()
        : Optional.of(header);
  }

  /** Whether a cell is the name of a column of Spanish or English. */
  static boolean isName(String cell) {
    String name = fold(cell);
    return SPANISH.matcher(name).matches() || ENGLISH.matcher(name).matches();
  }

  /** Whether there is one column for each language. */
  public boolean isClear() {
    return spanish.size() == 1 && english.size() == 1;
  }

  private static List<Integer> orElse(List<Integer> first, List<Integer> second) {
    return first.isEmpty() ? second : first;
  }

  private static List<Integer> columns(List<String> names, Pattern name) {
    return IntStream.range(0, names.size())
        .filter(i -> name.matcher(names.get(i)).matches())
        .boxed()
        .toList();
  }

  /** Keeps the words of a cell, in lower case and without accents or a region in brackets. */
  private static String fold(String cell) {
    return cell.length() > LONGEST_NAME
        ? ""
        : Normalizer.normalize(cell, Normalizer.Form.NFD)
            .replaceAll("\\p{M}", "")
            .replaceAll("(\\p{Ll})(\\p{Lu})", "$1 $2")
            .toLowerCase(Locale.ROOT)
            .replaceAll("(?<=spanish|espanol|english|ingles) ?\\(.*\\)", "")
            .replaceAll("[^\\p{L}\\d]+", " ")
            .strip();
  }

  /** Matches "Spanish", "Término en español", "US English", "es-MX" and "Source (es)". */
  private static Pattern language(String names, String codes) {
    return Pattern.compile(
        "(?:(?:%1$s) )*(?:(?:[a-z]{2} )?(?:%2$s)|%3$s)(?: [a-z]{2}| 419)?(?: (?:%1$s))*"
            .formatted(FILLER, names, codes));
  }

  private static Pattern role(String names) {
    return Pattern.compile("(?:%s)(?: (?:term|text|texto|sentence|language))?".formatted(names));
  }
}
