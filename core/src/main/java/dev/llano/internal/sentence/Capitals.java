package dev.llano.internal.sentence;

import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Span;
import dev.llano.internal.text.Word;
import dev.llano.internal.text.WordLists;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Lowers text in capitals, which models translate badly, and raises its translation again. */
final class Capitals {
  private static final Pattern LETTERS =
      Pattern.compile("(?:[\\p{L}\\p{N}]{1,20}+[/-]){1,9}\\d[\\p{L}\\p{N}/-]*+|[\\p{L}\\p{N}]++");
  private static final Pattern MIXED_CASE =
      Pattern.compile("(?=\\p{Alnum}*\\p{Lower}\\p{Upper})\\p{Alnum}+");
  private static final Pattern CODE_OR_NUMERAL =
      Pattern.compile("[^AEIOUYÁÉÍÓÚÀÂÃÄÈÊÌÎÒÔÕÖÙÛÜ]+|.*\\d.*|[XVI]{3,}|II|IV|IX|XI");
  private static final Pattern SPANISH_NAME = Pattern.compile(".*Ñ.*|.*[ÁÉÍÓÚ].*EZ");
  private static final Set<String> ACRONYMS =
      WordLists.set(
          """
          EE UU EEUU EUA USA UE ONU OTAN OMS OMC OEA OIT OCDE OPEP FMI BCE PIB IVA ADN ARN VIH SIDA
          ONG DNI UCI FBI CIA NASA FIFA UEFA UNESCO UNICEF MERCOSUR NASDAQ COVID USB URL OK
          US USD EUR ARS COP PEN UYU CAD JPY
          """);

  /** Short words that people write in capitals for stress; other short ones are acronyms. */
  private static final Set<String> STRESSED =
      WordLists.set(
          """
          NO NI MUY NUNCA NADA NADIE TODO TODA TODOS TODAS SOLO SIN CON ANTES AHORA HOY YA AVISO
          NOTA OJO ALTO DEBE CADA UNA UNO DOS TRES QUE DEL LAS POR PARA ESTE ESTA ESTO NUEVO NUEVA
          """);

  private final boolean whole;
  private final List<Span> origins = new ArrayList<>();
  private final List<String> words = new ArrayList<>();

  private Capitals(boolean whole) {
    this.whole = whole;
  }

  /** Lowers the words of {@code text} that are in capitals and are no acronyms. */
  static Capitals lower(AlignedText text) {
    Capitals capitals =
        new Capitals(
            text.chars().noneMatch(c -> Character.isLowerCase(c) && c != 'º' && c != 'ª')
                && text.chars().filter(Character::isUpperCase).count() >= 2);
    List<Span> spans = Span.matches(LETTERS, text);
    int first = 0;
    while (first < spans.size()) {
      int end = first;
      boolean stressed = capitals.whole;
      while (end < spans.size() && isUpper(spans.get(end).of(text))) {
        stressed |= isStressed(spans.get(end++).of(text));
      }
      for (int i = first; stressed && i < end; i++) {
        capitals.lower(text, spans.get(i), i == 0);
      }
      first = end + 1;
    }
    return capitals;
  }

  private void lower(AlignedText text, Span span, boolean opening) {
    String word = span.of(text);
    boolean title = word.matches("SRA?|SRTA|DRA?");
    if (!title && (ACRONYMS.contains(word) || CODE_OR_NUMERAL.matcher(word).matches())) {
      return;
    }
    origins.add(new Span(text.origin(span.start()), text.origin(span.end() - 1) + 1));
    words.add(word);
    int kept = opening || title ? 1 : 0;
    text.replace(span, word.substring(0, kept) + word.substring(kept).toLowerCase(Locale.ROOT));
  }

  /** Whether the whole sentence was in capitals. */
  boolean whole() {
    return whole;
  }

  void raise(AlignedText target) {
    if (!whole && words.isEmpty()) {
      return;
    }
    List<Span> spans = Span.words(target);
    for (int i = spans.size() - 1; i >= 0; i--) {
      Span span = spans.get(i);
      String upper = span.of(target).toUpperCase(Locale.ROOT);
      int origin = target.origin(span.start());
      if (whole || origins.stream().anyMatch(word -> word.contains(origin))) {
        target.replace(span, spelling(upper));
      }
    }
  }

  /** A lowered name does not look like one to the engine, which so leaves it without accents. */
  private String spelling(String upper) {
    return words.stream()
        .filter(word -> SPANISH_NAME.matcher(word).matches() && Word.unaccented(word).equals(upper))
        .findFirst()
        .orElse(upper);
  }

  /** The words whose case is part of their spelling, such as pH, NaCl and iPhone. */
  static List<Span> mixedCaseWords(CharSequence text) {
    return Span.matches(LETTERS, text).stream()
        .filter(span -> MIXED_CASE.matcher(span.of(text)).matches())
        .filter(span -> !span.of(text).startsWith("PyME"))
        .toList();
  }

  private static boolean isUpper(String word) {
    return word.chars().noneMatch(Character::isLowerCase);
  }

  private static boolean isStressed(String word) {
    return !ACRONYMS.contains(word)
        && word.chars().allMatch(Character::isUpperCase)
        && (word.length() > 6
            || STRESSED.contains(word)
            || (word.length() == 6 && word.matches("(?:[^AEIOU]{0,2}[AEIOU]{1,2})+[NRSL]?"))
            || word.matches("(?=..)[A-Z]*[ÁÉÍÓÚÑ][A-ZÁÉÍÓÚÑ]*"));
  }
}
