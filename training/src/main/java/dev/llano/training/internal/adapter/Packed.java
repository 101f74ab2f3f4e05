package dev.llano.training.internal.adapter;

import com.google.common.primitives.Ints;
import dev.llano.training.internal.tensor.Backend;
import java.util.Arrays;
import java.util.List;
import org.bytedeco.pytorch.Tensor;

/**
 * Sentences laid end to end, so that linear layers spend nothing on padding. Attention alone needs
 * them as a padded grid.
 */
final class Packed {
  private static final float HIDDEN = -1e9f;

  private final int sentences;
  private final int longest;
  private final int[] tokens;
  private final Tensor rowOfCell;
  private final Tensor cellOfRow;
  private final Tensor padding;

  Packed(Backend backend, List<int[]> all) {
    sentences = all.size();
    longest = all.stream().mapToInt(sentence -> sentence.length).max().orElseThrow();
    tokens = Ints.concat(all.toArray(int[][]::new));
    int[] rows = new int[sentences * longest];
    int[] cells = new int[tokens.length];
    float[] bias = new float[rows.length];
    Arrays.fill(bias, HIDDEN);
    int row = 0;
    for (int sentence = 0; sentence < sentences; sentence++) {
      for (int place = 0; place < all.get(sentence).length; place++) {
        int cell = sentence * longest + place;
        bias[cell] = 0;
        cells[row] = cell;
        rows[cell] = row++;
      }
    }
    rowOfCell = backend.indices(rows).torch();
    cellOfRow = backend.indices(cells).torch();
    padding = backend.zeros(sentences, 1, 1, longest).set(bias).torch();
  }

  int longest() {
    return longest;
  }

  int[] tokens() {
    return tokens;
  }

  /** Returns the bias that hides padded keys, [sentences, 1, 1, longest]. */
  Tensor padding() {
    return padding;
  }

  /** [tokens, inner] to [sentences, heads, longest, inner / heads]. */
  Tensor toHeads(Tensor rows, int heads) {
    return rows.index_select(0, rowOfCell).view(sentences, longest, heads, -1).transpose(1, 2);
  }

  /** The inverse of {@link #toHeads}. */
  Tensor fromHeads(Tensor grid) {
    return grid.transpose(1, 2).reshape((long) sentences * longest, -1).index_select(0, cellOfRow);
  }
}
