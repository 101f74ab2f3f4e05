package dev.llano.internal.spanish;

import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Doubt;
import dev.llano.internal.text.FigureRules;
import dev.llano.internal.text.Notation;
import dev.llano.internal.text.Notation.Habit;
import dev.llano.internal.text.WordLists;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** How Spanish writes figures and dates. */
final class SpanishFigures implements FigureRules {
  private static final Set<String> COMMA_COUNTRIES =
      WordLists.set("AR BO CL CO CR EC ES GQ PY UY VE");
  private static final Set<String> POINT_COUNTRIES =
      WordLists.set("CU DO GT HN MX NI PA PE PR SV US");

  /** Spanish dates are written in both orders here. */
  private static final Set<String> MIXED_DATES = WordLists.set("PA PR US");

  private static final Pattern LEADS_DATE =
      Pattern.compile(
          "(?iu)\\b(?:el|del|al|día|fecha:?|lunes|martes|miércoles|jueves|viernes|sábado|domingo) $");
  private static final Pattern ENDS_DATE =
      Pattern.compile("(?i)$|[.,;:!?)]| (?:a|al|en|y|o|por|para|hasta|desde|con|se|no|es|hay)\\b");
  private static final Pattern NEGATIVE = Pattern.compile("(?i)bajo cero|negativ|menos \\d");
  private static final Pattern NUMBERED = Pattern.compile("No\\. |(?iu)n[úu]m");
  private static final Pattern CLOCK = Pattern.compile("(?i)\\blas? $");

  @Override
  public Set<Habit> habitsOf(Locale locale) {
    String country = locale.getCountry();
    if (!COMMA_COUNTRIES.contains(country) && !POINT_COUNTRIES.contains(country)) {
      return Set.of();
    }
    Habit mark = COMMA_COUNTRIES.contains(country) ? Habit.DECIMAL_COMMA : Habit.DECIMAL_POINT;
    return MIXED_DATES.contains(country) ? Set.of(mark) : Set.of(mark, Habit.DAY_FIRST);
  }

  @Override
  public Set<Habit> shownBy(String sentence) {
    return Separators.shownBy(sentence);
  }

  @Override
  public void writeSeparators(
      AlignedText text, Notation notation, boolean prose, List<Doubt> warnings) {
    Separators.anglicize(text, notation, prose, warnings);
  }

  @Override
  public void writeOrdinals(AlignedText text) {
    Ordinals.anglicize(text);
  }

  @Override
  public boolean leadsDate(String before) {
    return LEADS_DATE.matcher(before).find();
  }

  @Override
  public boolean followsDate(String after) {
    return ENDS_DATE.matcher(after).lookingAt();
  }

  @Override
  public boolean leadsTime(String before) {
    return CLOCK.matcher(before).find();
  }

  @Override
  public boolean saysMinus(String sentence) {
    return NEGATIVE.matcher(sentence).find();
  }

  @Override
  public boolean saysNumber(String sentence) {
    return NUMBERED.matcher(sentence).find();
  }

  @Override
  public Optional<Predicate<String>> spelt(String sentence) {
    return Optional.of(new SpeltNumbers(sentence)::has);
  }

  @Override
  public void checkQuantities(AlignedText source, AlignedText target, List<String> faults) {
    Quantities.restore(source.toString(), target, faults);
    faults.addAll(SwappedFigures.in(source, target));
  }
}
