package dev.llano.bpe;

import dev.llano.bpe.BpeCodes.Merge;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/**
 * Learns merges greedily: the commonest pair first and, as in subword-nmt, the later in the
 * alphabet on a tie.
 *
 * <p>Each pair lists the words that it occurs in, so a merge visits those alone. The queue is lazy:
 * a pair is queued when its count rises, and an entry that proves too high is put back corrected.
 */
final class MergeLearner {
  private static final class Pair {
    final int left;
    final int right;
    long count;
    boolean risen;
    int[] words = new int[2];
    int wordCount;

    Pair(int left, int right) {
      this.left = left;
      this.right = right;
    }

    void occursIn(int word) {
      if (wordCount > 0 && words[wordCount - 1] == word) {
        return;
      }
      if (wordCount == words.length) {
        words = Arrays.copyOf(words, 2 * wordCount);
      }
      words[wordCount++] = word;
    }
  }

  private record Entry(long count, Pair pair) {}

  private final List<String> symbols = new ArrayList<>();
  private final Map<String, Integer> symbolIds = new HashMap<>();
  private final Map<Long, Pair> pairs = new HashMap<>();
  private final List<Pair> risen = new ArrayList<>();
  private final PriorityQueue<Entry> queue = new PriorityQueue<>(this::bestFirst);
  private final int[][] words;
  private final long[] counts;

  MergeLearner(Map<String, Long> wordCounts) {
    words = new int[wordCounts.size()][];
    counts = new long[words.length];
    int index = 0;
    for (Map.Entry<String, Long> entry : wordCounts.entrySet()) {
      List<String> letters = BpeCodes.letters(entry.getKey(), false);
      int[] word = new int[letters.size()];
      words[index] = word;
      counts[index] = entry.getValue();
      for (int i = 0; i < word.length; i++) {
        word[i] = symbol(letters.get(i));
        if (i > 0) {
          gain(word[i - 1], word[i], index);
        }
      }
      index++;
    }
  }

  List<Merge> learn(int limit) {
    List<Merge> merges = new ArrayList<>();
    queueRisen();
    while (merges.size() < limit && !queue.isEmpty()) {
      Entry entry = queue.remove();
      Pair pair = entry.pair();
      if (entry.count() != pair.count) {
        offer(pair);
        continue;
      }
      Merge merge = new Merge(symbols.get(pair.left), symbols.get(pair.right));
      merges.add(merge);
      int joined = symbol(merge.left() + merge.right());
      for (int i = 0; i < pair.wordCount; i++) {
        merge(pair, joined, pair.words[i]);
      }
      pair.count = 0;
      queueRisen();
    }
    return merges;
  }

  private void merge(Pair pair, int joined, int index) {
    int[] word = words[index];
    int length = 0;
    int i = 0;
    while (i < word.length) {
      if (word[i] != pair.left || i + 1 == word.length || word[i + 1] != pair.right) {
        word[length++] = word[i++];
        continue;
      }
      if (length > 0) {
        pair(word[length - 1], pair.left).count -= counts[index];
        gain(word[length - 1], joined, index);
      }
      if (i + 2 < word.length) {
        pair(pair.right, word[i + 2]).count -= counts[index];
        gain(joined, word[i + 2], index);
      }
      word[length++] = joined;
      i += 2;
    }
    if (length < word.length) {
      words[index] = Arrays.copyOf(word, length);
    }
  }

  private void gain(int left, int right, int word) {
    Pair pair = pair(left, right);
    pair.count += counts[word];
    pair.occursIn(word);
    if (!pair.risen) {
      pair.risen = true;
      risen.add(pair);
    }
  }

  private void queueRisen() {
    for (Pair pair : risen) {
      pair.risen = false;
      offer(pair);
    }
    risen.clear();
  }

  private void offer(Pair pair) {
    if (pair.count >= 2) {
      queue.add(new Entry(pair.count, pair));
    }
  }

  private Pair pair(int left, int right) {
    // An odd multiplier is one to one, and keeps Long.hashCode from folding the ids onto each
    // other.
    Long key = (((long) left << 32) | right) * 0x9e3779b97f4a7c15L;
    Pair pair = pairs.get(key);
    if (pair == null) {
      pair = new Pair(left, right);
      pairs.put(key, pair);
    }
    return pair;
  }

  private int symbol(String text) {
    Integer id = symbolIds.get(text);
    if (id == null) {
      id = symbols.size();
      symbols.add(text);
      symbolIds.put(text, id);
    }
    return id;
  }

  private int bestFirst(Entry a, Entry b) {
    int order = Long.compare(b.count(), a.count());
    if (order == 0) {
      order = symbols.get(b.pair().left).compareTo(symbols.get(a.pair().left));
    }
    return order != 0 ? order : symbols.get(b.pair().right).compareTo(symbols.get(a.pair().right));
  }
}
