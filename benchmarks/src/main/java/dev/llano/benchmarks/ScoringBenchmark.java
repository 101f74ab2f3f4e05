package dev.llano.benchmarks;

import dev.llano.bpe.Moses;
import dev.llano.readability.Readability;
import dev.llano.readability.ReadabilityScorer;
import java.util.List;
import java.util.Optional;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Sentences a second through the steps that bound the preparation of a corpus. */
@State(Scope.Benchmark)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class ScoringBenchmark {
  /** A field, so that the compiler cannot fold it. */
  String sentence =
      "Dr. Vidal's team tried to gather enough information, on 3.5% of the city's schools, before"
          + " the project began.";

  /** Scores by the standard rules. */
  @Benchmark
  public Optional<Readability> standardRules() {
    return ReadabilityScorer.standard().score(sentence);
  }

  /** Scores by textstat's rules. */
  @Benchmark
  public Optional<Readability> textstatRules() {
    return ReadabilityScorer.textstat().score(sentence);
  }

  /** Normalises and tokenizes. */
  @Benchmark
  public List<String> mosesTokens() {
    return Moses.ENGLISH.tokenize(Moses.ENGLISH.normalize(sentence));
  }
}
