package dev.llano.training.internal.adapter;

import com.google.common.primitives.Ints;
import dev.llano.internal.assist.MarkedSource;
import dev.llano.internal.assist.SourceReader;
import dev.llano.internal.assist.Withheld;
import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.lexicon.Evidence;
import dev.llano.internal.lexicon.Expectation;
import dev.llano.internal.sentence.ModelInput;
import dev.llano.internal.spanish.SpanishRules;
import dev.llano.internal.text.Word;
import dev.llano.training.corpus.SentencePair;
import dev.llano.training.internal.config.AdapterConfig;
import dev.llano.training.internal.data.Example;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns a sentence pair into ids, with the hints that its Spanish would get in translation. */
public record PairReader(SourceReader reader, T5Shape shape, AdapterConfig.Data data) {
  private static final int MOST_TOKENS = 512;

  /** Prepares a pair as a sentence is prepared in translation. */
  Lesson prepare(SentencePair pair, List<String> before, boolean inLexicon) {
    ModelInput spanish =
        ModelInput.of(pair.source(), SpanishRules.INSTANCE, reader.folding()::carries);
    String english = ModelInput.withPlainPunctuation(pair.target());
    if (!spanish.text().contains("\"")) { // A dash that opens speech is copied, and not translated.
      english = english.replaceFirst("^\"([^\"]+)\"$", "$1");
    }
    return new Lesson(
        new SentencePair(spanish.text(), english), before, spanish.verbatim(), inLexicon);
  }

  /**
   * Returns why a lesson would teach the model something wrong, if it would.
   *
   * @param trusted whether its English is known to be faithful, however free
   */
  Optional<String> fault(Lesson lesson, boolean trusted) {
    SentencePair pair = lesson.pair();
    if (pair.source().isEmpty() || !lesson.verbatim().stream().allMatch(pair.target()::contains)) {
      return Optional.of("a figure, term or link that the English lacks");
    }
    if (Math.max(words(pair.source()), words(pair.target())) > data.maxLength()) {
      return Optional.of("longer than data.max_length");
    }
    if (!trusted && words(pair.target()) < data.minLengthRatio() * words(pair.source())) {
      return Optional.of("below data.min_length_ratio");
    }
    MarkedSource source = read(lesson, pair.source(), List.of());
    int[] target = target(pair.target());
    int unknown = reader.tokenizer().unknownId();
    if (source.ids().contains(unknown) || Ints.contains(target, unknown)) {
      return Optional.of("a character that the model lacks");
    }
    if (Math.max(source.ids().length(), target.length) >= MOST_TOKENS) {
      return Optional.of("longer than the model's limit");
    }
    if (!trusted && data.minCoverage() > 0 && !isFaithful(pair, source)) {
      return Optional.of("below data.min_coverage");
    }
    return Optional.empty();
  }

  /** Returns a lesson's ids. The seed decides how it is varied. */
  Example example(Lesson lesson, List<Integer> tags, long seed) {
    SentencePair pair = lesson.pair();
    Variation varied =
        Variation.of(pair, read(lesson, pair.source(), List.of()).expectations(), seed);
    MarkedSource source = read(lesson, varied.spanish(), varied.verbatim());
    MarkedSource whole = source.followedBy(tags).followedBy(List.of(shape.end()));
    int[] tokens =
        IntStream.range(0, whole.ids().length())
            .map(i -> whole.ids().get(i) + shape.vocabulary() * whole.marks().get(i))
            .toArray();
    return new Example(
        tokens, Ints.concat(target(varied.english()), new int[] {shape.end()}), 0, seed);
  }

  /** Returns why an exercise is not worth learning, if it is not. */
  Optional<String> fault(Exercise exercise) {
    if (words(exercise.neutral()) > data.maxLength()) {
      return Optional.of("longer than data.max_length");
    }
    if (Ints.contains(target(exercise.neutral()), reader.tokenizer().unknownId())) {
      return Optional.of("a character that the model lacks");
    }
    return exercise.fault();
  }

  /** Returns an exercise's ids. */
  Example example(Exercise exercise, long seed) {
    int[] end = {shape.end()};
    return new Example(
        Ints.concat(target(exercise.question()), end),
        Ints.concat(target(exercise.answer()), end),
        0,
        seed);
  }

  /**
   * Whether each side accounts for enough of the other's content words, and for all of its numbers
   * and quotation marks. A free translation teaches a model to drop and to invent.
   */
  private boolean isFaithful(SentencePair pair, MarkedSource source) {
    if (!kept(pair.source()).equals(kept(pair.target()))) {
      return false;
    }
    Evidence evidence = new Evidence(pair.source(), source.expectations());
    BitSet met = new BitSet();
    int content = 0;
    int supported = 0;
    for (Word word : Word.in(pair.target())) {
      String plain = Word.plain(word.text());
      List<Evidence.Match> matches = evidence.matches(plain);
      matches.forEach(match -> met.set(match.index()));
      if (!EnglishWords.GRAMMAR.contains(plain)) {
        content++;
        supported += matches.isEmpty() ? 0 : 1;
      }
    }
    int[] wanted =
        IntStream.range(0, source.expectations().size())
            .filter(i -> source.expectations().get(i).kind() != Expectation.Kind.GRAMMAR)
            .toArray();
    return supported >= data.minCoverage() * content
        && IntStream.of(wanted).filter(met::get).count() >= data.minCoverage() * wanted.length;
  }

  private static List<Integer> kept(String text) {
    return text.chars().filter(c -> "0123456789\"()?".indexOf(c) >= 0).sorted().boxed().toList();
  }

  private MarkedSource read(Lesson lesson, String spanish, List<String> moreVerbatim) {
    Withheld withheld =
        lesson.inLexicon() ? Withheld.pairWith(lesson.pair().target()) : Withheld.NOTHING;
    List<String> verbatim =
        Stream.concat(lesson.verbatim().stream(), moreVerbatim.stream()).toList();
    return reader.read(spanish, lesson.before(), verbatim, withheld);
  }

  private int[] target(String english) {
    return reader.tokenizer().encode(reader.folding().apply(english));
  }

  private static long words(String text) {
    return 1 + text.chars().filter(c -> c == ' ').count();
  }
}
