package dev.llano.internal.engine;

import static com.google.common.collect.Sets.toImmutableEnumSet;

import com.google.common.primitives.Floats;
import com.google.common.primitives.Ints;
import dev.llano.Level;
import dev.llano.bpe.Tokenizer;
import dev.llano.inference.internal.model.Manifest.Feature;
import dev.llano.inference.internal.runtime.Network;
import dev.llano.inference.internal.search.Decoding;
import dev.llano.inference.internal.search.Hypothesis;
import dev.llano.inference.internal.search.OutputScorer;
import dev.llano.inference.internal.search.Trails;
import dev.llano.internal.check.Confidence;
import dev.llano.internal.check.Measures;
import dev.llano.internal.engine.SentenceResult.Weights;
import dev.llano.internal.engine.SentenceResult.Wording;
import dev.llano.internal.level.PrefixScorer;
import dev.llano.internal.level.Reworder;
import dev.llano.internal.lexicon.Evidence;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.spanish.Names;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Translates sentences together, at levels that share their tags and their decoder. */
final class Batch implements AutoCloseable {
  private final Model model;
  private final String decoder;
  private final List<Job> jobs;
  private final List<Evidence> evidence;
  private final Network.Encoded encoded;
  private final Drafter drafter;
  private final Trails trails = new Trails();

  Batch(Model model, String decoder, List<Job> jobs) {
    this.model = model;
    this.decoder = decoder;
    this.jobs = jobs;
    this.evidence =
        jobs.stream()
            .map(job -> new Evidence(job.request().text(), job.source().expectations()))
            .toList();
    this.encoded =
        model
            .network()
            .encode(
                jobs.stream().map(job -> job.source().ids().toArray()).toList(),
                jobs.stream().map(job -> job.source().marks().toArray()).toList());
    this.drafter = new Drafter(model, decoder, encoded, jobs, evidence);
  }

  /** Returns each sentence's results. Their {@code neutral} is the draft that the levels share. */
  List<Map<Level, SentenceResult>> translate(Set<Level> levels, int beamSize) {
    boolean rewords = levels.stream().anyMatch(model::rewords);
    List<List<Hypothesis>> found = drafter.best(beamSize, rewords ? trails : null);
    List<Map<Level, SentenceResult>> results = new ArrayList<>();
    for (int i = 0; i < jobs.size(); i++) {
      results.add(finish(i, found.get(i), levels, beamSize));
    }
    return results;
  }

  @Override
  public void close() {
    trails.close();
    encoded.close();
  }

  private Map<Level, SentenceResult> finish(
      int sentence, List<Hypothesis> found, Set<Level> levels, int beamSize) {
    SentenceRequest request = jobs.get(sentence).request();
    String draft = found.isEmpty() ? "" : text(sentence, found.get(0));
    List<String> warnings = new ArrayList<>();
    if (draft.isEmpty()) {
      draft = request.text();
      warnings.add("The model gave no translation, so the sentence is left as it was.");
    } else if (!found.get(0).ended()) {
      warnings.add("The model did not end this sentence; its translation may be incomplete.");
    }
    List<String> lost = Measures.lost(request.text(), evidence.get(sentence), draft);
    if (warnings.isEmpty() && !lost.isEmpty()) {
      warnings.add("The English has no counterpart of \"" + String.join("\", \"", lost) + "\"");
    }
    double confidence =
        found.isEmpty() ? 0 : Confidence.of(found.get(0), evidence.get(sentence), draft);
    Map<Level, String> wordings = worded(sentence, draft, levels);
    Map<Level, List<Wording>> others = alternatives(sentence, wordings, beamSize);
    Map<Level, SentenceResult> results = new EnumMap<>(Level.class);
    for (Map.Entry<Level, String> wording : wordings.entrySet()) {
      String text = wording.getValue();
      results.put(
          wording.getKey(),
          new SentenceResult(
              text,
              draft,
              Links.between(request.text(), evidence.get(sentence), text),
              others.getOrDefault(wording.getKey(), List.of()),
              request.attention() ? attention(sentence, text) : null,
              confidence,
              List.copyOf(warnings)));
    }
    return results;
  }

  private String text(int sentence, Hypothesis hypothesis) {
    String text = model.tokenizer().target().decode(hypothesis.ids().toArray());
    return model.has(Feature.FOLDING)
        ? new Names(Lexicon.shipped()).respell(jobs.get(sentence).request().text(), text)
        : text;
  }

  private Map<Level, String> worded(int sentence, String draft, Set<Level> levels) {
    Map<Level, String> wordings = new EnumMap<>(Level.class);
    levels.forEach(level -> wordings.put(level, draft));
    Set<Level> reworded = levels.stream().filter(model::rewords).collect(toImmutableEnumSet());
    if (!reworded.isEmpty()) {
      SentenceRequest request = jobs.get(sentence).request();
      wordings.putAll(
          Reworder.shipped()
              .reword(request.text(), draft, request.verbatim(), reworded, scorer(sentence)));
    }
    return wordings;
  }

  private PrefixScorer scorer(int sentence) {
    return prefixes -> {
      try (Decoding decoding = encoded.decode(decoder, sentence)) {
        OutputScorer scorer = new OutputScorer(model.tokens());
        List<int[]> outputs = prefixes.stream().map(model::targetIds).toList();
        return trails
            .of(sentence)
            .map(trail -> scorer.logProbabilities(decoding, trail, outputs))
            .orElseGet(() -> scorer.logProbabilities(decoding, outputs));
      }
    };
  }

  /** Comes from a search of its own, so that asking for them never changes the translation. */
  private Map<Level, List<Wording>> alternatives(
      int sentence, Map<Level, String> chosen, int beamSize) {
    int wanted = jobs.get(sentence).request().alternatives();
    Map<Level, List<Wording>> others = new EnumMap<>(Level.class);
    if (wanted == 0) {
      return others;
    }
    int width = Math.max(beamSize, wanted + 2);
    for (Hypothesis hypothesis : drafter.several(sentence, width)) {
      worded(sentence, text(sentence, hypothesis), chosen.keySet())
          .forEach(
              (level, text) -> {
                List<Wording> kept = others.computeIfAbsent(level, unused -> new ArrayList<>());
                if (kept.size() < wanted
                    && !text.equals(chosen.get(level))
                    && kept.stream().noneMatch(other -> other.text().equals(text))) {
                  kept.add(new Wording(text, hypothesis.score()));
                }
              });
    }
    return others;
  }

  private Weights attention(int sentence, String text) {
    int[] source = jobs.get(sentence).source().ids().toArray();
    int[] target = Ints.concat(model.targetIds(text), new int[] {model.tokens().end()});
    try (Decoding decoding = encoded.decode(decoder, sentence)) {
      List<List<Float>> rows =
          new OutputScorer(model.tokens())
              .attention(decoding, target).stream()
                  .map(row -> List.copyOf(Floats.asList(row).subList(0, source.length)))
                  .toList();
      return new Weights(pieces(source), pieces(target), rows);
    }
  }

  private List<String> pieces(int[] ids) {
    Tokenizer tokenizer = model.tokenizer();
    return IntStream.of(ids)
        .mapToObj(id -> id < tokenizer.size() ? tokenizer.piece(id) : "<level>")
        .toList();
  }
}
