package dev.llano.inference.internal.runtime;

import dev.llano.inference.internal.search.Prefix;
import java.util.List;
import java.util.stream.IntStream;

/** Where each prefix of one step lies: its place in the [S, Q] grid, and its row of predictions. */
final class Layout {
  /** ONNX Runtime sums a product of one row in another order than any larger one. */
  private static final int LEAST_WIDTH = 2;

  private final int[] seats;
  private final int seatCount;
  private final int width;
  private final boolean packed;
  private final int[] firstRows;

  private Layout(List<List<Prefix>> prefixes, int[] seats, int seatCount, boolean packed) {
    this.seats = seats;
    this.seatCount = seatCount;
    this.width = prefixes.stream().mapToInt(List::size).reduce(LEAST_WIDTH, Math::max);
    this.packed = packed;
    this.firstRows = new int[seats.length + 1];
    for (int s = 0; s < seats.length; s++) {
      firstRows[s + 1] = firstRows[s] + (packed ? prefixes.get(s).size() : width);
    }
  }

  /** Only places that hold a prefix have a row. Each sentence has a seat, in rising order. */
  static Layout packed(List<List<Prefix>> prefixes, int[] seats, int seatCount) {
    return new Layout(prefixes, seats, seatCount, true);
  }

  /** Every place has a row. */
  static Layout padded(List<List<Prefix>> prefixes) {
    return new Layout(
        prefixes, IntStream.range(0, prefixes.size()).toArray(), prefixes.size(), false);
  }

  int seatCount() {
    return seatCount;
  }

  int width() {
    return width;
  }

  int rows() {
    return firstRows[seats.length];
  }

  int place(int sentence, int prefix) {
    return seats[sentence] * width + prefix;
  }

  int row(int sentence, int prefix) {
    return firstRows[sentence] + prefix;
  }

  long[] predictionShape(int vocabulary) {
    return packed ? new long[] {rows(), vocabulary} : new long[] {seatCount, width, vocabulary};
  }
}
