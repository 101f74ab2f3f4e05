package dev.llano.internal.lexicon;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import dev.llano.internal.text.Word;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * What Llano knows about Spanish and English words. Immutable and thread-safe. Every word given to
 * it is in lower case, as {@link Word#forms} cuts it.
 */
public final class Lexicon {
  /** Rows of {@code Spanish form, count, "English thousandths"...}, best first. */
  public static final String TRANSLATIONS = "translations";

  /** Rows of {@code Spanish lemma or idiom, "class:gloss|gloss"...}, best first. */
  public static final String DICTIONARY = "dictionary";

  /** Rows of {@code English form, count}. */
  public static final String ENGLISH = "english";

  private static final int TRUSTED_COUNT = 3;
  private static final int SHORTEST_STEM = 6;
  private static final int LONGEST_ENDING = 3;
  private static final Splitter FIELDS = Splitter.on('\t').omitEmptyStrings();
  private static final Supplier<Lexicon> SHIPPED = Suppliers.memoize(() -> read(Table.shipped()));

  private final Table translations;
  private final Table dictionary;
  private final Table english;

  /** Where the translations of a form come from. */
  public enum Origin {
    /** The form itself in the corpus, so the English is inflected to match. */
    CORPUS,
    /** Its lemma in the corpus; the English is not inflected to match. */
    LEMMA,
    /** Its lemma in the dictionary; not inflected, and the probabilities only follow rank. */
    DICTIONARY,
    /** The commonest corpus word that differs only in its last letters. */
    STEM,
    /** Nowhere: the word is unknown. */
    NONE
  }

  /** An English translation, which from the dictionary may be several words. */
  public record Gloss(String english, double probability) {}

  /** The translations of a Spanish form, best first. */
  public record Entry(List<Gloss> glosses, Origin origin) {}

  private Lexicon(Table.Source tables) {
    translations = tables.read(TRANSLATIONS);
    dictionary = tables.read(DICTIONARY);
    english = tables.read(ENGLISH);
  }

  /** Returns the lexicon inside llano-core, which is loaded once. */
  public static Lexicon shipped() {
    return SHIPPED.get();
  }

  /** Reads a lexicon. */
  public static Lexicon read(Table.Source tables) {
    return new Lexicon(tables);
  }

  /** Returns the translations of a Spanish form from the best evidence that there is. */
  public Entry translations(String form) {
    List<Gloss> own = corpusGlosses(form);
    if (!own.isEmpty() && spanishCount(form) >= TRUSTED_COUNT) {
      return new Entry(own, Origin.CORPUS);
    }
    Entry ofLemma = lemmaEntry(form);
    if (!own.isEmpty() && (ofLemma.origin() == Origin.NONE || confirms(ofLemma, own.get(0)))) {
      return new Entry(own, Origin.CORPUS);
    }
    return ofLemma.origin() == Origin.NONE ? stemEntry(form) : ofLemma;
  }

  /** Returns how often a Spanish form occurs in the corpus. */
  public int spanishCount(String form) {
    String row = translations.get(form);
    return row == null ? 0 : leadingCount(row);
  }

  /** Returns how often an English form occurs in the corpus; 0 if it occurs at most once. */
  public int englishCount(String form) {
    String row = english.get(form);
    return row == null ? 0 : Integer.parseInt(row);
  }

  /** Returns the headwords that a Spanish form is, or else can be an inflection of, in order. */
  public List<Lemma> lemmas(String form) {
    Set<Lemma> lemmas = new LinkedHashSet<>();
    senses(form).keySet().forEach(part -> lemmas.add(new Lemma(form, part)));
    Morphology.of(form).stream()
        .map(analysis -> new Lemma(analysis.lemma(), analysis.part()))
        .filter(guess -> senses(guess.word()).containsKey(guess.partOfSpeech()))
        .sorted(Comparator.comparingInt(guess -> -spanishCount(guess.word())))
        .forEach(lemmas::add);
    return List.copyOf(lemmas);
  }

  /** Returns the dictionary's translations of a lemma, best first; verbs have no "to". */
  public List<String> definitions(Lemma lemma) {
    return senses(lemma.word()).getOrDefault(lemma.partOfSpeech(), List.of());
  }

  private List<Gloss> corpusGlosses(String form) {
    String row = translations.get(form);
    return row == null
        ? List.of()
        : FIELDS.splitToStream(row).skip(1).map(Lexicon::parseGloss).toList();
  }

  private static Gloss parseGloss(String field) {
    int space = field.indexOf(' ');
    return new Gloss(field.substring(0, space), Integer.parseInt(field.substring(space + 1)) / 1e3);
  }

  private static int leadingCount(String row) {
    return Integer.parseInt(FIELDS.split(row).iterator().next());
  }

  private Entry lemmaEntry(String form) {
    for (Lemma lemma : lemmas(form)) {
      List<Gloss> learnt = corpusGlosses(lemma.word());
      if (!learnt.isEmpty() && spanishCount(lemma.word()) >= TRUSTED_COUNT) {
        return new Entry(learnt, Origin.LEMMA);
      }
      List<String> defined = definitions(lemma);
      if (!defined.isEmpty()) {
        // Each gloss is half as likely as the one before, and together they make 1.
        double first = 0.5 / (1 - Math.pow(0.5, defined.size()));
        List<Gloss> glosses = new ArrayList<>();
        defined.forEach(gloss -> glosses.add(new Gloss(gloss, Math.scalb(first, -glosses.size()))));
        return new Entry(List.copyOf(glosses), Origin.DICTIONARY);
      }
    }
    return new Entry(List.of(), Origin.NONE);
  }

  private static boolean confirms(Entry entry, Gloss gloss) {
    String start = gloss.english().substring(0, Math.min(4, gloss.english().length()));
    return entry.glosses().stream().anyMatch(other -> other.english().startsWith(start));
  }

  private Entry stemEntry(String form) {
    int shortest = Math.max(SHORTEST_STEM, form.length() - LONGEST_ENDING);
    for (int length = form.length(); length >= shortest; length--) {
      int longest = length + LONGEST_ENDING;
      List<String> relatives = new ArrayList<>();
      translations.forEachWithPrefix(
          form.substring(0, length),
          (word, row) -> {
            if (word.length() <= longest && leadingCount(row) >= TRUSTED_COUNT) {
              relatives.add(word);
            }
          });
      List<Gloss> glosses =
          relatives.stream()
              .max(Comparator.comparingInt(this::spanishCount))
              .map(this::corpusGlosses)
              .orElse(List.of());
      if (!glosses.isEmpty()) {
        return new Entry(glosses, Origin.STEM);
      }
    }
    return new Entry(List.of(), Origin.NONE);
  }

  private Map<PartOfSpeech, List<String>> senses(String headword) {
    String row = dictionary.get(headword);
    return row == null ? Map.of() : parseSenses(row);
  }

  private static Map<PartOfSpeech, List<String>> parseSenses(String row) {
    Map<PartOfSpeech, List<String>> senses = new LinkedHashMap<>();
    for (String field : FIELDS.split(row)) {
      senses.put(
          PartOfSpeech.of(field.charAt(0)),
          Splitter.on('|').omitEmptyStrings().splitToList(field.substring(2)));
    }
    return senses;
  }
}
