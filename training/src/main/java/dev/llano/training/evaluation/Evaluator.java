package dev.llano.training.evaluation;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import dev.llano.Level;
import dev.llano.readability.Readability;
import dev.llano.readability.ReadabilityScorer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.statistics.inference.TTest;
import org.jspecify.annotations.Nullable;

/**
 * Measures each level's translations of a test set. Immutable.
 *
 * <pre>{@code
 * TestSet test = TestSet.read(Path.of("test.es"), Path.of("test.en"));
 * Evaluation result = Evaluator.create().evaluate(test, test.translate(translator, done -> {}));
 * }</pre>
 *
 * <p>Levels are compared with a baseline: the one given, or else the neutral level, or else the
 * reference. Rows whose source is blank count for BLEU, chrF and SARI only.
 */
public final class Evaluator {
  private final @Nullable CefrList cefr;
  private final @Nullable List<String> baseline;
  private final String lineEnd;
  private final List<List<String>> simpleReferences;

  private Evaluator(
      @Nullable CefrList cefr,
      @Nullable List<String> baseline,
      String lineEnd,
      List<List<String>> simpleReferences) {
    this.simpleReferences = simpleReferences;
    this.cefr = cefr;
    this.baseline = baseline;
    this.lineEnd = lineEnd;
  }

  /** An evaluator with no CEFR list and no baseline of its own. */
  public static Evaluator create() {
    return new Evaluator(null, null, "", List.of());
  }

  /** Also measures the share of words above A2, by a CSV file of headwords and CEFR levels. */
  public Evaluator withCefrList(Path file) {
    return new Evaluator(CefrList.read(file), baseline, lineEnd, simpleReferences);
  }

  /** Compares levels with these translations, such as those of a model without level control. */
  public Evaluator withBaseline(List<String> translations) {
    return new Evaluator(cefr, List.copyOf(translations), lineEnd, simpleReferences);
  }

  /**
   * Scores each line with a newline after it, as the paper did. That adds a syllable to some last
   * words, so it moves the two Flesch scores a little.
   */
  public Evaluator withLineEnds() {
    return new Evaluator(cefr, baseline, "\n", simpleReferences);
  }

  /**
   * Also measures {@link Sari}, with each translation taken as a rewriting of the baseline.
   *
   * @param references each a simple version of the whole baseline, line for line; none for no SARI
   */
  public Evaluator withSimpleReferences(List<List<String>> references) {
    return new Evaluator(cefr, baseline, lineEnd, references.stream().map(List::copyOf).toList());
  }

  /** Measures translations that have one line for each line of the test set. */
  public Evaluation evaluate(TestSet test, Map<Level, List<String>> translations) {
    checkArgument(!translations.isEmpty(), "There are no translations to evaluate");
    Map<String, List<String>> texts = new LinkedHashMap<>();
    texts.put(Evaluation.REFERENCE, test.references());
    String baselineName = Evaluation.REFERENCE;
    if (baseline != null) {
      baselineName = "baseline";
      texts.put(baselineName, baseline);
    } else if (translations.containsKey(Level.NEUTRAL)) {
      baselineName = LevelFiles.name(Level.NEUTRAL);
    }
    new EnumMap<>(translations)
        .forEach((level, lines) -> texts.put(LevelFiles.name(level), List.copyOf(lines)));
    Map<String, Text> scored = new LinkedHashMap<>();
    texts.forEach((name, lines) -> scored.put(name, score(name, test, lines)));
    Text base = requireNonNull(scored.get(baselineName));
    List<Measures> rows = new ArrayList<>();
    scored.forEach((name, text) -> rows.add(measure(name, test, text, base)));
    return new Evaluation(test, texts, baselineName, rows);
  }

  /** One translation: all its lines, and what is known of those whose source is not blank. */
  private record Text(
      List<String> lines, double bleu, List<Readability> scores, long words, long bytes) {}

  private Text score(String name, TestSet test, List<String> lines) {
    checkArgument(
        lines.size() == test.size(), "%s has %s lines, not %s", name, lines.size(), test.size());
    List<String> counted =
        IntStream.range(0, test.size())
            .filter(line -> !test.sources().get(line).isBlank())
            .mapToObj(lines::get)
            .toList();
    Splitter words = Splitter.on(Ngrams.SPACE).omitEmptyStrings();
    return new Text(
        lines,
        Bleu.score(lines, test.references()),
        counted.stream()
            .map(line -> ReadabilityScorer.textstat().score(line + lineEnd).orElseThrow())
            .toList(),
        counted.stream().flatMap(words::splitToStream).count(),
        counted.stream().mapToLong(line -> line.getBytes(UTF_8).length + 1L).sum());
  }

  private Measures measure(String name, TestSet test, Text text, Text base) {
    return new Measures(
        name,
        text.bleu,
        base.bleu == 0 || base.lines.equals(test.references()) ? null : text.bleu / base.bleu,
        Chrf.score(text.lines, test.references()),
        simpleReferences.isEmpty() ? null : Sari.score(base.lines, text.lines, simpleReferences),
        mean(text, base, Readability::daleChall),
        mean(text, base, Readability::fleschKincaidGrade),
        mean(text, base, Readability::fleschReadingEase),
        (double) text.words / text.scores.size(),
        (double) text.bytes / Math.max(1, text.words),
        (double) text.words / Math.max(1, base.words),
        Detail.NAMES.kept(test.sources(), base.lines, text.lines),
        Detail.NUMBERS.kept(test.sources(), base.lines, text.lines),
        Detail.UNITS.kept(test.sources(), base.lines, text.lines),
        Detail.NEGATIONS.kept(test.sources(), base.lines, text.lines),
        cefr == null ? null : cefr.shareAboveA2(text.lines));
  }

  private static Measures.Mean mean(Text text, Text base, ToDoubleFunction<Readability> formula) {
    double[] scores = text.scores.stream().mapToDouble(formula).toArray();
    double[] baseScores = base.scores.stream().mapToDouble(formula).toArray();
    double mean = Arrays.stream(scores).average().orElseThrow();
    double shift = mean - Arrays.stream(baseScores).average().orElseThrow();
    return new Measures.Mean(mean, shift, pValue(scores, baseScores));
  }

  private static @Nullable Double pValue(double[] scores, double[] baseScores) {
    if (scores.length < 2) {
      return null;
    }
    // With no difference at all, t is 0/0.
    return Arrays.equals(scores, baseScores)
        ? 1
        : TTest.withDefaults().pairedTest(scores, baseScores).getPValue();
  }
}
