package dev.llano.internal.pipeline;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.llano.Format;
import dev.llano.Level;
import dev.llano.Warning.Kind;
import dev.llano.internal.document.Document;
import dev.llano.internal.document.Segment;
import dev.llano.internal.sentence.PreparedSentence;
import dev.llano.internal.sentence.Protector;
import dev.llano.internal.sentence.Restoration;
import dev.llano.internal.sentence.Segmenter;
import dev.llano.internal.spanish.Cues;
import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Deadline;
import dev.llano.internal.text.Doubt;
import dev.llano.internal.text.LanguageRules.Writing;
import dev.llano.internal.text.Notation;
import dev.llano.internal.text.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The way of one call's texts through the stages. Nothing else knows their order.
 *
 * <pre>
 * read -> split -> protect -> draft -> check -+-> set level -> check -> restore -> write
 *                     ^------- retry ---------+
 * </pre>
 *
 * <p>The caller writes, with {@link Document#write}, once it has chosen each sentence's level.
 */
public final class Pipeline {
  /** Enough for the engine to sort by length, few enough that results come steadily. */
  private static final int CHUNK = 256;

  /** For early results, chunks start at the first size and double up to the second. */
  private static final int FIRST_EARLY_CHUNK = 4;

  private static final int EARLY_CHUNK = 64;

  private final SentenceModel model;
  private final Call call;
  private final Deadline deadline;
  private final Protector protector;
  private final RetryPolicy retry;
  private final Observer observer;
  private final AtomicInteger draftedJobs = new AtomicInteger();

  /** The levels that are asked for, by the level whose draft they start from. */
  private final Map<Level, Set<Level>> sharing = new EnumMap<>(Level.class);

  /**
   * A document and its translation.
   *
   * @param renditions each of its segments at each level; empty for one that stays as it is
   */
  public record Result(Document document, List<Map<Level, Rendition>> renditions) {}

  /** A job, and how it is to be drafted next. */
  private record Pending(Job job, Trial trial) {}

  /** Sets up one call. */
  public Pipeline(SentenceModel model, Call call, Observer observer) {
    this.model = model;
    this.call = call;
    this.observer = observer;
    this.deadline = call.deadline();
    this.protector =
        new Protector(
            Languages.of(model.sourceLanguage(), call.locale()), call.terms(), model::carries);
    this.retry = new RetryPolicy(model, protector);
    for (Level level : call.levels()) {
      Level draftedAt = requireNonNull(model.routes().get(level)).draftedAt();
      sharing.computeIfAbsent(draftedAt, unused -> EnumSet.noneOf(Level.class)).add(level);
    }
  }

  /** Translates texts, each on its own. */
  public List<Result> translate(List<String> texts) {
    Segmenter segmenter = new Segmenter(protector, model::fits);
    Document context = new Document(call.context(), Format.TEXT, segmenter, deadline);
    List<Document> documents = new ArrayList<>();
    List<InContext> sentences = new ArrayList<>();
    for (String text : texts) {
      Document document = new Document(text, call.format(), segmenter, deadline); // Read and split.
      documents.add(document);
      sentences.addAll(inContext(context, document));
    }
    observer.onRead(documents);
    List<Map<Level, Rendition>> renditions = new ArrayList<>();
    inChunks(
        sentences,
        finished -> {
          renditions.addAll(finished);
          observer.onFinished(finished);
        });
    List<Result> results = new ArrayList<>();
    int first = 0;
    for (Document document : documents) {
      int end = first + document.segments().size();
      results.add(new Result(document, renditions.subList(first, end)));
      first = end;
    }
    return results;
  }

  /**
   * A sentence that comes again in the same context, as cells and labels do, is translated once.
   */
  private List<Map<Level, Rendition>> translateChunk(List<InContext> sentences) {
    List<InContext> distinct = sentences.stream().distinct().toList();
    draftedJobs.addAndGet((sentences.size() - distinct.size()) * sharing.size());
    Iterator<Map<Level, Rendition>> done = throughStages(distinct).iterator();
    Map<InContext, Map<Level, Rendition>> renditions = Maps.toMap(distinct, unused -> done.next());
    return sentences.stream().map(it -> requireNonNull(renditions.get(it))).toList();
  }

  /** Takes sentences from protecting to restoring. Each stage takes them all at once. */
  private List<Map<Level, Rendition>> throughStages(List<InContext> sentences) {
    List<Job> jobs = new ArrayList<>();
    List<Pending> pending = new ArrayList<>();
    for (InContext sentence : sentences) {
      for (Level draftedAt : sharing.keySet()) {
        Job job = new Job(sentence, draftedAt, false);
        jobs.add(job);
        protect(job).ifPresent(pending::add);
      }
    }
    IntConsumer drafted =
        count -> observer.onDrafted(draftedJobs.addAndGet(count) / sharing.size());
    drafted.accept(jobs.size() - pending.size());
    for (boolean first = true; !pending.isEmpty(); first = false) {
      draftAndCheck(pending, first ? drafted : count -> {});
      pending = pending.stream().flatMap(done -> retry(done.job())).toList();
    }
    sharing.keySet().forEach(draftedAt -> setLevelsAndRestore(jobs, draftedAt));
    return Lists.partition(jobs, sharing.size()).stream().map(Pipeline::merged).toList();
  }

  /** Returns a job's first trial, or else finishes it, as it needs no model. */
  private Optional<Pending> protect(Job job) {
    deadline.check();
    String text = job.sentence.text();
    Writing writing = protector.detect(text);
    if (writing == Writing.OTHER) {
      String name = protector.language().locale().getDisplayLanguage(Locale.ENGLISH);
      Doubt warning =
          new Doubt(
              Kind.OTHER_LANGUAGE,
              "This does not seem to be " + name + ", so it is left as it was");
      finish(job, Rendition.unchanged(copy(text), List.of(warning)));
    } else if (writing == Writing.ENGLISH) {
      job.isEnglish = true;
    } else {
      PreparedSentence prepared = protector.protect(text, job.sentence.notation());
      if (prepared.needsModel()) {
        return Optional.of(new Pending(job, new Trial(prepared, false, false)));
      } else if (!prepared.isUnchanged()) {
        finish(job, withoutModel(prepared));
      } else if (!prepared.warnings().isEmpty()) {
        finish(job, Rendition.unchanged(copy(text), prepared.warnings()));
      }
    }
    return Optional.empty();
  }

  private void draftAndCheck(List<Pending> pending, IntConsumer drafted) {
    List<SentenceRequest> requests =
        pending.stream().map(it -> it.job().request(it.trial())).toList();
    Iterator<Draft> drafts = model.draft(requests, deadline, drafted).iterator();
    for (Pending it : pending) {
      deadline.check();
      it.job().attempts.add(Attempt.check(it.trial(), drafts.next()));
    }
  }

  /** Returns what is still to be drafted for a job: itself, its parts or nothing. */
  private Stream<Pending> retry(Job job) {
    deadline.check();
    Optional<Trial> again = retry.next(job);
    if (again.isPresent()) {
      return Stream.of(new Pending(job, again.get()));
    }
    List<Span> spans = retry.parts(job);
    Iterator<InContext> parts = job.sentence.parts(spans).iterator();
    spans.forEach(span -> job.parts.put(span, new Job(parts.next(), job.draftedAt, true)));
    return job.parts.values().stream().flatMap(part -> protect(part).stream());
  }

  private void setLevelsAndRestore(List<Job> jobs, Level draftedAt) {
    List<Job> drafted =
        jobs.stream()
            .flatMap(Job::withParts)
            .filter(job -> job.draftedAt == draftedAt && !job.attempts.isEmpty())
            .toList();
    List<Attempt> accepted = drafted.stream().map(RetryPolicy::accepted).toList();
    Iterator<Map<Level, Rendition>> rendered =
        new Leveller(model, levels(draftedAt), call).render(accepted).iterator();
    drafted.forEach(job -> job.renditions.putAll(rendered.next()));

    List<Job> english =
        jobs.stream().filter(job -> job.draftedAt == draftedAt && job.isEnglish).toList();
    Iterator<Map<Level, Rendition>> rewritten =
        new EnglishLeveller(model.rewriter(), protector, model.rewritten(levels(draftedAt)))
            .render(english.stream().map(job -> job.sentence.text()).toList(), deadline)
            .iterator();
    english.forEach(job -> job.renditions.putAll(rewritten.next()));
  }

  /** Hands over the chunks in order. Two are under way at once, so that no core idles between. */
  private void inChunks(List<InContext> sentences, Consumer<List<Map<Level, Rendition>>> finished) {
    List<List<InContext>> all = chunks(sentences);
    if (all.size() <= 1) {
      finished.accept(translateChunk(sentences));
      return;
    }
    Deque<Future<List<Map<Level, Rendition>>>> running = new ArrayDeque<>();
    Iterator<List<InContext>> chunks = all.iterator();
    try {
      while (chunks.hasNext() || !running.isEmpty()) {
        while (chunks.hasNext() && running.size() < 2) {
          List<InContext> chunk = chunks.next();
          running.add(deadline.start(() -> translateChunk(chunk)));
        }
        finished.accept(deadline.join(running.remove()));
      }
    } finally {
      running.forEach(chunk -> chunk.cancel(true));
    }
  }

  private List<List<InContext>> chunks(List<InContext> sentences) {
    if (!observer.wantsEarlyResults()) {
      return Lists.partition(sentences, CHUNK);
    }
    List<List<InContext>> chunks = new ArrayList<>();
    int size = FIRST_EARLY_CHUNK;
    for (int first = 0; first < sentences.size(); size = Math.min(2 * size, EARLY_CHUNK)) {
      chunks.add(sentences.subList(first, Math.min(sentences.size(), first + size)));
      first += size;
    }
    return chunks;
  }

  private List<InContext> inContext(Document context, Document document) {
    List<String> all =
        Stream.concat(context.segments().stream(), document.segments().stream())
            .map(Segment::text)
            .toList();
    Notation notation = protector.notation(all, call.locale(), deadline);
    return IntStream.range(context.segments().size(), all.size())
        .mapToObj(
            i ->
                new InContext(
                    all.get(i), all.subList(Math.max(0, i - Cues.SENTENCES), i), notation))
        .toList();
  }

  /** Restores a sentence that holds glossary terms or figures, and no other words. */
  private static Rendition withoutModel(PreparedSentence prepared) {
    Restoration restored = new Restoration(prepared, prepared.input().toString(), List.of());
    List<Doubt> warnings =
        Stream.concat(prepared.warnings().stream(), restored.faults().stream()).toList();
    return new Rendition(restored.text(), List.of(), null, 1, warnings);
  }

  private void finish(Job job, Rendition rendition) {
    levels(job.draftedAt).forEach(level -> job.renditions.put(level, rendition));
  }

  private Set<Level> levels(Level draftedAt) {
    return requireNonNull(sharing.get(draftedAt));
  }

  private static Map<Level, Rendition> merged(List<Job> jobs) {
    Map<Level, Rendition> renditions = new EnumMap<>(Level.class);
    jobs.forEach(job -> renditions.putAll(job.joined()));
    return renditions;
  }

  private static AlignedText copy(String text) {
    return AlignedText.copyOf(text, new Span(0, text.length()));
  }
}
