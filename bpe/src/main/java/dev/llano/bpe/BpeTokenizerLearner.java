package dev.llano.bpe;

import com.google.common.collect.Sets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Learns a {@link BpeTokenizer} from a stream of sentence pairs. Memory is bounded: past 600,000
 * distinct words in a language, the rarest are forgotten. Not thread-safe.
 */
public final class BpeTokenizerLearner {
  /** Known to every tokenizer, however small its corpus. */
  private static final String ALPHABET =
      "abcdefghijklmnopqrstuvwxyzáéíóúüñABCDEFGHIJKLMNOPQRSTUVWXYZÁÉÍÓÚÜÑ0123456789.,:;¿?¡!\"'()-%";

  private final Moses sourceRules;
  private final Side source = new Side();
  private final Side target = new Side();

  /** Creates a learner for Spanish and English that has seen no text. */
  public BpeTokenizerLearner() {
    this(Moses.SPANISH);
  }

  /** Creates a learner whose tokenizer splits source text by these rules. */
  public BpeTokenizerLearner(Moses sourceRules) {
    this.sourceRules = sourceRules;
  }

  /** Counts the words of a sentence and its translation, from {@link Moses#tokenize}. */
  public void add(List<String> sourceTokens, List<String> targetTokens) {
    source.add(sourceTokens);
    target.add(targetTokens);
  }

  /** Learns merges from both languages together, after truecasing. */
  public BpeCodes learnCodes(int merges) {
    Map<String, Long> both = source.words(source.truecaser());
    target.words(target.truecaser()).forEach((word, count) -> both.merge(word, count, Long::sum));
    return BpeCodes.learn(both, merges);
  }

  /**
   * Builds the tokenizer.
   *
   * @param minCount a piece seen fewer times than this in a language is split further in that
   *     language; 1 keeps every piece
   */
  public BpeTokenizer learn(BpeCodes codes, int minCount) {
    Truecaser sourceCase = source.truecaser();
    Truecaser targetCase = target.truecaser();
    Set<String> sourcePieces = pieces(source.words(sourceCase), codes, minCount);
    Set<String> targetPieces = pieces(target.words(targetCase), codes, minCount);
    return new BpeTokenizer(
        new BpeTokenizer.Parts(
            sourceRules,
            codes,
            sourceCase,
            targetCase,
            sorted(Sets.intersection(sourcePieces, targetPieces)),
            sorted(Sets.difference(targetPieces, sourcePieces)),
            sorted(Sets.difference(sourcePieces, targetPieces))));
  }

  private static Set<String> pieces(Map<String, Long> words, BpeCodes codes, int minCount) {
    Map<String, Long> counts = new HashMap<>();
    words.forEach(
        (word, count) -> codes.segment(word).forEach(p -> counts.merge(p, count, Long::sum)));
    counts.values().removeIf(count -> count < minCount);
    Set<String> pieces = new HashSet<>(counts.keySet());
    Set<Integer> alphabet = new HashSet<>();
    ALPHABET.codePoints().forEach(alphabet::add);
    words.keySet().forEach(word -> word.codePoints().forEach(alphabet::add));
    for (int letter : alphabet) {
      // Every character is kept, so that any word made of them can be spelt.
      pieces.add(Character.toString(letter));
      if (Character.isLetterOrDigit(letter) || ".,'-`".indexOf(letter) >= 0) {
        pieces.add(Character.toString(letter) + BpeCodes.JOINER);
      }
    }
    return pieces;
  }

  private static List<String> sorted(Set<String> pieces) {
    return pieces.stream().sorted().toList();
  }

  private static final class Side {
    private final WordCounts firstWords = new WordCounts(150_000);
    private final WordCounts otherWords = new WordCounts(600_000);

    void add(List<String> tokens) {
      boolean[] first = Truecaser.firstWords(tokens);
      for (int i = 0; i < first.length; i++) {
        (first[i] ? firstWords : otherWords).add(tokens.get(i));
      }
    }

    Truecaser truecaser() {
      return Truecaser.learn(otherWords.toMap());
    }

    Map<String, Long> words(Truecaser truecaser) {
      Map<String, Long> words = otherWords.toMap();
      firstWords.forEach((word, count) -> words.merge(truecaser.usualForm(word), count, Long::sum));
      return words;
    }
  }
}
