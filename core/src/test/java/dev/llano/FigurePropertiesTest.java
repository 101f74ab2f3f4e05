package dev.llano;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** No figure's value ever changes, whatever the model writes. */
class FigurePropertiesTest {
  private static final Pattern FIGURE =
      Pattern.compile("-?[$#]?\\d+(?:[.,:/]\\d+)*(?: (?:thousand|million|billion|trillion))*");
  private static final List<String> JUNK =
      List.of("7", "-", "1,000", "0.5", "$", "trillion", "million", "miles", "3/9", "99%", "five");

  /** A value as an American writes it, and the words after it. */
  private record Amount(String english, String tail) {
    String spanish(boolean commas) {
      String swapped = english.replace('.', '_').replace(',', '.').replace('_', ',');
      return (commas ? swapped : english) + tail;
    }

    String expected(String figure) {
      return figure + (tail.equals(" millones") ? " million" : "");
    }
  }

  @Provide
  Arbitrary<List<Amount>> amounts() {
    Arbitrary<String> numbers =
        Combinators.combine(
                Arbitraries.oneOf(
                    Arbitraries.integers().between(0, 999),
                    Arbitraries.integers().between(1000, 9_999_999)),
                Arbitraries.of("", "", ".5", ".25", ".250", ".125", ".0625"))
            .as((whole, fraction) -> String.format(Locale.US, "%,d", whole) + fraction);
    Arbitrary<Amount> measured =
        Combinators.combine(
                Arbitraries.of("", "", "-"), numbers, Arbitraries.of("", " mg", " kg", " km", "%"))
            .as((sign, number, unit) -> new Amount(sign + number, unit));
    Arbitrary<Amount> others =
        Arbitraries.of(
            new Amount("$180", ""),
            new Amount("$315.40", " USD"),
            new Amount("3/8", ""),
            new Amount("#12", ""),
            new Amount("10:30", ""),
            new Amount("2026/04/03", ""),
            new Amount("4.75", " millones"));
    return Arbitraries.oneOf(measured, measured, others)
        .list()
        .ofMinSize(1)
        .ofMaxSize(4)
        .uniqueElements(amount -> amount.english().replaceAll("\\D", ""));
  }

  @Property(tries = 500, seed = "17")
  void withALocaleEveryFigureKeepsItsValue(
      @ForAll("amounts") List<Amount> amounts, @ForAll boolean commas, @ForAll long seed) {
    TranslateOptions options =
        TranslateOptions.of(Level.NEUTRAL)
            .withSourceLocale(Locale.forLanguageTag(commas ? "es-ES" : "es-MX"));
    Translation translation = translate(amounts, commas, seed, options);
    assertThat(figures(translation.text()))
        .as(translation.text())
        .containsExactlyInAnyOrderElementsOf(
            amounts.stream().map(amount -> amount.expected(amount.english())).toList());
    assertThat(translation.text()).doesNotContain("trillion").doesNotContainPattern("\\d miles");
  }

  @Property(tries = 500, seed = "17")
  void withNoLocaleAFigureKeepsItsValueOrItsSpelling(
      @ForAll("amounts") List<Amount> amounts, @ForAll boolean commas, @ForAll long seed) {
    Translation translation = translate(amounts, commas, seed, TranslateOptions.of(Level.NEUTRAL));
    List<String> expected = new ArrayList<>();
    for (Amount amount : amounts) {
      String written = new Amount(amount.english(), "").spanish(commas);
      boolean warned =
          translation.warnings().stream()
              .anyMatch(it -> it.contains('"' + written.replace("-", "") + "\" can be"));
      expected.add(amount.expected(warned ? written : amount.english()));
    }
    assertThat(figures(translation.text()))
        .as(translation.text())
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  private static Translation translate(
      List<Amount> amounts, boolean commas, long seed, TranslateOptions options) {
    FakeEngine engine = new FakeEngine();
    Random random = new Random(seed);
    engine.fault = text -> damage(damage(text.replace("millones", "million"), random), random);
    String source =
        amounts.stream()
            .map(amount -> amount.spanish(commas))
            .collect(Collectors.joining(" de pan y ", "El perro tiene ", " en la casa."));
    return new ReadabilityTranslator(engine).translate(source, options);
  }

  private static String damage(String text, Random random) {
    List<String> words = new ArrayList<>(List.of(text.split(" ", -1)));
    int at = random.nextInt(words.size());
    String word = words.get(at);
    switch (random.nextInt(10)) {
      case 0 -> words.replaceAll(it -> it.replaceAll("[^\\p{L}\\d]", " $0 ").strip());
      case 1 -> words.replaceAll(it -> it.replace('.', '_').replace(',', '.').replace('_', ','));
      case 2 -> words.replaceAll(it -> it.replaceAll("[-$#/.,]", ""));
      case 3 -> words.replaceAll(it -> it.replaceFirst("\\d", "9"));
      case 4 -> words.set(at, "word");
      case 5 -> words.add(at, word);
      case 6 -> words.add(at, JUNK.get(random.nextInt(JUNK.size())));
      case 7 -> words.set(at, word + JUNK.get(random.nextInt(4)));
      case 8 -> Collections.shuffle(words, random);
      default -> words.removeIf(it -> it.matches(".*\\d.*"));
    }
    return "So " + String.join(" ", words);
  }

  private static List<String> figures(String text) {
    return FIGURE.matcher(text).results().map(MatchResult::group).toList();
  }
}
