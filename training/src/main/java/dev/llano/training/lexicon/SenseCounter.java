package dev.llano.training.lexicon;

import static com.google.common.base.Preconditions.checkArgument;

import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.lexicon.Lexicon.Gloss;
import dev.llano.internal.lexicon.Senses;
import dev.llano.internal.text.Word;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Finds the neighbours that change how a word is translated: the rows of {@link Senses}. */
final class SenseCounter {
  /** An observation is one number: word, side, neighbour and translation, in sorting order. */
  private static final int BITS = 20;

  private static final int MASK = (1 << BITS) - 1;

  /** Stands for the translation of a word that links to nothing. */
  private static final int UNLINKED = MASK;

  private static final double LEAST_SHARE = 0.3;
  private static final double LEAST_GAIN = 0.25;

  /** The log-likelihood ratio, against the word alone, that a neighbour's evidence must reach. */
  private static final double LEAST_EVIDENCE = 3.5;

  private final NumberedText spanish;
  private final NumberedText english;
  private final WordAligner aligner;

  SenseCounter(NumberedText spanish, NumberedText english, WordAligner aligner) {
    checkArgument(
        Math.max(spanish.vocabularySize(), english.vocabularySize()) < MASK,
        "A corpus may have at most %s distinct words a side",
        MASK - 1);
    this.spanish = spanish;
    this.english = english;
    this.aligner = aligner;
  }

  Map<String, String> rows() {
    long[] seen =
        IntStream.range(0, spanish.sentences().size())
            .boxed()
            .flatMapToLong(this::observe)
            .sorted()
            .toArray();
    Map<String, String> rows = new HashMap<>();
    Map<String, Double> alone = new HashMap<>();
    int last = -1;
    for (int from = 0; from < seen.length; ) {
      int to = runEnd(seen, from, BITS);
      int word = (int) (seen[from] >>> (2 * BITS + 1));
      if (word != last) {
        last = word;
        alone.clear();
        for (Gloss gloss : aligner.translations(word, 0.001)) {
          alone.put(gloss.english(), gloss.probability());
        }
      }
      String fields = fields(seen, from, to, alone);
      if (!fields.isEmpty()) {
        String neighbour = spanish.word((int) (seen[from] >>> BITS) & MASK);
        boolean before = (seen[from] >>> (2 * BITS) & 1) == 1;
        rows.put(Senses.key(spanish.word(word), neighbour, before), (to - from) + fields);
      }
      from = to;
    }
    return rows;
  }

  private LongStream observe(int pair) {
    int[] source = spanish.sentences().get(pair);
    int[] target = english.sentences().get(pair);
    int[] links = aligner.align(source, target);
    List<String> words = IntStream.of(source).mapToObj(spanish::word).toList();
    LongStream.Builder seen = LongStream.builder();
    for (int i = 0; i < source.length; i++) {
      for (int at : Senses.neighbours(words, i)) {
        long context = ((long) source[i] << 1 | (at < i ? 1 : 0)) << BITS | source[at];
        seen.add(context << BITS | (links[i] < 0 ? UNLINKED : target[links[i]]));
      }
    }
    return seen.build();
  }

  private String fields(long[] seen, int from, int to, Map<String, Double> alone) {
    StringBuilder fields = new StringBuilder();
    for (int start = from; start < to; start = runEnd(seen, start, 0)) {
      int times = runEnd(seen, start, 0) - start;
      int id = (int) seen[start] & MASK;
      double share = (double) times / (to - from);
      if (id != UNLINKED && times >= Senses.LEAST_TIMES && share >= LEAST_SHARE) {
        String word = english.word(id);
        double usual = alone.getOrDefault(word, 0.001);
        if (share - usual >= LEAST_GAIN
            && times * Math.log(share / usual) >= LEAST_EVIDENCE
            && Word.isAlphabetic(word)
            && !EnglishWords.GRAMMAR.contains(word)) {
          fields.append('\t').append(word).append(' ').append(times);
        }
      }
    }
    return fields.toString();
  }

  /** The end of the run of values that are equal but for their lowest bits. */
  private static int runEnd(long[] values, int from, int ignoredBits) {
    int to = from;
    while (to < values.length && values[to] >>> ignoredBits == values[from] >>> ignoredBits) {
      to++;
    }
    return to;
  }
}
