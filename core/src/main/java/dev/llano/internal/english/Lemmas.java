package dev.llano.internal.english;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.lexicon.WordClasses;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Takes English nouns and verbs to their dictionary form, and back. Thread-safe. */
public final class Lemmas {
  private static final List<PartOfSpeech> INFLECTED = List.of(PartOfSpeech.VERB, PartOfSpeech.NOUN);
  private static final int LONGEST_ENDING = 4;
  private static final double OFTEN = 0.05;
  private static final int REMEMBERED = 20_000;

  private final WordClasses classes;
  private final LoadingCache<String, String> lemmas =
      CacheBuilder.newBuilder().maximumSize(REMEMBERED).build(CacheLoader.from(this::find));

  public Lemmas(WordClasses classes) {
    this.classes = classes;
  }

  /** Returns the lemma of a word in lower case: the word itself, if it is no form of another. */
  public String of(String word) {
    return lemmas.getUnchecked(word);
  }

  /** Whether a word in lower case is often a verb. */
  public boolean mayBeVerb(String word) {
    return classes.share(word, PartOfSpeech.VERB) >= OFTEN;
  }

  /** Whether most uses of a word in lower case are in a class. */
  public boolean isMostly(String word, PartOfSpeech part) {
    return classes.share(word, part) > 0.5;
  }

  /** Returns a word and every other form of its lemma. */
  public Stream<String> forms(String word) {
    return Stream.concat(
        Stream.of(word, of(word)), Stream.of(word, of(word)).flatMap(this::inflected));
  }

  /** Returns the forms that a word has if it is inflected as another is from its lemma. */
  public Stream<String> formsLike(String word, String other) {
    return INFLECTED.stream()
        .filter(part -> classes.share(of(other), part) > 0)
        .flatMap(
            part ->
                Inflection.of(part).stream()
                    .filter(form -> form.apply(of(other), part).equals(other))
                    .map(form -> form.apply(word, part)));
  }

  private String find(String word) {
    return Inflection.irregularBase(word).or(() -> regularBase(word)).orElse(word);
  }

  private Optional<String> regularBase(String word) {
    for (int cut = 1; cut <= LONGEST_ENDING && cut < word.length() - 1; cut++) {
      String stem = word.substring(0, word.length() - cut);
      for (String base : List.of(stem + "e", stem, stem + "y", stem + "ie")) {
        if (!base.equals(word) && inflected(base).anyMatch(word::equals)) {
          return Optional.of(base);
        }
      }
    }
    return Optional.empty();
  }

  private Stream<String> inflected(String lemma) {
    return INFLECTED.stream()
        .filter(part -> classes.share(lemma, part) > 0)
        .flatMap(part -> Inflection.of(part).stream().map(form -> form.apply(lemma, part)));
  }
}
