package dev.llano.training.internal.adapter;

import dev.llano.inference.internal.importer.Adapter;
import dev.llano.inference.internal.importer.Tensors;
import dev.llano.training.internal.data.Batch;
import dev.llano.training.internal.data.Example;
import dev.llano.training.internal.loop.Model;
import dev.llano.training.internal.tensor.Backend;
import dev.llano.training.internal.tensor.Parameters;
import dev.llano.training.internal.tensor.Scope;
import java.util.List;
import java.util.Map;
import org.bytedeco.pytorch.Tensor;

/** A frozen T5 with an adapter that learns. It lives until the caller's {@link Scope} ends. */
public final class AdapterModel implements Model {
  /** A pass keeps megabytes for each token, so a larger batch takes several. */
  static final int TOKENS_A_PASS = 1200;

  private final Backend backend;
  private final T5Shape shape;
  private final FrozenWeights base;
  private final LowRankWeights weights;

  /** Loads a checkpoint's tensors, with an adapter that changes nothing yet. */
  public AdapterModel(
      Backend backend, T5Shape shape, Tensors checkpoint, int hintFormat, long seed) {
    this.backend = backend;
    this.shape = shape;
    base = new FrozenWeights(backend, shape, checkpoint);
    weights = new LowRankWeights(backend, shape, base, hintFormat, seed);
  }

  /** Goes on from an adapter of the same base. */
  public void startFrom(Adapter adapter) {
    weights.set(adapter);
  }

  /** Returns the adapter's matrices as they are now. */
  public Map<String, Adapter.Matrix> matrices() {
    return weights.toMatrices();
  }

  @Override
  public Parameters parameters() {
    return weights.parameters();
  }

  @Override
  public double addGradient(Batch batch) {
    return batch.inPasses(TOKENS_A_PASS).stream().mapToDouble(this::learn).sum();
  }

  @Override
  public double loss(Batch batch) {
    return batch.inPasses(TOKENS_A_PASS).stream().mapToDouble(this::score).sum();
  }

  private double learn(List<Example> examples) {
    try (Scope scope = new Scope()) {
      Map<String, Tensor> leaves = weights.forPass(true);
      Tensor loss = new T5Pass(backend, shape, base, leaves).loss(examples);
      loss.backward();
      weights.collect(leaves);
      return loss.item_double();
    }
  }

  private double score(List<Example> examples) {
    try (Scope scope = new Scope()) {
      return new T5Pass(backend, shape, base, weights.forPass(false)).loss(examples).item_double();
    }
  }
}
