package dev.llano.inference.internal.graph;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * An ONNX graph being written, for operator set 20. A value is known by its name. The numbers given
 * to {@link Message} are the field numbers of {@code onnx.proto}.
 */
public final class Graph {
  /** Put before an operator's name to choose one of ONNX Runtime's own. */
  public static final String CONTRIB = "com.microsoft.";

  private static final int IR_VERSION = 9;
  private static final int OPERATOR_SET = 20;

  private final Message graph = new Message().text(2, "llano");
  private final Map<WeightFile.Span, String> stored = new HashMap<>();
  private int values;

  /** Declares an input. A dimension is a number, or a name if it varies. */
  public String input(String name, ElementType type, Object... dimensions) {
    graph.message(11, valueInfo(name, type, dimensions));
    return name;
  }

  /** Makes a value an output of floats, under a name of its own. */
  public void output(String name, String value, Object... dimensions) {
    node("Identity", Map.of(), List.of(name), value);
    graph.message(12, valueInfo(name, ElementType.FLOAT, dimensions));
  }

  /** Adds an operator and returns its first output. */
  public String op(String type, String... inputs) {
    return op(type, Map.of(), inputs);
  }

  /** Adds an operator whose attributes are integers, floats, strings or lists of integers. */
  public String op(String type, Map<String, ?> attributes, String... inputs) {
    return ops(type, attributes, 1, inputs).get(0);
  }

  /** Adds an operator and returns its first {@code count} outputs. */
  public List<String> ops(String type, Map<String, ?> attributes, int count, String... inputs) {
    List<String> outputs = Stream.generate(this::fresh).limit(count).toList();
    node(type, attributes, outputs, inputs);
    return outputs;
  }

  /** Adds a scalar float. */
  public String scalar(float value) {
    return floats(new float[] {value});
  }

  /** Adds a scalar 64-bit integer. */
  public String index(long value) {
    return constant(ElementType.INT64, bytes(value));
  }

  /** Adds a vector of 64-bit integers, such as a shape or a list of axes. */
  public String indices(long... values) {
    return constant(ElementType.INT64, bytes(values), values.length);
  }

  /** Adds a tensor of floats, kept inside the graph. */
  public String floats(float[] values, long... shape) {
    byte[] bytes = new byte[values.length * Float.BYTES];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().put(values);
    return constant(ElementType.FLOAT, bytes, shape);
  }

  /** Adds a tensor of little-endian bytes, kept inside the graph. */
  public String constant(ElementType type, byte[] bytes, long... shape) {
    String name = fresh();
    graph.message(5, tensor(name, type, shape).bytes(9, bytes));
    return name;
  }

  /** Adds a tensor that lies in a {@link WeightFile}. */
  public String stored(WeightFile.Span span, ElementType type, long... shape) {
    return stored.computeIfAbsent(
        span,
        unused -> {
          String name = fresh();
          graph.message(
              5,
              tensor(name, type, shape)
                  .message(13, entry("location", span.file()))
                  .message(13, entry("offset", Long.toString(span.offset())))
                  .message(13, entry("length", Long.toString(span.length())))
                  .integer(14, 1));
          return name;
        });
  }

  /** Returns the contents of the {@code .onnx} file. */
  public byte[] toBytes() {
    return new Message()
        .integer(1, IR_VERSION)
        .text(2, "llano")
        .message(7, graph)
        .message(8, new Message().text(1, "").integer(2, OPERATOR_SET))
        .message(8, new Message().text(1, "com.microsoft").integer(2, 1))
        .toBytes();
  }

  private void node(String type, Map<String, ?> attributes, List<String> outputs, String... inputs) {
    Message node = new Message();
    for (String input : inputs) {
      node.text(1, input);
    }
    outputs.forEach(output -> node.text(2, output));
    node.text(3, outputs.get(0));
    if (type.startsWith(CONTRIB)) {
      node.text(4, type.substring(CONTRIB.length())).text(7, "com.microsoft");
    } else {
      node.text(4, type);
    }
    new TreeMap<>(attributes).forEach((name, value) -> node.message(5, attribute(name, value)));
    graph.message(1, node);
  }

  private static Message attribute(String name, Object value) {
    Message attribute = new Message().text(1, name);
    if (value instanceof Float real) {
      return attribute.real(2, real).integer(20, 1);
    }
    if (value instanceof Integer integer) {
      return attribute.integer(3, integer).integer(20, 2);
    }
    if (value instanceof String text) {
      return attribute.text(4, text).integer(20, 3);
    }
    ((List<?>) value).forEach(item -> attribute.integer(8, (Integer) item));
    return attribute.integer(20, 7);
  }

  private static Message valueInfo(String name, ElementType type, Object... dimensions) {
    Message shape = new Message();
    for (Object dimension : dimensions) {
      shape.message(
          1,
          dimension instanceof Number size
              ? new Message().integer(1, size.longValue())
              : new Message().text(2, dimension.toString()));
    }
    Message tensorType = new Message().integer(1, type.code()).message(2, shape);
    return new Message().text(1, name).message(2, new Message().message(1, tensorType));
  }

  private static Message tensor(String name, ElementType type, long... shape) {
    Message tensor = new Message();
    for (long size : shape) {
      tensor.integer(1, size);
    }
    return tensor.integer(2, type.code()).text(8, name);
  }

  private static Message entry(String key, String value) {
    return new Message().text(1, key).text(2, value);
  }

  private static byte[] bytes(long... values) {
    byte[] bytes = new byte[values.length * Long.BYTES];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().put(values);
    return bytes;
  }

  private String fresh() {
    return "v" + values++;
  }
}
