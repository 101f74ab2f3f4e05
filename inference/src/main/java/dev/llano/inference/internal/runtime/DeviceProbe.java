package dev.llano.inference.internal.runtime;

import static dev.llano.inference.internal.graph.ElementType.FLOAT;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtProvider;
import dev.llano.inference.internal.graph.Graph;
import java.lang.System.Logger.Level;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Whether a provider really computes. ONNX Runtime accepts CUDA without cuDNN, and looks for that
 * only at the first operator that needs it. So the probe runs what the models' graphs run: a
 * product, which needs cuBLAS, and reductions of the kinds that need cuDNN.
 */
final class DeviceProbe {
  private static final System.Logger LOG = System.getLogger("dev.llano");

  private final @Nullable InferenceException failure;
  private final boolean gpuJar;
  private final AtomicBoolean logged = new AtomicBoolean();

  DeviceProbe(@Nullable InferenceException failure, boolean gpuJar) {
    this.failure = failure;
    this.gpuJar = gpuJar;
  }

  static DeviceProbe of(Provider provider) {
    boolean gpuJar = OrtEnvironment.getAvailableProviders().contains(OrtProvider.CUDA);
    if (provider == Provider.CUDA && !gpuJar) {
      return new DeviceProbe(new InferenceException("this is ONNX Runtime's CPU jar", null), false);
    }
    try {
      run(provider);
      return new DeviceProbe(null, gpuJar);
    } catch (InferenceException e) {
      return new DeviceProbe(e, gpuJar);
    }
  }

  /** Why the provider cannot be used; null if it can. */
  @Nullable InferenceException failure() {
    return failure;
  }

  /** Says once why the CPU is used. Only someone who chose the GPU jar is warned. */
  void logFallback() {
    if (failure != null && !logged.getAndSet(true)) {
      LOG.log(
          gpuJar ? Level.WARNING : Level.DEBUG,
          "Running on the CPU, as CUDA is not available: {0}",
          failure.getMessage());
    }
  }

  private static void run(Provider provider) {
    Graph graph = new Graph();
    String x = graph.input("x", FLOAT, 2, 2, 2);
    Map<String, Integer> dropAxis = Map.of("keepdims", 0);
    String means = graph.op("ReduceMean", dropAxis, graph.op("MatMul", x, x), graph.indices(1));
    graph.output("y", graph.op("ReduceMax", dropAxis, means, graph.indices(1)), 2);
    float[] found = new float[2];
    try (Session session = Session.of("a trial graph", graph.toBytes(), provider);
        Values inputs = new Values().put("x", new float[] {1, 2, 3, 4, 5, 6, 7, 8}, 2, 2, 2);
        Values outputs = session.run(inputs.asMap())) {
      outputs.get("y").getFloatBuffer().get(found);
    }
    if (!Arrays.equals(found, new float[] {16, 92})) {
      throw new InferenceException("a trial graph gave " + Arrays.toString(found), null);
    }
  }
}
