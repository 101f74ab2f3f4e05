package dev.llano.inference.internal.graph;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An ONNX graph being written, for operator set 20. A value is known by its name. The numbers given
 * to {@link Message} are the field numbers of {@code onnx.proto}.
 *
 * <p>Graphs are run as they are written, with ONNX Runtime's optimiser off.
 */
public final class Graph {
  /** Put before an operator's name to choose one of ONNX Runtime's own. */
  public static final String CONTRIB = "com.microsoft.";

  /** Given in place of a tensor's dimensions, allows any number of them. */
  public static final String ANY_RANK = "...";

  private static final int IR_VERSION = 9;
  private static final int OPERATOR_SET = 20;

  private final Names names;
  private final Contents contents;
  private final @Nullable Wiring wiring;

  /** Stands in for a graph's inputs and outputs, so that it can be written inside another. */
  public interface Wiring {
    /** Returns the value that takes an input's place. */
    String input(String name, ElementType type, Object... dimensions);

    /** Receives what would have been an output. */
    void output(String name, String value);
  }

  private record Node(
      String type, Map<String, ?> attributes, List<String> inputs, List<String> outputs) {}

  /** What a graph shares with the bodies of its loops. */
  private static final class Names {
    final List<Message> tensors = new ArrayList<>();
    final Map<List<?>, String> constants = new HashMap<>();
    final Map<String, String> outputs = new HashMap<>();
    final Map<String, String> hiddenShapes = new HashMap<>();
    boolean hidesShapes;
    int count;

    String written(String value) {
      return outputs.getOrDefault(value, value);
    }
  }

  private static final class Contents {
    final List<Message> inputs = new ArrayList<>();
    final List<Message> outputs = new ArrayList<>();
    final List<Node> nodes = new ArrayList<>();
  }

  /** Starts an empty graph. */
  public Graph() {
    this(new Names(), new Contents(), null);
  }

  private Graph(Names names, Contents contents, @Nullable Wiring wiring) {
    this.names = names;
    this.contents = contents;
    this.wiring = wiring;
  }

  /**
   * Starts a graph, without loops, whose {@link #reshape} hides its result's shape from ONNX
   * Runtime. Its planner otherwise compares every pair of shapes, which triples the time to load.
   */
  public static Graph withHiddenShapes() {
    Graph graph = new Graph();
    graph.names.hidesShapes = true;
    return graph;
  }

  /** Starts the body of a loop, which sees this graph's values. Give it as an attribute. */
  Graph body() {
    return new Graph(names, new Contents(), null);
  }

  /** Returns a view that adds its operators to this graph, and has no ports of its own. */
  public Graph wiredTo(Wiring wiring) {
    return new Graph(names, contents, wiring);
  }

  /** Declares an input. A dimension is a number, or a name if it varies. */
  public String input(String name, ElementType type, Object... dimensions) {
    if (wiring != null) {
      return wiring.input(name, type, dimensions);
    }
    contents.inputs.add(valueInfo(name, type, dimensions));
    return name;
  }

  /** Makes a value an output of floats, under a name of its own. */
  public void output(String name, String value, Object... dimensions) {
    output(name, ElementType.FLOAT, value, dimensions);
  }

  /** Makes a value an output. Its operator writes straight into the caller's tensor. */
  public void output(String name, ElementType type, String value, Object... dimensions) {
    if (wiring != null) {
      wiring.output(name, value);
      return;
    }
    boolean free =
        !names.outputs.containsKey(value)
            && contents.nodes.stream().anyMatch(node -> node.outputs().contains(value));
    names.outputs.put(free ? value : op("Identity", value), name);
    contents.outputs.add(valueInfo(name, type, dimensions));
  }

  /** Adds an operator and returns its first output. */
  public String op(String type, String... inputs) {
    return op(type, Map.of(), inputs);
  }

  /** Adds an operator whose attributes are integers, floats, strings, integer lists or bodies. */
  public String op(String type, Map<String, ?> attributes, String... inputs) {
    return ops(type, attributes, 1, inputs).get(0);
  }

  /** Adds an operator and returns its first {@code count} outputs. */
  public List<String> ops(String type, Map<String, ?> attributes, int count, String... inputs) {
    List<String> outputs = Stream.generate(this::fresh).limit(count).toList();
    contents.nodes.add(new Node(type, attributes, List.of(inputs), outputs));
    return outputs;
  }

  /** Converts a value to another element type. */
  public String cast(String value, ElementType type) {
    return op("Cast", Map.of("to", type.code()), value);
  }

  /** Gives a value another shape, in which -1 stands for the rest and 0 for no change. */
  public String reshape(String value, long... shape) {
    String sizes = indices(shape);
    return op(
        "Reshape",
        value,
        names.hidesShapes ? names.hiddenShapes.computeIfAbsent(sizes, this::hidden) : sizes);
  }

  /** Shape inference gives up at a Squeeze whose axes are not a constant. */
  private String hidden(String value) {
    return op("Squeeze", unsqueeze(value, 0), op("Identity", indices(0)));
  }

  /** Adds axes of size 1 to a value. */
  public String unsqueeze(String value, long... axes) {
    return op("Unsqueeze", value, indices(axes));
  }

  /** Joins values along an axis. */
  public String concat(int axis, String... values) {
    return op("Concat", Map.of("axis", axis), values);
  }

  /** Returns the size of one of a value's axes, as a scalar. */
  public String size(String value, int axis) {
    return op("Gather", op("Shape", value), index(axis));
  }

  /** Joins scalar sizes into a shape. */
  public String shape(String... sizes) {
    return concat(0, Stream.of(sizes).map(size -> unsqueeze(size, 0)).toArray(String[]::new));
  }

  /** Returns the integers from 0 up to a scalar. */
  public String range(String end) {
    return op("Range", index(0), end, index(1));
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
    return tensor(
        List.of(type, ByteBuffer.wrap(bytes), Arrays.toString(shape)),
        name -> header(name, type, shape).bytes(9, bytes));
  }

  /** Adds a tensor that lies in a {@link WeightFile}. */
  public String stored(WeightFile.Span span, ElementType type, long... shape) {
    return tensor(
        List.of(span),
        name ->
            header(name, type, shape)
                .message(13, entry("location", span.file()))
                .message(13, entry("offset", Long.toString(span.offset())))
                .message(13, entry("length", Long.toString(span.length())))
                .integer(14, 1));
  }

  /** Returns the contents of the {@code .onnx} file. */
  public byte[] toBytes() {
    Message graph = message();
    names.tensors.forEach(tensor -> graph.message(5, tensor));
    return new Message()
        .integer(1, IR_VERSION)
        .text(2, "llano")
        .message(7, graph)
        .message(8, new Message().text(1, "").integer(2, OPERATOR_SET))
        .message(8, new Message().text(1, "com.microsoft").integer(2, 1))
        .toBytes();
  }

  private String tensor(List<?> key, Function<String, Message> writer) {
    return names.constants.computeIfAbsent(
        key,
        unused -> {
          String name = fresh();
          names.tensors.add(writer.apply(name));
          return name;
        });
  }

  private Message message() {
    Message graph = new Message().text(2, "llano");
    contents.nodes.forEach(node -> graph.message(1, message(node)));
    contents.inputs.forEach(input -> graph.message(11, input));
    contents.outputs.forEach(output -> graph.message(12, output));
    return graph;
  }

  private Message message(Node node) {
    Message message = new Message();
    node.inputs().forEach(input -> message.text(1, names.written(input)));
    node.outputs().forEach(output -> message.text(2, names.written(output)));
    message.text(3, node.outputs().get(0));
    if (node.type().startsWith(CONTRIB)) {
      message.text(4, node.type().substring(CONTRIB.length())).text(7, "com.microsoft");
    } else {
      message.text(4, node.type());
    }
    new TreeMap<>(node.attributes())
        .forEach((name, value) -> message.message(5, attribute(name, value)));
    return message;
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
    if (value instanceof Graph body) {
      return attribute.message(6, body.message()).integer(20, 5);
    }
    ((List<?>) value).forEach(item -> attribute.integer(8, (Integer) item));
    return attribute.integer(20, 7);
  }

  private static Message valueInfo(String name, ElementType type, Object... dimensions) {
    Message tensorType = new Message().integer(1, type.code());
    if (!Arrays.asList(dimensions).contains(ANY_RANK)) {
      Message shape = new Message();
      for (Object dimension : dimensions) {
        shape.message(
            1,
            dimension instanceof Number size
                ? new Message().integer(1, size.longValue())
                : new Message().text(2, dimension.toString()));
      }
      tensorType.message(2, shape);
    }
    return new Message().text(1, name).message(2, new Message().message(1, tensorType));
  }

  private static Message header(String name, ElementType type, long... shape) {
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
    return "v" + names.count++;
  }
}
