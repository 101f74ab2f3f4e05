package dev.llano.internal.spanish;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.lexicon.Table;
import dev.llano.internal.text.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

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

  private final Table words = Table.listed(SenseDictionary.class, "words.tsv");
  private final Table phrases = Table.listed(SenseDictionary.class, "phrases.tsv");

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
    return words.all(headword).stream()
        .filter(row -> part(row) == part)
        .flatMap(row -> senses(row).stream())
        .toList();
  }

  /** Returns the classes in which a headword has senses. */
  public List<PartOfSpeech> parts(String headword) {
    return words.all(headword).stream().map(SenseDictionary::part).toList();
  }

  /** Returns the phrases whose first word is this one. */
  List<Idiom> phrasesStartingWith(String word) {
    List<Idiom> idioms = parsedPhrases.computeIfAbsent(word, this::parse);
    return idioms == null ? List.of() : idioms;
  }

  /** Returns null if there is none, so that the words of users' texts are not kept. */
  private @Nullable List<Idiom> parse(String word) {
    List<Idiom> idioms = new ArrayList<>();
    phrases.forEachWithPrefix(
        word + ' ',
        (phrase, row) ->
            idioms.add(
                new Idiom(
                    Word.in(phrase).stream().map(Word::text).toList(), part(row), senses(row))));
    return idioms.isEmpty() ? null : List.copyOf(idioms);
  }

  private static PartOfSpeech part(String row) {
    return PartOfSpeech.of(row.charAt(0));
  }

  private static List<String> senses(String row) {
    return SENSES.splitToList(row.substring(row.indexOf('\t') + 1));
  }
}
