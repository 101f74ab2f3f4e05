package dev.llano.training.internal.adapter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingLong;

import com.google.common.hash.Hashing;
import dev.llano.training.corpus.ParallelCorpus;
import dev.llano.training.corpus.SentencePair;
import dev.llano.training.internal.config.AdapterConfig;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Draws sound pairs at random from a corpus of any size. The draw follows from the seed and the
 * pairs' text, so a resumed run makes it again and nothing need be stored.
 */
final class Sampler {
  /** This many candidates are held for each pair wanted, since some will have faults. */
  private static final int SPARE = 6;

  private static final String OTHER_FILES = "";

  private record Drawn<T>(long lot, T item) {}

  private final PairReader reader;
  private final int seed;
  private final Map<String, Long> dropped = new TreeMap<>();

  Sampler(PairReader reader, int seed) {
    this.reader = reader;
    this.seed = seed;
  }

  /** Returns how many pairs have been left out, by reason. */
  Map<String, Long> dropped() {
    return dropped;
  }

  /** Returns the lessons that a config asks for, from its corpus and its documents, shuffled. */
  List<Lesson> draw(AdapterConfig.Data data) {
    List<Drawn<Lesson>> drawn = draw(data.corpus().open(), data.shares(), data.pairs());
    drawn.addAll(drawDocuments(data.documents().files(), data.documentPairs()));
    return shuffled(drawn);
  }

  /** Returns up to {@code count} lessons from some corpora, shuffled. */
  List<Lesson> drawAny(List<ParallelCorpus> corpora, int count) {
    return shuffled(draw(corpora, Map.of(), count));
  }

  /** Returns up to {@code count} exercises from some files, shuffled. */
  <T extends Exercise> List<T> drawExercises(
      List<Path> files, BiConsumer<Path, Consumer<T>> eachOfFile, int count) {
    List<Drawn<T>> all = new ArrayList<>();
    for (Path file : files) {
      eachOfFile.accept(
          file,
          it -> all.add(new Drawn<>(lot(new SentencePair(it.neutral(), it.rewritten())), it)));
    }
    return firstSound(all, count, reader::fault).stream().map(Drawn::item).toList();
  }

  /** A file's lots are the lower the larger it is, so the order needs lots of its own. */
  private static List<Lesson> shuffled(List<Drawn<Lesson>> drawn) {
    drawn.sort(comparingLong(one -> Long.reverse(one.lot())));
    return drawn.stream().map(Drawn::item).toList();
  }

  private List<Drawn<Lesson>> drawDocuments(List<Path> files, int count) {
    List<Drawn<Lesson>> all = new ArrayList<>();
    for (Path file : files) {
      Documents.forEach(
          file,
          (pair, before) -> all.add(new Drawn<>(lot(pair), reader.prepare(pair, before, false))));
    }
    return firstSound(all, count, lesson -> reader.fault(lesson, true));
  }

  /** Looking for a fault is slow, so it stops once enough are found. */
  private <T> List<Drawn<T>> firstSound(
      List<Drawn<T>> all, int count, Function<T, Optional<String>> fault) {
    all.sort(comparingLong(Drawn::lot));
    List<Drawn<T>> sound = new ArrayList<>();
    int next = 0;
    while (next < all.size() && sound.size() < count) {
      Drawn<T> drawn = all.get(next++);
      fault.apply(drawn.item()).ifPresentOrElse(why -> drop(why, 1), () -> sound.add(drawn));
    }
    drop("repeated or not drawn", all.size() - next);
    return sound;
  }

  /** Files whose names start with a key of {@code shares} get that percentage; others, the rest. */
  private List<Drawn<Lesson>> draw(
      List<ParallelCorpus> corpora, Map<String, Double> shares, int count) {
    Map<String, List<ParallelCorpus>> groups = new LinkedHashMap<>();
    for (ParallelCorpus corpus : corpora) {
      String name = String.valueOf(corpus.files().get(0).getFileName());
      String group =
          shares.keySet().stream()
              .filter(name::startsWith)
              .max(comparingLong(String::length))
              .orElse(OTHER_FILES);
      groups.computeIfAbsent(group, unused -> new ArrayList<>()).add(corpus);
    }
    double left =
        100 - groups.keySet().stream().mapToDouble(g -> shares.getOrDefault(g, 0.0)).sum();
    List<Drawn<Lesson>> drawn = new ArrayList<>();
    groups.forEach(
        (group, members) ->
            drawn.addAll(
                draw(members, Math.round(count * shares.getOrDefault(group, left) / 100))));
    return drawn;
  }

  private List<Drawn<Lesson>> draw(List<ParallelCorpus> corpora, long count) {
    TreeSet<Drawn<SentencePair>> lowest = new TreeSet<>(comparingLong(Drawn::lot));
    long unused = 0;
    for (ParallelCorpus corpus : corpora) {
      ParallelCorpus.Tally tally =
          corpus.forEach(
              pair -> {
                lowest.add(new Drawn<>(lot(pair), pair));
                if (lowest.size() > SPARE * count) {
                  lowest.pollLast();
                }
              });
      unused += tally.pairs();
      tally
          .dropped()
          .forEach((why, n) -> drop(why.name().toLowerCase(Locale.ROOT).replace('_', ' '), n));
    }
    List<Drawn<Lesson>> sound = new ArrayList<>();
    for (; sound.size() < count && !lowest.isEmpty(); unused--) {
      Drawn<SentencePair> next = lowest.first();
      lowest.remove(next);
      Lesson lesson = reader.prepare(next.item(), List.of(), reader.data().inLexicon());
      reader
          .fault(lesson, false)
          .ifPresentOrElse(why -> drop(why, 1), () -> sound.add(new Drawn<>(next.lot(), lesson)));
    }
    drop("repeated or not drawn", unused);
    return sound;
  }

  private long lot(SentencePair pair) {
    String text = pair.source() + "\t" + pair.target();
    return Hashing.murmur3_128(seed).hashString(text, UTF_8).asLong();
  }

  private void drop(String reason, long count) {
    if (count > 0) {
      dropped.merge(reason, count, Long::sum);
    }
  }
}
