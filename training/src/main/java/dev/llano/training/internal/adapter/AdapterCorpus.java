package dev.llano.training.internal.adapter;

import static java.util.stream.Collectors.toMap;

import dev.llano.Level;
import dev.llano.LlanoException;
import dev.llano.training.corpus.SentencePair;
import dev.llano.training.internal.config.AdapterConfig;
import dev.llano.training.internal.data.Example;
import dev.llano.training.internal.data.Examples;
import dev.llano.training.internal.data.LevelCoding;
import dev.llano.training.internal.data.Mix;
import dev.llano.training.internal.data.Ranking;
import dev.llano.training.internal.data.Selection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * The pairs that an adapter learns from, held in memory as text and given their hints when read.
 *
 * @param rewriteTags the tag of each level that it has rewrites for, by the level's name
 * @param hasEdits whether it teaches proofreading
 * @param dropped how many of the corpus's pairs were left out, by reason
 */
public record AdapterCorpus(
    Examples training,
    Examples validation,
    Map<String, String> rewriteTags,
    boolean hasEdits,
    Map<String, Long> dropped) {
  /** At most one pair in this many is held out of a small corpus. */
  private static final int HELD_OUT_EVERY = 10;

  private record Tagged(Lesson lesson, List<Integer> tags) {}

  private record Listed(List<Tagged> pairs, List<Exercise> exercises, PairReader reader)
      implements Examples {
    @Override
    public long size() {
      return (long) pairs.size() + exercises.size();
    }

    @Override
    public Example get(long number, long seed) {
      int index = Math.toIntExact(number);
      if (index >= pairs.size()) {
        return reader.example(exercises.get(index - pairs.size()), seed);
      }
      return reader.example(pairs.get(index).lesson(), pairs.get(index).tags(), seed);
    }
  }

  /** Draws the pairs, and gives each the tag of its English's level if the config asks for tags. */
  public static AdapterCorpus draw(
      AdapterConfig config,
      PairReader reader,
      LevelCoding coding,
      ToDoubleFunction<String> scorer) {
    AdapterConfig.Data data = config.data();
    Sampler sampler = new Sampler(reader, config.seed());
    List<Lesson> pairs = sampler.draw(data);
    List<Lesson> held;
    if (data.validation().isEmpty()) {
      int count = Math.min(data.heldOut(), Math.max(1, pairs.size() / HELD_OUT_EVERY));
      held = pairs.subList(0, Math.min(count, pairs.size()));
      pairs = pairs.subList(held.size(), pairs.size());
    } else {
      held = new Sampler(reader, config.seed()).drawAny(data.validation().open(), data.heldOut());
    }

    Tagger tagger = new Tagger(config, coding, scorer, sampler.dropped());
    pairs.forEach(lesson -> tagger.learn(lesson.pair()));
    List<Tagged> training = tagger.tag(pairs, true);
    List<Tagged> validation = tagger.tag(held, false);
    if (training.isEmpty() || validation.isEmpty()) {
      throw new LlanoException(
          "Too few pairs are left to %s on. Dropped: %s"
              .formatted(training.isEmpty() ? "train" : "validate", sampler.dropped()));
    }
    List<Rewrite> rewrites =
        sampler.drawExercises(data.rewrites().files(), Rewrite::forEach, data.rewritePairs());
    List<Verdict> verdicts =
        sampler.drawExercises(data.edits().files(), Verdict::forEach, data.editPairs());
    List<Exercise> learnt = new ArrayList<>();
    List<Exercise> heldExercises = new ArrayList<>();
    for (List<? extends Exercise> kind : List.of(rewrites, verdicts)) {
      int count = Math.min(data.heldOut(), kind.size() / HELD_OUT_EVERY);
      heldExercises.addAll(kind.subList(0, count));
      learnt.addAll(kind.subList(count, kind.size()));
    }
    return new AdapterCorpus(
        new Listed(training, learnt, reader),
        new Listed(validation, heldExercises, reader),
        rewrites.stream()
            .map(Rewrite::level)
            .distinct()
            .collect(toMap(Level::name, Rewrite.TAGS::get)),
        !verdicts.isEmpty(),
        sampler.dropped());
  }

  private static final class Tagger {
    private final LevelCoding coding;
    private final ToDoubleFunction<String> scorer;
    private final Map<String, Long> dropped;
    private final Ranking ranking;
    private final Selection selection;

    Tagger(
        AdapterConfig config,
        LevelCoding coding,
        ToDoubleFunction<String> scorer,
        Map<String, Long> dropped) {
      this.coding = coding;
      this.scorer = coding.levels().size() > 1 ? scorer : unused -> 0;
      this.dropped = dropped;
      ranking = new Ranking(config.levels().lengthBuckets(), config.seed());
      selection = new Selection(config.levels());
    }

    void learn(SentencePair pair) {
      float score = (float) scorer.applyAsDouble(pair.target());
      if (!Float.isNaN(score)) {
        ranking.add(key(pair, score), length(pair));
      }
    }

    List<Tagged> tag(List<Lesson> lessons, boolean oversampled) {
      List<Tagged> tagged = new ArrayList<>();
      for (Lesson lesson : lessons) {
        SentencePair pair = lesson.pair();
        float score = (float) scorer.applyAsDouble(pair.target());
        if (Float.isNaN(score)) {
          dropped.merge("no score", 1L, Long::sum);
          continue;
        }
        double rank = ranking.rank(key(pair, score), length(pair));
        Level level = selection.level(rank);
        int copies = oversampled ? selection.copies(rank) : 1;
        tagged.addAll(Collections.nCopies(copies, new Tagged(lesson, coding.tags(level))));
      }
      return tagged;
    }

    private long key(SentencePair pair, float score) {
      return ranking.key(score, Mix.of(pair.source().hashCode(), pair.target().hashCode()));
    }

    private static int length(SentencePair pair) {
      return 1 + (int) pair.target().chars().filter(c -> c == ' ').count();
    }
  }
}
