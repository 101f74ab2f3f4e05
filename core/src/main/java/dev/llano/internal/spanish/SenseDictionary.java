package dev.llano.internal.spanish;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableListMultimap;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.text.ShippedText;
import dev.llano.internal.text.Word;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * The everyday senses of Spanish words and phrases, likeliest first.
 *
 * <p>A row of {@code words.tsv} or {@code phrases.tsv} is {@code headword TAB class TAB
 * sense;sense}. A verb is in the infinitive, with "se" attached for its pronominal senses. In a
 * phrase, "num" is any number, and "end" the end of a clause.
 */
public final class SenseDictionary {
  private static final Splitter SENSES = Splitter.on(';');
  private static final Supplier<SenseDictionary> SHIPPED = Suppliers.memoize(SenseDictionary::new);

  // Rows are parsed when they are asked for, so that the first sentence waits less.
  private final ImmutableListMultimap<String, String> words = byFirstWord("words.tsv", '\t');
  private final ImmutableListMultimap<String, String> phrases = byFirstWord("phrases.tsv", ' ');

  /** Hundreds of phrases start with "de", and most sentences ask for them. */
  private final Map<String, List<Idiom>> parsedPhrases = new ConcurrentHashMap<>();

  /** A Spanish expression of several words, and its English, likeliest first. */
  record Idiom(List<String> words, PartOfSpeech partOfSpeech, List<String> english) {}

  private SenseDictionary() {}

  /** Returns the dictionary inside llano-core, which is loaded once. */
  public static SenseDictionary shipped() {
    return SHIPPED.get();
  }

  /** Returns a headword's senses in one class. */
  public List<String> senses(String headword, PartOfSpeech part) {
    return words.get(headword).stream()
        .filter(row -> part(row) == part)
        .flatMap(row -> senses(row).stream())
        .toList();
  }

  /** Returns the classes in which a headword has senses. */
  public List<PartOfSpeech> parts(String headword) {
    return words.get(headword).stream().map(SenseDictionary::part).toList();
  }

  /** Returns the phrases whose first word is this one. */
  List<Idiom> phrasesStartingWith(String word) {
    return phrases.containsKey(word) ? parsedPhrases.computeIfAbsent(word, this::parse) : List.of();
  }

  private List<Idiom> parse(String word) {
    return phrases.get(word).stream()
        .map(
            row ->
                new Idiom(
                    Word.in(row.substring(0, row.indexOf('\t'))).stream().map(Word::text).toList(),
                    part(row),
                    senses(row)))
        .toList();
  }

  private static PartOfSpeech part(String row) {
    return PartOfSpeech.of(row.charAt(row.indexOf('\t') + 1));
  }

  private static List<String> senses(String row) {
    return SENSES.splitToList(row.substring(row.lastIndexOf('\t') + 1));
  }

  private static ImmutableListMultimap<String, String> byFirstWord(String file, char end) {
    ImmutableListMultimap.Builder<String, String> rows = ImmutableListMultimap.builder();
    for (String row : ShippedText.lines(SenseDictionary.class, file)) {
      if (!row.startsWith("#")) {
        rows.put(row.substring(0, row.indexOf(end)), row);
      }
    }
    return rows.build();
  }
}
