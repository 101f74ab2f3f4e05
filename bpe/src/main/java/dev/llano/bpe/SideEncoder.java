package dev.llano.bpe;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Turns one language's tokens into ids, using only the pieces that language was seen to have. */
final class SideEncoder {
  private static final int CACHED_WORDS = 200_000;

  private final Truecaser truecaser;
  private final BpeCodes codes;
  private final Map<String, Integer> ids;
  private final Map<String, int[]> cache = new ConcurrentHashMap<>();

  SideEncoder(Truecaser truecaser, BpeCodes codes, Map<String, Integer> ids) {
    this.truecaser = truecaser;
    this.codes = codes;
    this.ids = ids;
  }

  int[] encode(List<String> tokens) {
    int[] all = new int[2 * tokens.size()];
    int length = 0;
    for (String word : truecaser.truecase(tokens)) {
      int[] pieces = encode(word);
      if (length + pieces.length > all.length) {
        all = Arrays.copyOf(all, 2 * (length + pieces.length));
      }
      System.arraycopy(pieces, 0, all, length, pieces.length);
      length += pieces.length;
    }
    return Arrays.copyOf(all, length);
  }

  private int[] encode(String word) {
    int[] pieces = cache.get(word);
    if (pieces == null) {
      pieces =
          codes.segment(word, ids::containsKey).stream()
              .mapToInt(piece -> ids.getOrDefault(piece, BpeTokenizer.UNKNOWN))
              .toArray();
      if (cache.size() >= CACHED_WORDS) {
        cache.clear();
      }
      cache.put(word, pieces);
    }
    return pieces;
  }
}
