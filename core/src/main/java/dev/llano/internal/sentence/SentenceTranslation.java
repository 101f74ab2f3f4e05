package dev.llano.internal.sentence;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.llano.Level;
import dev.llano.internal.engine.SentenceEngine;
import dev.llano.internal.engine.SentenceRequest;
import dev.llano.internal.engine.SentenceResult;
import dev.llano.internal.spanish.Language;
import dev.llano.internal.text.Deadline;
import dev.llano.internal.text.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;

/**
 * One call's way through the engine: prepare each sentence, translate, restore, and try once more
 * where something was lost: with stand-ins for a figure or a term, in parts for a clause.
 */
public record SentenceTranslation(
    SentenceEngine engine,
    Set<Level> levels,
    Terms terms,
    int alternatives,
    boolean attention,
    Deadline deadline) {

  /** Enough for the engine to sort by length, few enough that other callers get their turn. */
  private static final int CHUNK = 256;

  private static final String NOT_SPANISH =
      "This does not seem to be Spanish, so it is left as it was";

  /** A sentence, the last few that precede it in its text, and how that text writes figures. */
  public record InContext(String text, List<String> before, Notation notation) {}

  private record Job(int index, PreparedSentence sentence, List<String> before) {}

  private record Chunk(List<Job> jobs, Future<List<Map<Level, SentenceResult>>> results) {}

  /** {@code parts} says where to cut a sentence of which the model skipped a clause. */
  private record Attempt(Rendition rendition, int faults, List<Span> parts) {}

  /** Returns each sentence at each level; the map is empty for one that stays as it is. */
  public List<Map<Level, Rendition>> translate(List<InContext> sentences) {
    List<Map<Level, Attempt>> wholes = attempt(sentences);
    List<InContext> parts = new ArrayList<>();
    for (int i = 0; i < sentences.size(); i++) {
      InContext whole = sentences.get(i);
      List<String> before = new ArrayList<>(whole.before());
      for (Span part : parts(wholes.get(i))) {
        parts.add(new InContext(part.of(whole.text()), List.copyOf(before), whole.notation()));
        before.add(part.of(whole.text()));
      }
    }
    Iterator<Map<Level, Attempt>> translatedParts = attempt(parts).iterator();
    List<Map<Level, Rendition>> renditions = new ArrayList<>();
    for (int i = 0; i < sentences.size(); i++) {
      deadline.check();
      String sentence = sentences.get(i).text();
      Map<Span, Map<Level, Attempt>> own =
          Maps.toMap(parts(wholes.get(i)), part -> translatedParts.next());
      Map<Level, Rendition> byLevel = new EnumMap<>(Level.class);
      wholes
          .get(i)
          .forEach(
              (level, whole) ->
                  byLevel.put(
                      level,
                      own.isEmpty()
                          ? whole.rendition()
                          : joined(sentence, own, level, whole.rendition())));
      renditions.add(byLevel);
    }
    return renditions;
  }

  /** The neutral level decides for all, so that they go on sharing a draft. */
  private static List<Span> parts(Map<Level, Attempt> attempts) {
    Attempt neutral = attempts.get(Level.NEUTRAL);
    return neutral == null || neutral.parts().size() < 2 ? List.of() : neutral.parts();
  }

  /** The alternatives, the attention and the confidence stay those of the whole sentence. */
  private static Rendition joined(
      String sentence, Map<Span, Map<Level, Attempt>> parts, Level level, Rendition whole) {
    AlignedText text = new AlignedText();
    List<String> warnings = new ArrayList<>();
    parts.forEach(
        (part, attempts) -> {
          text.insert(text.length(), text.isEmpty() ? "" : " ");
          Attempt attempt = attempts.get(level);
          if (attempt == null) {
            text.append(AlignedText.copyOf(sentence, part), 0);
          } else {
            text.append(attempt.rendition().text(), part.start());
            warnings.addAll(attempt.rendition().warnings());
          }
        });
    return new Rendition(
        text, whole.alternatives(), whole.attention(), whole.confidence(), List.copyOf(warnings));
  }

  private List<Map<Level, Attempt>> attempt(List<InContext> sentences) {
    List<Map<Level, Attempt>> best = new ArrayList<>();
    List<Integer> all = new ArrayList<>();
    for (int i = 0; i < sentences.size(); i++) {
      best.add(new EnumMap<>(Level.class));
      deadline.check();
      String text = sentences.get(i).text();
      String words = Slot.without(text, terms);
      Language language = Quantities.hasWords(words) ? Language.of(words) : Language.SPANISH;
      if (language == Language.SPANISH) {
        all.add(i);
      } else if (language == Language.OTHER) {
        Rendition same =
            Rendition.unchanged(
                AlignedText.copyOf(text, new Span(0, text.length())), List.of(NOT_SPANISH));
        for (Level level : levels) {
          best.get(i).put(level, new Attempt(same, 0, List.of()));
        }
      }
    }
    BiConsumer<Job, Map<Level, SentenceResult>> keepBetter =
        (job, results) ->
            results.forEach(
                (level, result) ->
                    best.get(job.index())
                        .merge(
                            level,
                            restore(job.sentence(), result),
                            (first, second) -> second.faults() < first.faults() ? second : first));
    run(sentences, all, false, keepBetter);
    all.removeIf(i -> best.get(i).values().stream().allMatch(attempt -> attempt.faults() == 0));
    run(sentences, all, true, keepBetter);
    return best;
  }

  /** Keeps a second chunk waiting in the engine, so that no core idles between chunks. */
  private void run(
      List<InContext> sentences,
      List<Integer> indexes,
      boolean guarded,
      BiConsumer<Job, Map<Level, SentenceResult>> results) {
    Deque<Chunk> running = new ArrayDeque<>();
    try {
      for (List<Integer> part : Lists.partition(indexes, CHUNK)) {
        List<Job> jobs = new ArrayList<>();
        for (int index : part) {
          deadline.check();
          InContext sentence = sentences.get(index);
          Job job =
              new Job(
                  index,
                  PreparedSentence.of(
                      sentence.text(), terms, sentence.notation(), engine::carries, guarded),
                  sentence.before());
          if (job.sentence().needsModel()) {
            if (!guarded || engine.fits(job.sentence().input().toString())) {
              jobs.add(job);
            }
          } else if (!guarded
              && !(job.sentence().isUnchanged() && job.sentence().warnings().isEmpty())) {
            results.accept(job, echo(job.sentence()));
          }
        }
        if (!jobs.isEmpty()) {
          List<SentenceRequest> requests = jobs.stream().map(this::request).toList();
          running.add(new Chunk(jobs, engine.translate(requests, levels)));
        }
        if (running.size() > 1) {
          finishFirst(running, results);
        }
      }
      while (!running.isEmpty()) {
        finishFirst(running, results);
      }
    } finally {
      running.forEach(chunk -> chunk.results().cancel(true));
    }
  }

  private void finishFirst(
      Deque<Chunk> running, BiConsumer<Job, Map<Level, SentenceResult>> results) {
    Chunk chunk = running.getFirst();
    List<Map<Level, SentenceResult>> translated = deadline.await(chunk.results());
    running.removeFirst();
    for (int i = 0; i < translated.size(); i++) {
      deadline.check();
      results.accept(chunk.jobs().get(i), translated.get(i));
    }
  }

  private SentenceRequest request(Job job) {
    PreparedSentence sentence = job.sentence();
    return new SentenceRequest(
        sentence.input().toString(), job.before(), sentence.verbatim(), alternatives, attention);
  }

  /** The result for a sentence that holds glossary terms or figures, and no other words. */
  private Map<Level, SentenceResult> echo(PreparedSentence sentence) {
    String text = sentence.input().toString();
    Map<Level, SentenceResult> results = new EnumMap<>(Level.class);
    for (Level level : levels) {
      results.put(level, new SentenceResult(text, text, List.of(), List.of(), null, 1, List.of()));
    }
    return results;
  }

  private static Attempt restore(PreparedSentence sentence, SentenceResult result) {
    if (sentence.isUnchanged()) {
      AlignedText same =
          AlignedText.copyOf(sentence.source(), new Span(0, sentence.source().length()));
      return new Attempt(Rendition.unchanged(same, sentence.warnings()), 0, List.of());
    }
    Restoration restored = new Restoration(sentence, result.text(), result.links());
    List<String> warnings = new ArrayList<>(sentence.warnings());
    warnings.addAll(result.warnings());
    warnings.addAll(restored.faults());
    int length = sentence.input().length();
    Optional<Span> skipped = Omissions.find(sentence, result);
    if (skipped.isPresent()) {
      warnings.add("The model seems to have left out a clause");
    } else if (length >= 50 && result.text().length() < 0.45 * length) {
      warnings.add("The translation is much shorter than the sentence; part of it may be missing");
    }
    List<Rendition.Alternative> others = new ArrayList<>();
    for (SentenceResult.Wording wording : result.alternatives()) {
      Restoration other = new Restoration(sentence, wording.text(), List.of());
      String text = other.text().toString();
      if (other.faults().isEmpty()
          && !text.contentEquals(restored.text())
          && others.stream().noneMatch(known -> Objects.equals(known.text().toString(), text))) {
        others.add(new Rendition.Alternative(other.text(), wording.score()));
      }
    }
    return new Attempt(
        new Rendition(
            restored.text(),
            List.copyOf(others),
            result.attention(),
            result.confidence(),
            List.copyOf(warnings)),
        restored.faults().size(),
        skipped.map(clause -> Omissions.partsAround(sentence, clause)).orElse(List.of()));
  }
}
