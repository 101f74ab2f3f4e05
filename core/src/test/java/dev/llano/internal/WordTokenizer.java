package dev.llano.internal;

import dev.llano.bpe.Tokenizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes each word and each mark one piece, and learns them as it meets them. */
public final class WordTokenizer implements Tokenizer {
  public static final int END = 1;

  private static final Pattern PIECE = Pattern.compile(" ?(?:[\\p{L}\\d]+|\\S)");

  private final List<String> pieces = new ArrayList<>(List.of("<unk>", "</s>"));

  @Override
  public int[] encode(String text) {
    return PIECE.matcher(" " + text).results().mapToInt(found -> id(found.group())).toArray();
  }

  @Override
  public String decode(int[] ids) {
    return Arrays.stream(ids)
        .mapToObj(this::piece)
        .collect(Collectors.joining())
        .replace('▁', ' ')
        .strip();
  }

  @Override
  public String piece(int id) {
    return pieces.get(id);
  }

  @Override
  public int size() {
    return pieces.size();
  }

  @Override
  public int unknownId() {
    return 0;
  }

  @Override
  public void close() {}

  private int id(String written) {
    String piece = written.replace(' ', '▁');
    if (!pieces.contains(piece)) {
      pieces.add(piece);
    }
    return pieces.indexOf(piece);
  }
}
