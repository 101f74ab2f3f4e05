package dev.llano.training.internal.rnn;

import static dev.llano.inference.internal.graph.ElementType.FLOAT;
import static dev.llano.inference.internal.graph.ElementType.INT64;

import com.google.common.primitives.Floats;
import dev.llano.inference.internal.graph.Graph;
import dev.llano.inference.internal.graph.WeightFile;
import dev.llano.inference.internal.model.Ports;
import dev.llano.training.internal.tensor.Parameters.Parameter;
import dev.llano.training.internal.tensor.Tensor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Writes a model's ONNX graphs. A decoder's state is one vector: h and c of each layer in turn, and
 * then the fed output. In the shapes, S counts sentences, T source tokens and Q prefixes.
 */
final class OnnxExport {
  private static final String MEMORY = Ports.MEMORY + "source";
  private static final int INT32 = 6;
  private static final Map<String, Integer> LAST_AXIS = Map.of("axis", -1);

  private final RecurrentModel model;
  private final WeightFile weights;
  private final Map<Parameter, WeightFile.Span> spans = new HashMap<>();
  private final int width;
  private final int stateWidth;

  OnnxExport(RecurrentModel model, WeightFile weights) {
    this.model = model;
    this.weights = weights;
    width = model.config.width();
    stateWidth = (2 * model.config.layers() + 1) * width;
  }

  byte[] encoder() {
    Graph g = new Graph();
    String ids = g.input(Ports.SOURCE_IDS, INT64, "S", "T");
    String mask = g.input(Ports.SOURCE_MASK, FLOAT, "S", "T");
    String lengths =
        g.op(
            "Cast",
            Map.of("to", INT32),
            g.op("ReduceSum", Map.of("keepdims", 0), mask, g.indices(1)));
    String embedded = embed(g, model.encoder.embedding, ids); // [S, T, width]
    String x = transpose(g, embedded, 1, 0, 2);
    List<String> state = new ArrayList<>();
    for (EncoderLayer layer : model.encoder.layers) {
      List<Lstm> lstms = layer.directions;
      int hidden = lstms.get(0).width;
      String bias = stacked(g, lstms, lstm -> lstm.bias.value(), lstms.size(), 4L * hidden);
      List<String> outputs =
          g.ops(
              "LSTM",
              Map.of(
                  "hidden_size",
                  hidden,
                  "direction",
                  lstms.size() == 2 ? "bidirectional" : "forward"),
              3,
              x,
              stacked(
                  g,
                  lstms,
                  l -> l.input.weight().value().transposed(),
                  lstms.size(),
                  4L * hidden,
                  width),
              stacked(
                  g,
                  lstms,
                  l -> l.recurrent.weight().value().transposed(),
                  lstms.size(),
                  4L * hidden,
                  hidden),
              g.op("Concat", LAST_AXIS, bias, zerosLike(g, bias)),
              lengths);
      x = g.op("Reshape", transpose(g, outputs.get(0), 0, 2, 1, 3), g.indices(0, 0, width));
      for (String last : outputs.subList(1, 3)) { // [directions, S, hidden]
        state.add(g.op("Reshape", transpose(g, last, 1, 0, 2), g.indices(0, width)));
      }
    }
    state.add(zerosLike(g, state.get(0)));
    String memory = transpose(g, x, 1, 0, 2);
    if (model.encoder.shortcut) {
      memory = g.op("Add", memory, g.op("Mul", embedded, g.scalar((float) Encoder.SHORTCUT)));
    }
    g.output(MEMORY, memory, "S", "T", width);
    g.output(Ports.FIRST_STATE, concat(g, state), "S", stateWidth);
    return g.toBytes();
  }

  byte[] decoder(Decoder decoder) {
    Graph g = new Graph();
    String tokens = g.input(Ports.TOKENS, INT64, "S", "Q");
    String state = g.input(Ports.STATE, FLOAT, "S", "Q", stateWidth);
    String memory = g.input(MEMORY, FLOAT, "S", "T", width);
    String mask = g.input(Ports.SOURCE_MASK, FLOAT, "S", "T");
    List<String> next = new ArrayList<>();
    String h = embed(g, decoder.embedding, tokens); // [S, Q, width]
    for (Lstm lstm : decoder.layers) {
      String gates =
          g.op(
              "Add",
              times(g, h, lstm.input),
              times(g, part(g, state, next.size()), lstm.recurrent));
      gates = g.op("Add", gates, stored(g, lstm.bias));
      if (next.isEmpty()) {
        gates =
            g.op("Add", gates, times(g, part(g, state, 2L * decoder.layers.size()), decoder.feed));
      }
      String kept =
          g.op("Mul", g.op("Sigmoid", part(g, gates, 2)), part(g, state, next.size() + 1));
      String added =
          g.op("Mul", g.op("Sigmoid", part(g, gates, 0)), g.op("Tanh", part(g, gates, 3)));
      String c = g.op("Add", kept, added);
      h = g.op("Mul", g.op("Sigmoid", part(g, gates, 1)), g.op("Tanh", c));
      next.add(h);
      next.add(c);
    }
    Attention attention = decoder.attention;
    String query = g.op("MatMul", h, transpose(g, stored(g, attention.key.weight()), 1, 0));
    String padding = g.op("Mul", g.op("Sub", g.scalar(1), mask), g.scalar(Attention.EXCLUDED));
    String scores = g.op("MatMul", query, transpose(g, memory, 0, 2, 1)); // [S, Q, T]
    String a = g.op("Softmax", g.op("Add", scores, g.op("Unsqueeze", padding, g.indices(1))));
    String context = times(g, g.op("MatMul", a, memory), attention.context);
    String output = g.op("Tanh", g.op("Add", context, times(g, h, attention.query)));
    next.add(output);

    Generator generator = decoder.generator;
    float[] table = generator.weights().transposed().toFloats();
    String product =
        g.op("MatMul", output, g.stored(weights.append(table), FLOAT, width, generator.size()));
    String logits = g.op("Add", product, stored(g, generator.bias()));
    g.output(Ports.LOG_PROBABILITIES, g.op("LogSoftmax", logits), "S", "Q", generator.size());
    g.output(Ports.ATTENTION, a, "S", "Q", "T");
    g.output(Ports.NEXT + Ports.STATE, concat(g, next), "S", "Q", stateWidth);
    return g.toBytes();
  }

  private String embed(Graph g, Embedding embedding, String ids) {
    String rows = g.op("Gather", stored(g, embedding.table()), ids);
    return g.op("Mul", rows, g.scalar((float) embedding.scale()));
  }

  private String times(Graph g, String x, Linear linear) {
    return g.op("MatMul", x, stored(g, linear.weight()));
  }

  /** Returns one block, as wide as the model, of the last axis. */
  private String part(Graph g, String x, long block) {
    return g.op(
        "Slice", x, g.indices(block * width), g.indices((block + 1) * width), g.indices(-1));
  }

  private String stored(Graph g, Parameter parameter) {
    Tensor value = parameter.value();
    WeightFile.Span span = spans.computeIfAbsent(parameter, p -> weights.append(value.toFloats()));
    return g.stored(span, FLOAT, value.size(0), value.size(1));
  }

  private String stacked(Graph g, List<Lstm> lstms, Function<Lstm, Tensor> part, long... shape) {
    float[][] directions = lstms.stream().map(part).map(Tensor::toFloats).toArray(float[][]::new);
    return g.stored(weights.append(Floats.concat(directions)), FLOAT, shape);
  }

  private static String transpose(Graph g, String x, Integer... axes) {
    return g.op("Transpose", Map.of("perm", List.of(axes)), x);
  }

  private static String concat(Graph g, List<String> parts) {
    return g.op("Concat", LAST_AXIS, parts.toArray(String[]::new));
  }

  private static String zerosLike(Graph g, String x) {
    return g.op("ConstantOfShape", g.op("Shape", x));
  }
}
