package dev.llano.training.corpus;

import dev.llano.internal.io.Header;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The language that a corpus translates from, and what a header row may call it. */
final class SourceLanguage {
  static final Locale SPANISH = Locale.forLanguageTag("es");

  private static final Pattern SPANISH_NAMES = names(SPANISH);

  private final Locale locale;
  private final Pattern names;

  SourceLanguage(Locale locale) {
    this.locale = Locale.forLanguageTag(locale.getLanguage());
    names = names(this.locale);
  }

  /** Returns the language's name in English. */
  String name() {
    return locale.getDisplayLanguage(Locale.ENGLISH);
  }

  /**
   * Reads a row as a header, with this language in the place of Spanish. A header that names only
   * other languages is not {@linkplain Header#isClear clear}.
   */
  Optional<Header> header(List<String> cells) {
    Optional<Header> asWritten = Header.of(cells);
    if (locale.equals(SPANISH)) {
      return asWritten;
    }
    return Header.of(cells.stream().map(this::asSpanish).toList())
        .or(() -> asWritten.map(header -> new Header(List.of(), header.english(), true)));
  }

  private String asSpanish(String cell) {
    String others = SPANISH_NAMES.matcher(withoutAccents(cell)).replaceAll("other");
    return names.matcher(others).replaceFirst("Spanish");
  }

  /** Matches "French", "français", "francés", "fr" and "fra". */
  private static Pattern names(Locale language) {
    return Pattern.compile(
        Stream.concat(
                Stream.of(Locale.ENGLISH, language, SPANISH).map(language::getDisplayLanguage),
                Stream.of(language.getLanguage(), language.getISO3Language()))
            .map(name -> Pattern.quote(withoutAccents(name)))
            .collect(Collectors.joining("|", "(?iu)(?<!\\p{L})(?:", ")(?!\\p{L})")));
  }

  private static String withoutAccents(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
  }
}
