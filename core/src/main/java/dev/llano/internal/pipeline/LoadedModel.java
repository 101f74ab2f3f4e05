package dev.llano.internal.pipeline;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import com.google.common.primitives.Floats;
import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.Ints;
import dev.llano.Level;
import dev.llano.LlanoException;
import dev.llano.inference.internal.model.Manifest;
import dev.llano.inference.internal.model.ModelFolder;
import dev.llano.inference.internal.search.Hypothesis;
import dev.llano.internal.assist.Aids;
import dev.llano.internal.assist.EncodedSentence;
import dev.llano.internal.check.Alignment;
import dev.llano.internal.check.Confidence;
import dev.llano.internal.check.Omissions;
import dev.llano.internal.engine.Answer;
import dev.llano.internal.engine.Codec;
import dev.llano.internal.engine.Engine;
import dev.llano.internal.engine.EngineSettings;
import dev.llano.internal.engine.Probe;
import dev.llano.internal.engine.Query;
import dev.llano.internal.level.Rewriter;
import dev.llano.internal.text.Deadline;
import dev.llano.internal.text.Link;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;

/** A model folder in an engine, with the aids and the rewriter that its manifest asks for. */
public final class LoadedModel implements SentenceModel {
  /** Pretrained models drop clauses from sources much longer than those they learnt from. */
  private static final int LONGEST_SOURCE = 128;

  /** Room for what reading and tags add to a source. */
  private static final int MARGIN = 8;

  private final Engine engine;
  private final Engine rewriting;
  private final Codec codec;
  private final Aids aids;
  private final Rewriter rewriter;
  private final Map<Level, Route> routes = new EnumMap<>(Level.class);

  private record Prepared(EncodedSentence source, Query query) {}

  private LoadedModel(Engine engine, Engine rewriting) {
    this.rewriting = rewriting;
    this.engine = engine;
    this.codec = engine.codec();
    this.aids = new Aids(codec);
    this.rewriter = Rewriter.of(rewriting);
    List<Level> levels =
        codec.manifest().levels().keySet().stream()
            .map(Level::valueOf)
            .sorted(Comparator.comparing(level -> level != Level.NEUTRAL))
            .toList();
    if (rewriting == engine) {
      for (Level level : levels) {
        Level first =
            levels.stream()
                .filter(other -> shareDraft(control(level), control(other)))
                .findFirst()
                .orElse(level);
        routes.put(level, new Route(first, control(level).rewording()));
      }
    } else {
      for (Level level : Level.values()) {
        routes.put(level, new Route(levels.get(0), level != Level.NEUTRAL));
      }
    }
  }

  /** Loads a model whose files have been checked. */
  public static LoadedModel open(ModelFolder folder, EngineSettings settings) {
    Engine engine = Engine.open(folder, settings);
    return new LoadedModel(engine, engine);
  }

  /** Loads a model, and another that gives its plain translations all five levels. */
  public static LoadedModel open(
      ModelFolder folder, ModelFolder rewriter, EngineSettings settings) {
    long learnt =
        rewriter.manifest().levels().values().stream()
            .filter(control -> !control.rewriteTag().isEmpty())
            .count();
    if (learnt < Level.values().length - 1) {
      throw new LlanoException(
          "%s cannot be the rewriter, as it has not learnt to rewrite English at every level. The shipped models have."
              .formatted(rewriter.manifest().origin().name()));
    }
    Engine engine = Engine.open(folder, settings);
    try {
      return new LoadedModel(engine, Engine.open(rewriter, settings));
    } catch (RuntimeException e) {
      engine.close();
      throw e;
    }
  }

  @Override
  public String sourceLanguage() {
    return codec.manifest().sourceLanguage();
  }

  @Override
  public Map<Level, Route> routes() {
    return Collections.unmodifiableMap(routes);
  }

  @Override
  public boolean fits(String sentence) {
    return codec.sourceIds(sentence).length
        < Math.min(LONGEST_SOURCE, codec.tokens().maxLength() - MARGIN);
  }

  @Override
  public boolean carries(int codePoint) {
    return codec.carries(codePoint);
  }

  @Override
  public boolean isGuarded() {
    return aids.guards();
  }

  @Override
  public List<Draft> draft(
      List<SentenceRequest> sentences, Deadline deadline, IntConsumer drafted) {
    List<Prepared> prepared = deadline.map(sentences, engine.settings().threads(), this::prepare);
    List<Answer> answers =
        engine.search(prepared.stream().map(Prepared::query).toList(), deadline, drafted);
    return Streams.zip(prepared.stream().map(Prepared::source), answers.stream(), this::read)
        .toList();
  }

  @Override
  public Rewriter rewriter() {
    return rewriter;
  }

  @Override
  public List<List<Wording>> alternatives(
      List<EncodedSentence> sentences, int count, Deadline deadline) {
    int width = Math.max(engine.settings().beamSize(), count + 2);
    List<Query> queries = sentences.stream().map(it -> aids.several(it, width)).toList();
    return Streams.zip(
            sentences.stream(),
            engine.search(queries, deadline).stream(),
            (sentence, answer) ->
                answer.hypotheses().stream()
                    .map(it -> new Wording(aids.text(sentence, it), it.score()))
                    .toList())
        .toList();
  }

  @Override
  public List<Weights> attention(
      List<EncodedSentence> sentences, List<String> texts, Deadline deadline) {
    List<Probe> probes = Streams.zip(sentences.stream(), texts.stream(), this::probe).toList();
    return Streams.zip(probes.stream(), engine.probe(probes, deadline).stream(), this::weights)
        .toList();
  }

  @Override
  public void close() {
    try (rewriting) {
      engine.close();
    }
  }

  private Manifest.Control control(Level level) {
    return requireNonNull(codec.manifest().levels().get(level.name()));
  }

  private static boolean shareDraft(Manifest.Control one, Manifest.Control other) {
    return one.decoder().equals(other.decoder()) && one.tags().equals(other.tags());
  }

  private Prepared prepare(SentenceRequest sentence) {
    int width = engine.settings().beamSize();
    EncodedSentence source =
        aids.encode(
            sentence.text(), sentence.before(), sentence.verbatim(), control(sentence.level()));
    return new Prepared(
        source, sentence.insistent() ? aids.insistent(source, width) : aids.best(source, width));
  }

  private Draft read(EncodedSentence source, Answer answer) {
    Optional<Hypothesis> best = answer.hypotheses().stream().findFirst();
    String text = best.map(it -> aids.text(source, it)).orElse("");
    List<Link> links =
        best.map(it -> align(source, text, it, answer.attention())).orElse(List.of());
    Omissions omissions = Omissions.find(source.text(), source.evidence(), text, links);
    double confidence =
        best.filter(unused -> !text.isEmpty())
            .map(it -> Confidence.of(it.logProbability(), it.score(), omissions.coverage()))
            .orElse(0.0);
    return new Draft(
        source, text, best.map(Hypothesis::ended).orElse(true), links, omissions, confidence);
  }

  private List<Link> align(
      EncodedSentence source, String text, Hypothesis output, List<float[]> attention) {
    if (aids.guards()) {
      return Alignment.byLexicon(source.text(), source.evidence(), text);
    }
    // A piece of the prompt, or of a hint, must not be taken for the same letters in the sentence.
    List<String> pieces = new ArrayList<>(codec.pieces(source.input().ids().toArray()));
    int prompt = codec.sourceIds("").length;
    for (int i = 0; i < pieces.size(); i++) {
      if (i < prompt || source.input().marks().get(i) != 0) {
        pieces.set(i, "");
      }
    }
    return Alignment.byAttention(
        source.text(), pieces, text, codec.pieces(output.ids().toArray()), attention);
  }

  private Probe probe(EncodedSentence sentence, String text) {
    int[] target = Ints.concat(codec.targetIds(text), new int[] {codec.tokens().end()});
    return new Probe(sentence.input(), ImmutableIntArray.copyOf(target));
  }

  private Weights weights(Probe probe, List<float[]> attention) {
    int[] source = probe.input().ids().toArray();
    return new Weights(
        codec.pieces(source),
        codec.pieces(probe.output().toArray()),
        attention.stream()
            .map(row -> List.copyOf(Floats.asList(row).subList(0, source.length)))
            .toList());
  }
}
