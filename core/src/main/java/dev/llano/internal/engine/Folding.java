package dev.llano.internal.engine;

import com.google.common.primitives.Ints;
import dev.llano.bpe.Tokenizer;
import dev.llano.internal.text.Word;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;

/**
 * Replaces the letters that a model's vocabulary lacks with plain ones.
 *
 * @param known whether the vocabulary has a character
 */
public record Folding(IntPredicate known) {
  /** Changes nothing. */
  public static final Folding NONE = new Folding(unused -> true);

  /** Every character of a text is asked about, so the answers up to this one are kept. */
  private static final int LAST_LATIN = 0x24F;

  /** Returns the folding for a tokenizer. */
  public static Folding of(Tokenizer tokenizer) {
    Map<Integer, Boolean> latin = new ConcurrentHashMap<>();
    return new Folding(
        codePoint ->
            codePoint <= LAST_LATIN
                ? latin.computeIfAbsent(codePoint, it -> knows(tokenizer, it))
                : knows(tokenizer, codePoint));
  }

  /** Whether a character comes out of a tokenizer as it went in. */
  public static boolean knows(Tokenizer tokenizer, int codePoint) {
    if (Character.isWhitespace(codePoint) || codePoint == 'º' || codePoint == 'ª') {
      return true; // The ordinal signs become letters, which is how they are read.
    }
    String character = Character.toString(codePoint);
    int[] ids = tokenizer.encode(character);
    return !Ints.contains(ids, tokenizer.unknownId())
        && tokenizer.decode(ids).equalsIgnoreCase(character);
  }

  /** Returns a text with each missing letter folded, where it has a plain form. */
  public String apply(String text) {
    StringBuilder folded = new StringBuilder();
    text.codePoints()
        .forEach(
            c -> {
              String same = Character.toString(c);
              boolean foldable = c >= 128 && (Character.isLetter(c) || Word.foldsSpecially(c));
              folded.append(foldable && !known.test(c) ? Word.folded(same) : same);
            });
    return folded.toString();
  }

  /** Whether a character is in the vocabulary, as it is or once folded. */
  public boolean carries(int codePoint) {
    return known.test(codePoint)
        || Word.foldsSpecially(codePoint)
        || (Character.UnicodeScript.of(codePoint) == Character.UnicodeScript.LATIN
            && apply(Character.toString(codePoint)).codePoints().allMatch(known));
  }
}
