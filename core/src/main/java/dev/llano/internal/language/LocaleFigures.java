package dev.llano.internal.language;

import dev.llano.Warning;
import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Doubt;
import dev.llano.internal.text.FigureRules;
import dev.llano.internal.text.Notation;
import dev.llano.internal.text.Notation.Habit;
import dev.llano.internal.text.Span;
import java.text.DecimalFormatSymbols;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.FormatStyle;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads figures and dates by the habits that the JDK knows for a language. */
final class LocaleFigures implements FigureRules {
  private static final Pattern FIGURE =
      Pattern.compile(
          "(?<![\\d.,:/]|\\d )[1-9]\\d{0,2}(?: \\d{3}){1,6}(?:,\\d++)?(?![.,:/ ]?\\d)|\\d++(?:[.,:]\\d++){0,12}");
  private static final Pattern WITH_COMMA =
      Pattern.compile("[1-9]\\d{0,2}(?:[. ]\\d{3}){1,6}(?:,\\d+)?|\\d+,\\d+");
  private static final Pattern AMBIGUOUS = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Pattern IP_ADDRESS = Pattern.compile("[12]?\\d?\\d(?:\\.[12]\\d\\d){3}");

  private final Set<Habit> habits = EnumSet.noneOf(Habit.class);

  LocaleFigures(Locale language) {
    if (Arrays.asList(DecimalFormatSymbols.getAvailableLocales()).contains(language)) {
      boolean comma = DecimalFormatSymbols.getInstance(language).getDecimalSeparator() == ',';
      habits.add(comma ? Habit.DECIMAL_COMMA : Habit.DECIMAL_POINT);
      String date =
          DateTimeFormatterBuilder.getLocalizedDateTimePattern(
              FormatStyle.SHORT, null, IsoChronology.INSTANCE, language);
      if (date.startsWith("d")) {
        habits.add(Habit.DAY_FIRST);
      }
    }
  }

  @Override
  public Set<Habit> habitsOf(Locale locale) {
    return Collections.unmodifiableSet(habits);
  }

  @Override
  public void writeSeparators(
      AlignedText text, Notation notation, boolean prose, List<Doubt> warnings) {
    Optional<Habit> mark = notation.decimalMark();
    if (mark.isEmpty()) {
      for (Span figure : Span.matches(FIGURE, text)) {
        if (AMBIGUOUS.matcher(figure.of(text)).matches()) {
          String message =
              "\"%s\" can be a decimal or thousands; it was kept as written"
                  .formatted(figure.of(text));
          warnings.add(new Doubt(Warning.Kind.AMBIGUOUS_FIGURE, message, text.origin(figure)));
        }
      }
    } else if (mark.get() == Habit.DECIMAL_COMMA) {
      text.replaceAll(FIGURE, match -> english(match.group()));
    }
  }

  private static String english(String figure) {
    return WITH_COMMA.matcher(figure).matches() && !IP_ADDRESS.matcher(figure).matches()
        ? figure.replace('.', ' ').replace(',', '.').replace(' ', ',')
        : figure;
  }
}
