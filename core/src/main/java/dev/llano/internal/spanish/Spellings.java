package dev.llano.internal.spanish;

import static java.util.Comparator.comparingInt;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableMap;
import dev.llano.internal.lexicon.Analysis;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.Morphology;
import dev.llano.internal.text.ShippedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the standard spelling of a lower-case word that was typed in some other way. */
public final class Spellings {
  private static final String PLAIN = "aeiou";
  private static final String ACCENTED = "áéíóú";
  private static final int COMMON = 100;
  private static final int LONGEST_WORD = 24;
  private static final Pattern DRAWN_OUT = Pattern.compile("(\\p{L})\\1{2,}|([aeiou])\\2$");
  private static final Pattern INCLUSIVE = Pattern.compile("(?<=..)(?:(?<=g)ue|[ex])(s?)$");
  private static final Supplier<Map<String, String>> SHORT_FORMS =
      Suppliers.memoize(Spellings::readShortForms);

  private Spellings() {}

  /** Returns what an abbreviation, with its stops, or a chat spelling stands for. */
  public static Optional<String> expansion(String shortForm) {
    return Optional.ofNullable(SHORT_FORMS.get().get(shortForm));
  }

  /**
   * Returns the word that a form is, if it lacks its accents ("manana"), is drawn out ("holaaa") or
   * has an inclusive ending ("amigues").
   */
  public static Optional<String> standard(String form) {
    Lexicon lexicon = Lexicon.shipped();
    List<Analysis> analyses = Morphology.of(form);
    String masculine = INCLUSIVE.matcher(form).replaceFirst("o$1");
    if (!SenseDictionary.shipped().parts(form).isEmpty()) {
      return Optional.empty();
    }
    if (!analyses.isEmpty()) { // "Amigues" is also a form of "amigar", which nobody uses.
      boolean obscure =
          form.endsWith("es")
              && lexicon.spanishCount(form) == 0
              && analyses.stream()
                  .allMatch(it -> it.isVerb() && lexicon.spanishCount(it.lemma()) == 0);
      return Optional.of(masculine).filter(it -> obscure && lexicon.spanishCount(it) >= COMMON);
    }
    return Stream.concat(
            accented(form).stream(),
            Stream.of(DRAWN_OUT.matcher(form).replaceAll("$1$2"), masculine)
                .filter(other -> lexicon.englishCount(form) == 0)
                .filter(Morphology::knows))
        .findFirst();
  }

  /** Returns the words that differ from a form by an accent or a tilde, commonest first. */
  public static List<String> accented(String form) {
    if (form.length() > LONGEST_WORD) {
      return List.of();
    }
    List<String> stems = new ArrayList<>(List.of(form, form.replaceFirst("gu(?=[ei])", "gü")));
    for (int i = form.indexOf('n'); i >= 0; i = form.indexOf('n', i + 1)) {
      stems.add(with(form, i, 'ñ'));
    }
    List<String> all = new ArrayList<>(stems);
    for (String stem : stems.stream().distinct().toList()) {
      for (int i = 0; i < stem.length(); i++) {
        int vowel = PLAIN.indexOf(stem.charAt(i));
        if (vowel >= 0) {
          all.add(with(stem, i, ACCENTED.charAt(vowel)));
        }
      }
    }
    return all.stream()
        .distinct()
        .filter(other -> !other.equals(form) && Morphology.knows(other))
        .sorted(comparingInt(Lexicon.shipped()::spanishCount).reversed())
        .toList();
  }

  private static String with(String word, int index, char letter) {
    return word.substring(0, index) + letter + word.substring(index + 1);
  }

  private static Map<String, String> readShortForms() {
    ImmutableMap.Builder<String, String> forms = ImmutableMap.builder();
    for (String row : ShippedText.lines(Spellings.class, "short-forms.tsv")) {
      if (!row.startsWith("#")) {
        forms.put(row.substring(0, row.indexOf('\t')), row.substring(row.indexOf('\t') + 1));
      }
    }
    return forms.buildOrThrow();
  }
}
