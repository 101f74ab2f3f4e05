package dev.llano.inference.internal.runtime;

import static java.util.Objects.requireNonNull;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.TensorInfo;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;

/** One loaded graph. Many threads may run it at once. */
final class Session implements AutoCloseable {
  private final String name;
  private final OrtSession session;
  private final Map<String, long[]> inputShapes = new LinkedHashMap<>();

  private Session(String name, OrtSession session) throws OrtException {
    this.name = name;
    this.session = session;
    session
        .getInputInfo()
        .forEach((input, info) -> inputShapes.put(input, ((TensorInfo) info.getInfo()).getShape()));
  }

  static Session load(Path file, Provider provider, int cores) {
    try (OrtSession.SessionOptions options = provider.options(cores)) {
      String path = file.toString();
      return new Session(path, Provider.environment().createSession(path, options));
    } catch (OrtException e) {
      throw new InferenceException("Cannot load " + file + ": " + e.getMessage(), e);
    }
  }

  static Session of(String name, byte[] graph, Provider provider) {
    try (OrtSession.SessionOptions options = provider.options(1)) {
      return new Session(name, Provider.environment().createSession(graph, options));
    } catch (OrtException e) {
      throw new InferenceException("Cannot load " + name + ": " + e.getMessage(), e);
    }
  }

  Set<String> inputs() {
    return inputShapes.keySet();
  }

  /** An input's shape, with -1 where it varies. */
  long[] shape(String input) {
    return requireNonNull(inputShapes.get(input), input).clone();
  }

  /** Runs the graph and returns all its outputs. */
  Values run(Map<String, OnnxTensor> inputs) {
    return run(inputs, Map.of());
  }

  /**
   * Runs the graph.
   *
   * @param inputs what the graph reads; names that it does not know are left out
   * @param pinned tensors that outputs are written into
   * @return the other outputs
   * @throws CancellationException if the thread has been interrupted
   */
  Values run(Map<String, OnnxTensor> inputs, Map<String, OnnxTensor> pinned) {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("Interrupted");
    }
    Map<String, OnnxTensor> known = new HashMap<>(inputs);
    known.keySet().retainAll(inputs());
    Set<String> wanted = new LinkedHashSet<>(session.getOutputNames());
    wanted.removeAll(pinned.keySet());
    try {
      // Closing the result would only close its tensors, and the caller takes those over.
      OrtSession.Result result = session.run(known, wanted, pinned);
      Values outputs = new Values();
      wanted.forEach(output -> outputs.put(output, (OnnxTensor) result.get(output).orElseThrow()));
      return outputs;
    } catch (OrtException e) {
      throw new InferenceException("Running " + name + " failed: " + e.getMessage(), e);
    }
  }

  @Override
  public void close() {
    try {
      session.close();
    } catch (OrtException e) {
      throw new InferenceException("Cannot close " + name + ": " + e.getMessage(), e);
    }
  }
}
