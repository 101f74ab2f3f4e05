package dev.llano.inference.internal.importer;

import static dev.llano.inference.internal.graph.ElementType.FLOAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import com.google.common.primitives.Floats;
import dev.llano.inference.internal.graph.Graph;
import dev.llano.inference.internal.graph.WeightFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class Int8MatricesTest {
  private static final int WIDTH = 64;

  private record Matrix(List<Float> weights) implements Tensors {
    @Override
    public boolean contains(String name) {
      return true;
    }

    @Override
    public float[] read(String name, int... shape) {
      return Floats.toArray(weights);
    }

    @Override
    public void close() {}
  }

  @Test
  void theLargestInputsAndWeightsDoNotSaturate(@TempDir Path folder)
      throws IOException, OrtException {
    float[] weights = new float[3 * WIDTH];
    for (int i = 0; i < WIDTH; i++) {
      weights[i] = 1;
      weights[WIDTH + i] = -1;
      weights[2 * WIDTH + i] = i % 2 == 0 ? 1 : -0.5f;
    }
    float[] input = new float[WIDTH];
    Arrays.fill(input, 1);

    assertThat(product(input, weights, folder))
        .containsExactly(new float[] {64, -64, 16}, within(0.6f));
  }

  private static float[] product(float[] input, float[] weights, Path folder)
      throws IOException, OrtException {
    int out = weights.length / WIDTH;
    Graph graph = new Graph();
    try (WeightFile file = new WeightFile(folder.resolve("weights"))) {
      Matrices matrices =
          new Int8Matrices(graph, new Matrix(Floats.asList(weights)), new StoredWeights(file));
      String x = graph.input("x", FLOAT, 1, WIDTH);
      graph.output("y", matrices.multiply(x, "w", WIDTH, out, false), 1, out);
    }
    Path model = Files.write(folder.resolve("product.onnx"), graph.toBytes());
    OrtEnvironment runtime = OrtEnvironment.getEnvironment();
    try (OrtSession session = runtime.createSession(model.toString());
        OnnxTensor x = OnnxTensor.createTensor(runtime, new float[][] {input});
        OrtSession.Result result = session.run(Map.of("x", x))) {
      return ((float[][]) result.get(0).getValue())[0];
    }
  }
}
