package dev.llano.training.evaluation;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Locale;

/**
 * Corpus SARI (Xu et al. 2016): how well a rewriting adds, keeps and deletes the n-grams that
 * simple references do. It has EASSE's defaults: lower case, {@code 13a} tokens, counts summed over
 * the corpus, and F1 for deletion too.
 */
public final class Sari {
  private static final int ORDERS = 4;

  private Sari() {}

  /**
   * Scores a rewriting, from 0 to 100.
   *
   * @param references one or more simple versions of all the inputs, line for line
   */
  public static double score(
      List<String> inputs, List<String> outputs, List<List<String>> references) {
    checkArgument(!references.isEmpty(), "SARI needs a simple reference");
    checkArgument(outputs.size() == inputs.size(), "Each input needs one output");
    for (List<String> reference : references) {
      checkArgument(
          reference.size() == inputs.size(),
          "A simple reference has %s lines, not %s",
          reference.size(),
          inputs.size());
    }
    List<List<String>> from = tokens(inputs);
    List<List<String>> to = tokens(outputs);
    List<List<List<String>>> simple = references.stream().map(Sari::tokens).toList();
    double sum = 0;
    for (int order = 1; order <= ORDERS; order++) {
      sum += score(from, to, simple, order);
    }
    return 100 * sum / ORDERS;
  }

  private static double score(
      List<List<String>> inputs,
      List<List<String>> outputs,
      List<List<List<String>>> references,
      int order) {
    Operation add = new Operation();
    Operation keep = new Operation();
    Operation delete = new Operation();
    for (int line = 0; line < inputs.size(); line++) {
      Multiset<List<String>> input = Ngrams.of(inputs.get(line), order);
      Multiset<List<String>> output = Ngrams.of(outputs.get(line), order);
      Multiset<List<String>> simple = HashMultiset.create();
      for (List<List<String>> reference : references) {
        simple.addAll(Ngrams.of(reference.get(line), order));
      }
      // An addition counts once, if any reference makes it.
      for (List<String> ngram : Sets.union(output.elementSet(), simple.elementSet())) {
        if (!input.contains(ngram)) {
          add.count(output.contains(ngram) ? 1 : 0, simple.contains(ngram) ? 1 : 0);
        }
      }
      // Keeping and deleting count once for each reference.
      for (List<String> ngram : input.elementSet()) {
        int had = input.count(ngram) * references.size();
        int kept = Math.min(had, output.count(ngram) * references.size());
        int toKeep = Math.min(had, simple.count(ngram));
        keep.count(kept, toKeep);
        delete.count(had - kept, had - toKeep);
      }
    }
    return (add.f1() + keep.f1() + delete.f1()) / 3;
  }

  private static List<List<String>> tokens(List<String> lines) {
    return lines.stream().map(line -> Bleu.tokens(line.toLowerCase(Locale.ROOT))).toList();
  }

  /** How far the output and the references agree on one kind of edit. */
  private static final class Operation {
    private long agreed;
    private long total;

    void count(int byOutput, int byReferences) {
      agreed += Math.min(byOutput, byReferences);
      total += byOutput + byReferences;
    }

    double f1() {
      return total == 0 ? 0 : 2.0 * agreed / total;
    }
  }
}
