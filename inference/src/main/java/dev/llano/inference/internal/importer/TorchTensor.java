package dev.llano.inference.internal.importer;

import static dev.llano.inference.internal.importer.Unpickler.as;

import dev.llano.inference.internal.importer.Unpickler.Call;
import dev.llano.inference.internal.importer.Unpickler.External;
import dev.llano.inference.internal.importer.Unpickler.Global;
import dev.llano.inference.internal.importer.Unpickler.Sequence;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.util.ArrayList;
import java.util.List;

/**
 * A pickled tensor: a view of a storage, which lies outside the pickle.
 *
 * @param storage the storage's key
 * @param type the storage's class, such as {@code torch.FloatStorage}
 * @param offset the view's first element
 * @param strides how many elements one step along each axis skips
 */
record TorchTensor(String storage, String type, long offset, List<Long> shape, List<Long> strides) {
  private static final Global TENSOR = new Global("torch._utils._rebuild_tensor_v2");
  private static final Global PARAMETER = new Global("torch._utils._rebuild_parameter");

  /** Reads the arguments of the call that would have rebuilt the tensor in Python. */
  static TorchTensor of(Call pickled) throws IOException {
    Call call =
        PARAMETER.equals(pickled.function())
            ? as(Call.class, items(pickled.arguments(), 1).get(0))
            : pickled;
    if (!TENSOR.equals(call.function())) {
      throw new StreamCorruptedException(
          "it asks Python to run "
              + as(Global.class, call.function()).name()
              + ", and Llano runs no pickled code");
    }
    List<Object> arguments = items(call.arguments(), 4);
    List<Object> id = items(as(External.class, arguments.get(0)).id(), 3);
    return new TorchTensor(
        as(String.class, id.get(2)),
        as(Global.class, id.get(1)).name(),
        count(arguments.get(1)),
        counts(arguments.get(2)),
        counts(arguments.get(3)));
  }

  /** The bytes in one of the storage's elements. */
  int width() throws IOException {
    return switch (type) {
      case "torch.DoubleStorage", "torch.LongStorage" -> 8;
      case "torch.FloatStorage", "torch.IntStorage" -> 4;
      case "torch.HalfStorage", "torch.BFloat16Storage", "torch.ShortStorage" -> 2;
      case "torch.BoolStorage", "torch.ByteStorage", "torch.CharStorage" -> 1;
      default -> throw new StreamCorruptedException("it holds an unknown kind of data, " + type);
    };
  }

  /** How many elements lie between the view's first and last, both included. */
  long extent() throws IOException {
    if (strides.size() != shape.size()) {
      throw new StreamCorruptedException("a tensor's shape and strides disagree");
    }
    long extent = 1;
    for (int axis = 0; axis < shape.size(); axis++) {
      extent =
          Math.min(
              1L << 40, extent + (shape.get(axis) - 1) * Math.min(strides.get(axis), 1L << 31));
    }
    return extent;
  }

  /** Puts the elements of the view's extent in row-major order. */
  float[] arrange(float[] extent) {
    long size = 1;
    boolean inOrder = true;
    for (int axis = shape.size() - 1; axis >= 0; axis--) {
      inOrder &= shape.get(axis) == 1 || strides.get(axis) == size;
      size *= shape.get(axis);
    }
    if (inOrder) {
      return extent;
    }
    float[] values = new float[Math.toIntExact(size)];
    for (int i = 0; i < values.length; i++) {
      long rest = i;
      long from = 0;
      for (int axis = shape.size() - 1; axis >= 0; axis--) {
        from += rest % shape.get(axis) * strides.get(axis);
        rest /= shape.get(axis);
      }
      values[i] = extent[(int) from];
    }
    return values;
  }

  private static List<Object> items(Object sequence, int atLeast) throws IOException {
    List<Object> items = as(Sequence.class, sequence).items();
    if (items.size() < atLeast) {
      throw new StreamCorruptedException("a tensor's description is incomplete");
    }
    return items;
  }

  private static List<Long> counts(Object sequence) throws IOException {
    List<Long> counts = new ArrayList<>();
    for (Object item : items(sequence, 0)) {
      counts.add(count(item));
    }
    return counts;
  }

  private static long count(Object value) throws IOException {
    long count = as(Long.class, value);
    if (count < 0 || count > 1L << 40) {
      throw new StreamCorruptedException("a tensor has a size or an offset of " + count);
    }
    return count;
  }
}
