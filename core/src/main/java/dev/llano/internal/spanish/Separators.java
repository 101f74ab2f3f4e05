package dev.llano.internal.spanish;

import dev.llano.Warning.Kind;
import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Doubt;
import dev.llano.internal.text.Notation;
import dev.llano.internal.text.Notation.Habit;
import dev.llano.internal.text.Numerals;
import dev.llano.internal.text.Span;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Gives a figure English points and commas where its value is settled, and only there. */
final class Separators {
  private static final Pattern FIGURE = Pattern.compile("\\d++(?:[.,:]\\d++){1,12}|\\d++");
  private static final Pattern SPANISH =
      Pattern.compile("[1-9]\\d{0,2}(?:\\.\\d{3}){1,6}(?:,\\d+)?|\\d+,\\d+");
  private static final Pattern ENGLISH_THOUSANDS =
      Pattern.compile("[1-9]\\d{0,2}(?:,\\d{3}){1,6}(?:\\.\\d+)?");
  private static final Pattern AMBIGUOUS = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Pattern POINT_DECIMAL = Pattern.compile("\\d+\\.\\d+");
  private static final Pattern IP_ADDRESS =
      Pattern.compile("(?:[12]?\\d?\\d)(?:\\.(?:1\\d\\d|2[0-4]\\d|25[0-5])){3}");

  /** How far around a figure its meaning is looked for. */
  private static final int REACH = 80;

  /** What follows these is a name or a list of names, and has no value. */
  private static final Pattern LABEL =
      words(
          "(?:#|\\bn\\.?[º°]\\.?|\\b(?:versi[óo]n|art[íi]culos?|arts?\\.|apartados?|secci[óo]n"
              + "|secciones|cap[íi]tulos?|ley|decreto|resoluci[óo]n|expediente|dni|rut|nit|cédula"
              + "|ejercicios?|páginas|págs\\.|preguntas|figuras|tablas|temas|los días)) ?$");

  private static final Pattern MONEY_BEFORE = words("(?:[$€£]|\\b(?:USD|EUR|MXN|S/|Q|Bs\\.?)) ?$");
  private static final String CURRENCY =
      "[$€£]|\\b(?:euros?|d[óo]lar(?:es)?|pesos?|soles|quetzales|colones|USD|EUR|MXN)\\b";
  private static final Pattern MONEY_AFTER = words("^ ?(?:" + CURRENCY + ")");
  private static final Pattern EURO = words("€|\\beuros?\\b|\\bEUR\\b");

  /** Prices by the measure and exchange rates have three decimals. */
  private static final Pattern RATE =
      words(
          "[\\p{L}\\d€$] ?/ ?(?!mes|año)\\p{L}|\\b(?:litros?|gal[óo]n|kWh|gasolina|gas[óo]leo|di[ée]sel"
              + "|cotiz\\w+|cambio|acci[óo]n|(?:el|un|del|al|por|1) (?:euro|d[óo]lar|peso))\\b");

  /** Things that come only whole. */
  private static final Pattern COUNTED =
      words(
          "^ (?:(?:persona|habitante|vecin[oa]|ciudadan[oa]|niñ[oa]|hombre|alumn[oa]|estudiante"
              + "|emplead[oa]|empleo|puesto|cliente|usuari[oa]|paciente|soldado|agente|polic[íi]a"
              + "|turista|visitante|visita|asistente|participante|manifestante|pasajer[oa]|socio"
              + "|miembro|voluntari[oa]|migrante|inmigrante|refugiad[oa]|muert[oe]|fallecid[oa]"
              + "|herid[oa]|víctima|caso|contagio|voto|firma|familia|vivienda|casa|piso|empresa"
              + "|escuela|plaza|cama|entrada|boleto|copia|libro|página|palabra|pieza|coche|auto"
              + "|vehículo|vuelo|llamada|mensaje|denuncia|especie|médic[oa]|docente)s"
              + "|(?:mujer|trabajador|profesor|espectador|seguidor|lector|elector|menor|jóven|hogar"
              + "|ejemplar|árbol|animal|solicitud)es|veces)\\b");

  private static final Pattern MILLIONS = words("^ millones\\b");

  /** Scales and laboratories do write three zeros after the decimal mark. */
  private static final Pattern FINELY_MEASURED = words("^ ?(?:kg|kilo(?:gramo)?s?|g/\\w+)\\b");

  private static final Pattern GEOMETRY =
      words(
          "\\b(?:punto|coordenadas?|par|pares|intervalos?|vector(?:es)?|v[ée]rtices?|plano|recta"
              + "|origen|casilla|celda|posición)\\b|\\bpuntos [(\\[]");
  private static final Pattern OPENS = Pattern.compile("[(\\[]-?$");
  private static final Pattern CALLS = Pattern.compile("\\p{L}[(\\[]-?$");
  private static final Pattern CLOSES = Pattern.compile("^[)\\]]");
  private static final Pattern BEARING_BEFORE =
      words("\\b(?:latitud|lat\\.?|lon\\.?|coordenadas|GPS)(?: de| es| son)?:? \\(?-?$");
  private static final Pattern BEARING_AFTER = Pattern.compile("^ ?[°º] ?[NSEOW]\\b");
  private static final Pattern POSITION =
      words(
          "(?:\\ben |\\()(?:-\\d\\d?\\.\\d{3,}, ?-?|\\d\\d?\\.\\d{3,}, ?-)\\d{1,3}\\.\\d{3,}"
              + "|\\b(?:coordenadas|GPS|latitud)\\b\\D{1,20}\\d\\d?[.,]\\d{3,}\\D{1,16}\\d{1,3}[.,]\\d{3,}");

  private final String sentence;
  private final Span span;
  private final String figure;
  private final String before;
  private final String after;

  private Separators(String sentence, MatchResult match) {
    this.sentence = sentence;
    this.span = new Span(match.start(), match.end());
    this.figure = match.group();
    this.before = sentence.substring(Math.max(0, match.start() - REACH), match.start());
    this.after = sentence.substring(match.end(), Math.min(sentence.length(), match.end() + REACH));
  }

  /** The decimal marks that a sentence's figures show beyond doubt. */
  static Set<Habit> shownBy(String sentence) {
    Set<Habit> shown = EnumSet.noneOf(Habit.class);
    FIGURE
        .matcher(sentence)
        .results()
        .forEach(match -> new Separators(sentence, match).shows().ifPresent(shown::add));
    return shown;
  }

  /**
   * Rewrites the figures whose value is settled, and warns of those that can be read in two ways.
   *
   * @param prose whether there are letters; a bare "1,5" may be data, and needs more to be
   *     rewritten
   */
  static void anglicize(AlignedText text, Notation notation, boolean prose, List<Doubt> warnings) {
    String sentence = text.toString();
    Optional<Habit> mark = notation.decimalMark();
    int first = warnings.size();
    text.replaceAll(
        FIGURE,
        match ->
            new Separators(sentence, match)
                .english(mark, prose)
                .orElseGet(
                    () -> {
                      Optional<Span> place = text.origin(new Span(match.start(), match.end()));
                      warnings.add(
                          first, new Doubt(Kind.AMBIGUOUS_FIGURE, doubt(match.group()), place));
                      return match.group();
                    }));
  }

  private static String doubt(String figure) {
    String readings =
        AMBIGUOUS.matcher(figure).matches() ? "a decimal or thousands" : "a decimal or a pair";
    return "\"%s\" can be %s; it was kept as written. A source locale may settle it"
        .formatted(figure, readings);
  }

  private Optional<Habit> shows() {
    if (figure.chars().allMatch(Character::isDigit) || isName() || isBracketed() || isBearing()) {
      return Optional.empty();
    }
    if (AMBIGUOUS.matcher(figure).matches()) {
      return has(COUNTED, after) ? Optional.of(markIfThousands()) : Optional.empty();
    }
    boolean measured = has(MONEY_BEFORE, before) || Quantities.measures(after);
    if (SPANISH.matcher(figure).matches()) {
      boolean clear = measured || figure.contains(".") || Numerals.hasWords(before + after);
      return clear ? Optional.of(Habit.DECIMAL_COMMA) : Optional.empty();
    }
    // A lone point also writes times, versions and sections.
    boolean decimal =
        POINT_DECIMAL.matcher(figure).matches() && (measured || figure.startsWith("0."));
    return decimal || ENGLISH_THOUSANDS.matcher(figure).matches()
        ? Optional.of(Habit.DECIMAL_POINT)
        : Optional.empty();
  }

  /** The figure for an English reader; empty if its value is in doubt. */
  private Optional<String> english(Optional<Habit> mark, boolean prose) {
    if (!SPANISH.matcher(figure).matches() || isName()) {
      return Optional.of(figure);
    }
    boolean commas = mark.equals(Optional.of(Habit.DECIMAL_COMMA));
    if (isBearing()) {
      return Optional.of(figure.replace(',', '.'));
    }
    if (isBracketed() && (has(CALLS, before) || has(GEOMETRY, before) || has(GEOMETRY, after))) {
      return Optional.of(figure);
    }
    if (AMBIGUOUS.matcher(figure).matches()) {
      return ambiguous(mark)
          .map(this::written)
          .filter(it -> prose || mark.isPresent() || it.equals(figure));
    }
    if (isBracketed() && !commas) {
      return Optional.empty();
    }
    return Optional.of(prose || commas ? written(Habit.DECIMAL_COMMA) : figure);
  }

  /** The decimal mark by which to read a figure such as 1.250. */
  private Optional<Habit> ambiguous(Optional<Habit> mark) {
    Optional<Habit> thousands = Optional.of(markIfThousands());
    if (has(COUNTED, after)) {
      return thousands;
    }
    if (!looksWhole()) {
      return mark;
    }
    return mark.isEmpty() || mark.equals(thousands) ? thousands : Optional.empty();
  }

  /** Whether nobody would write this with three decimals. */
  private boolean looksWhole() {
    if (figure.endsWith("000")) {
      return figure.length() > 5 || !has(FINELY_MEASURED, after);
    }
    if (has(MILLIONS, after)) {
      return figure.endsWith("0");
    }
    String around = before + figure + after;
    return (has(MONEY_BEFORE, before) || has(MONEY_AFTER, after))
        && !has(RATE, around)
        && !(figure.contains(",") && has(EURO, around));
  }

  private Habit markIfThousands() {
    return figure.contains(".") ? Habit.DECIMAL_COMMA : Habit.DECIMAL_POINT;
  }

  private String written(Habit mark) {
    return mark == Habit.DECIMAL_POINT
        ? figure
        : figure.replace('.', ' ').replace(',', '.').replace(' ', ',');
  }

  private boolean isName() {
    return IP_ADDRESS.matcher(figure).matches()
        || (has(LABEL, before) && !Quantities.measures(after));
  }

  private boolean isBracketed() {
    return figure.matches("\\d+,\\d+") && has(OPENS, before) && has(CLOSES, after);
  }

  /** Whether this is a latitude or a longitude, which has no thousands. */
  private boolean isBearing() {
    if (!figure.matches("\\d{1,3}[.,]\\d{3,}") || Quantities.measures(after)) {
      return false;
    }
    return has(BEARING_BEFORE, before)
        || has(BEARING_AFTER, after)
        || POSITION
            .matcher(sentence)
            .region(span.start() - before.length(), span.end() + after.length())
            .results()
            .anyMatch(found -> found.start() <= span.start() && span.end() <= found.end());
  }

  private static boolean has(Pattern pattern, String text) {
    return pattern.matcher(text).find();
  }

  private static Pattern words(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS);
  }
}
