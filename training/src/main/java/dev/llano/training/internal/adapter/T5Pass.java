package dev.llano.training.internal.adapter;

import static java.util.Objects.requireNonNull;

import dev.llano.inference.internal.importer.Adapter;
import dev.llano.inference.internal.importer.T5;
import dev.llano.training.internal.data.Example;
import dev.llano.training.internal.tensor.Backend;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.bytedeco.pytorch.DoubleOptional;
import org.bytedeco.pytorch.Scalar;
import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.TensorOptional;
import org.bytedeco.pytorch.global.torch;
import org.bytedeco.pytorch.global.torch.ScalarType;

/**
 * One forward pass of T5 with low-rank changes. A source token is its id plus the vocabulary's size
 * times its mark.
 *
 * @param adapter the adapter's matrices, by name
 */
record T5Pass(Backend backend, T5Shape shape, FrozenWeights base, Map<String, Tensor> adapter) {
  private static final long SUM = 2;
  private static final long NO_ID = -100;

  /** Returns the negative log-likelihood of the targets, summed. */
  Tensor loss(List<Example> examples) {
    Packed sources = new Packed(backend, examples.stream().map(Example::source).toList());
    Packed inputs = new Packed(backend, examples.stream().map(e -> shifted(e.target())).toList());
    int[] targets = examples.stream().flatMapToInt(e -> Arrays.stream(e.target())).toArray();
    Tensor states = decode(inputs, sources, encode(sources)); // [target tokens, width]
    Tensor logits = widened(torch.linear(narrowed(states), base.get(T5Shape.HEAD)));
    return torch.cross_entropy_loss(logits, indices(targets), new TensorOptional(), SUM, NO_ID, 0);
  }

  private Tensor encode(Packed sources) {
    int size = shape.vocabulary();
    int[] ids = Arrays.stream(sources.tokens()).map(token -> token % size).toArray();
    int[] marks = Arrays.stream(sources.tokens()).map(token -> token / size).toArray();
    Tensor x = embed(ids).add(learnt(Adapter.MARKS).index_select(0, indices(marks)));
    Tensor bias = positionBias("encoder", sources.longest()).add(sources.padding());
    for (int layer = 0; layer < shape.encoderLayers(); layer++) {
      x = x.add(selfAttention(x, T5Shape.part("encoder", layer, 0), sources, bias));
      x = x.add(feedForward(x, T5Shape.part("encoder", layer, 1)));
    }
    return norm(x, "encoder.final_layer_norm");
  }

  private Tensor decode(Packed inputs, Packed sources, Tensor encoded) {
    int length = inputs.longest();
    Tensor future = backend.zeros(length, length).torch().fill_(new Scalar(-1e9)).triu(1);
    Tensor bias = positionBias("decoder", length).add(future);
    Tensor x = embed(inputs.tokens());
    for (int layer = 0; layer < shape.decoderLayers(); layer++) {
      x = x.add(selfAttention(x, T5Shape.part("decoder", layer, 0), inputs, bias));
      String part = T5Shape.part("decoder", layer, 1);
      Tensor normed = norm(x, part + "layer_norm");
      x =
          x.add(
              attend(
                  part + "EncDecAttention.", normed, inputs, encoded, sources, sources.padding()));
      x = x.add(feedForward(x, T5Shape.part("decoder", layer, 2)));
    }
    return norm(x, "decoder.final_layer_norm");
  }

  private Tensor selfAttention(Tensor x, String part, Packed rows, Tensor bias) {
    Tensor normed = norm(x, part + "layer_norm");
    return attend(part + "SelfAttention.", normed, rows, normed, rows, bias);
  }

  private Tensor attend(
      String block, Tensor x, Packed askers, Tensor memory, Packed asked, Tensor bias) {
    Tensor queries = askers.toHeads(linear(x, block + "q"), shape.heads());
    Tensor keys = asked.toHeads(linear(memory, block + "k"), shape.heads());
    Tensor values = asked.toHeads(linear(memory, block + "v"), shape.heads());
    Tensor weights = queries.matmul(keys.transpose(2, 3)).add_(bias).softmax(-1); // [S, H, Q, K]
    return linear(askers.fromHeads(weights.matmul(values)), block + "o");
  }

  private Tensor feedForward(Tensor x, String part) {
    Tensor normed = norm(x, part + "layer_norm");
    String dense = part + "DenseReluDense.";
    Tensor gate = torch.gelu(linear(normed, dense + "wi_0"), "tanh");
    return linear(gate.mul(linear(normed, dense + "wi_1")), dense + "wo");
  }

  private Tensor linear(Tensor x, String name) {
    String weight = name + ".weight";
    Tensor input = narrowed(x);
    Tensor low = torch.linear(input, narrowed(learnt(weight + Adapter.DOWN))); // [tokens, rank]
    Tensor up = narrowed(learnt(weight + Adapter.UP));
    return widened(torch.linear(input, base.get(weight)).addmm_(low, up.t()));
  }

  private Tensor norm(Tensor x, String name) {
    return torch.rms_norm(
        x,
        new long[] {shape.width()},
        new TensorOptional(base.get(name + ".weight")),
        new DoubleOptional(shape.epsilon()));
  }

  /** Returns [heads, length, length]. */
  private Tensor positionBias(String side, int length) {
    boolean bothWays = side.equals("encoder");
    int[] buckets = new int[length * length];
    Arrays.setAll(
        buckets, i -> T5.bucket(i % length - i / length, bothWays, shape.buckets(), shape.reach()));
    return base.get(T5Shape.positions(side))
        .index_select(0, indices(buckets))
        .t()
        .reshape(shape.heads(), length, length);
  }

  private Tensor embed(int[] ids) {
    return base.get(T5Shape.EMBEDDINGS).index_select(0, indices(ids));
  }

  private int[] shifted(int[] target) {
    int[] inputs = new int[target.length];
    inputs[0] = shape.start();
    System.arraycopy(target, 0, inputs, 1, target.length - 1);
    return inputs;
  }

  private Tensor learnt(String name) {
    return requireNonNull(adapter.get(name), name);
  }

  private Tensor indices(int[] values) {
    return backend.indices(values).torch();
  }

  private Tensor narrowed(Tensor x) {
    return backend.isMixed() ? x.to(ScalarType.BFloat16) : x;
  }

  private Tensor widened(Tensor x) {
    return backend.isMixed() ? x.to(ScalarType.Float) : x;
  }
}
