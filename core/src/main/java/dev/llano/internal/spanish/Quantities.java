package dev.llano.internal.spanish;

import com.google.common.collect.Lists;
import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Numerals;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Sees that each figure of a translation has its source's magnitude and unit, and no other. */
final class Quantities {
  private static final Pattern GAP = Pattern.compile("(?i)(?: de | of | |-)?");
  private static final Pattern RANGE =
      Pattern.compile("(?i)(?: (?:y|a|o|and|to|or) |-)[$€£]?\\d[\\d.,]*+");
  private static final Pattern SHORT_SCALE =
      Pattern.compile(" ?(?:[kK]|MM?|mill|md[pde]|lucas?)(?!\\p{L})");
  private static final Pattern MAGNITUDE =
      Pattern.compile("(?i) ?\\b(?:hundred|thousand|(?:m|b|tr|quadr|quint)illion)s?\\b");

  /** The number of "a six-inch nail". With no hyphen, "four feet" need not be a measure. */
  private static final Pattern SPELT_SIZE =
      Pattern.compile("(?i)\\b(?:one|" + EnglishWords.SEVERAL + ")(?=-)");

  /** In "en 2020 millones de personas", the figure may count nothing. */
  private static final Pattern YEAR =
      Pattern.compile("(?i)\\b(?:en|desde|hasta|para|año) (?:1[5-9]|20)\\d\\d$");

  private static final Pattern DEGREES = Pattern.compile("(?i)°|grados");
  private static final Pattern SIGN = Pattern.compile("[$€£] ?$");
  private static final Map<Character, Unit> SIGNS =
      Map.of('$', Unit.DOLLAR, '€', Unit.EURO, '£', Unit.POUND);

  /** A unit and its place, with the gap before it; or no unit, and the place for one. */
  private record Named(@Nullable Unit unit, Span span) {}

  /**
   * A figure and what is written around it.
   *
   * @param opening the character before it, which tells "-5" from "5"
   * @param sign a currency sign before it
   * @param shared its magnitude, or the one at the end of its range, as in "2 o 3 millones"
   * @param further a second magnitude, straight after the first
   */
  private record Quantity(
      String figure,
      char opening,
      Named sign,
      Named scale,
      @Nullable Unit shared,
      Named further,
      Named measure) {}

  private final String source;
  private final AlignedText target;
  private final List<String> faults;

  private Quantities(String source, AlignedText target, List<String> faults) {
    this.source = source;
    this.target = target;
    this.faults = faults;
  }

  /** Whether the text after a figure opens with a magnitude or a unit, other than one of time. */
  static boolean measures(String after) {
    return named(after, 0, unit -> unit.kind != Unit.Kind.TIME).unit() != null;
  }

  /** Mends a translation whose figures are already those of its source. */
  static void restore(String source, AlignedText target, List<String> faults) {
    Quantities quantities = new Quantities(source, target, faults);
    List<Quantity> wanted = new ArrayList<>();
    for (Span span : Numerals.in(source)) {
      if (!YEAR.matcher(source).region(Math.max(0, span.start() - 8), span.end()).find()) {
        wanted.add(read(source, span));
      }
    }
    for (Span span : Lists.reverse(Numerals.in(target))) {
      Quantity found = read(target.toString(), span);
      List<Quantity> same =
          wanted.stream().filter(it -> it.figure().equals(found.figure())).toList();
      List<Quantity> closer = same.stream().filter(it -> it.opening() == found.opening()).toList();
      quantities.mend(span, closer.isEmpty() ? same : closer);
    }
    for (Span number : Lists.reverse(Span.matches(SPELT_SIZE, target))) {
      Named measure = named(target.toString(), number.end(), it -> it.kind == Unit.Kind.MEASURE);
      Unit unit = measure.unit();
      if (unit != null && !quantities.allows(unit)) {
        quantities.remove(measure.span());
      }
    }
    for (Span span : Lists.reverse(Span.matches(MAGNITUDE, target))) {
      Unit scale = named(span.of(target), 0, unit -> true).unit();
      if (scale != null && !quantities.allows(scale)) {
        quantities.remove(span);
      }
    }
  }

  /** Each step reads the text anew, as one mend may uncover another word. */
  private void mend(Span figure, List<Quantity> wanted) {
    boolean mended = true;
    for (int left = target.length(); mended && left > 0; left--) {
      mended =
          mendScale(read(target.toString(), figure), wanted)
              || mendMeasure(read(target.toString(), figure), wanted);
    }
    Quantity found = read(target.toString(), figure);
    Unit sign = found.sign().unit();
    if (sign != null && wanted.stream().noneMatch(it -> it.sign().unit() == sign)) {
      Unit unit = otherMeasure(sign, wanted);
      if (unit != null && found.measure().unit() == null) {
        put(found.measure().span(), unit);
      }
      if (unit != null || !allows(sign)) {
        remove(found.sign().span());
      }
    }
  }

  private boolean mendScale(Quantity found, List<Quantity> wanted) {
    Unit scale = found.scale().unit();
    Unit further = found.further().unit();
    if (further != null && wanted.stream().noneMatch(it -> it.further().unit() == further)) {
      remove(found.further().span());
      return true;
    }
    if (wanted.isEmpty()
        || wanted.stream()
            .anyMatch(
                it ->
                    it.scale().unit() == scale
                        || (it.shared() == found.shared() && it.shared() != null)
                        || (scale != null && isAbbreviated(it) && allows(scale)))) {
      return false;
    }
    Unit right = wanted.get(0).scale().unit();
    if (right == null) {
      remove(found.scale().span());
    } else {
      put(found.scale().span(), right);
    }
    return true;
  }

  private boolean mendMeasure(Quantity found, List<Quantity> wanted) {
    Unit unit = found.measure().unit();
    Unit right = otherMeasure(unit, wanted);
    if (unit == null) {
      if (right == null || right.kind == Unit.Kind.TIME || isWritten(right, found)) {
        return false;
      }
      put(found.measure().span(), right);
    } else if (right != null) {
      put(found.measure().span(), right);
    } else if (!allows(unit)) {
      Span span = found.measure().span();
      boolean degrees = unit == Unit.CELSIUS || unit == Unit.FAHRENHEIT;
      remove(span);
      target.insert(span.start(), degrees && DEGREES.matcher(source).find() ? "°" : "");
    } else {
      return false;
    }
    return true;
  }

  /** The unit that the source gives this figure, if it gives one and it is not {@code found}. */
  private static @Nullable Unit otherMeasure(@Nullable Unit found, List<Quantity> wanted) {
    List<@Nullable Unit> units = new ArrayList<>();
    wanted.forEach(it -> units.add(it.measure().unit()));
    return units.isEmpty() || units.contains(found) || units.stream().anyMatch(Objects::isNull)
        ? null
        : units.get(0);
  }

  private boolean isWritten(Unit unit, Quantity found) {
    return found.sign().unit() != null || unit.grounds.matcher(target).find();
  }

  private boolean isAbbreviated(Quantity quantity) {
    return SHORT_SCALE
        .matcher(source)
        .region(quantity.scale().span().start(), source.length())
        .lookingAt();
  }

  private boolean allows(Unit unit) {
    return unit.grounds.matcher(source).find();
  }

  private void put(Span span, Unit unit) {
    faults.add(
        span.length() == 0
            ? "The model left out \"%s\"; it was put back".formatted(unit.english)
            : "The model wrote \"%s\" for \"%s\"; it was put back"
                .formatted(span.of(target).strip(), unit.english));
    boolean glued = span.end() < target.length() && Character.isLetter(target.charAt(span.end()));
    target.replace(span, " " + unit.english + (glued ? " " : ""));
  }

  private void remove(Span span) {
    faults.add(Numerals.added(span.of(target).strip()));
    Numerals.cut(target, span);
  }

  private static Quantity read(String text, Span figure) {
    Matcher before = SIGN.matcher(text).region(Math.max(0, figure.start() - 2), figure.start());
    Named sign =
        before.find()
            ? new Named(
                SIGNS.get(text.charAt(before.start())), new Span(before.start(), before.end()))
            : new Named(null, new Span(figure.start(), figure.start()));
    Predicate<Unit> isScale = unit -> unit.kind == Unit.Kind.SCALE;
    Named scale = named(text, figure.end(), isScale);
    Matcher range = RANGE.matcher(text).region(figure.end(), text.length());
    Unit shared = range.lookingAt() ? named(text, range.end(), isScale).unit() : scale.unit();
    Named measure = named(text, scale.span().end(), isScale.negate());
    char opening = figure.start() == 0 ? ' ' : text.charAt(figure.start() - 1);
    return new Quantity(
        figure.of(text),
        opening,
        sign,
        scale,
        shared,
        named(text, scale.span().end(), isScale),
        measure);
  }

  private static Named named(String text, int from, Predicate<Unit> wanted) {
    Matcher gap = GAP.matcher(text).region(from, text.length());
    int start = gap.lookingAt() ? gap.end() : from;
    // "El 3 de este mes" and "the 3 of the month" count nothing; "3 millones de euros" does.
    boolean partitive = start - from > 1 && from > 0 && Character.isDigit(text.charAt(from - 1));
    for (Unit unit : Unit.values()) {
      Matcher name = unit.names.matcher(text).region(start, text.length());
      if (!partitive && wanted.test(unit) && name.lookingAt()) {
        return new Named(unit, new Span(from, name.end()));
      }
    }
    return new Named(null, new Span(from, from));
  }
}
