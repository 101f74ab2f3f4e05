package dev.llano.inference.internal.runtime;

import static java.util.Objects.requireNonNull;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtException;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.LinkedHashMap;
import java.util.Map;

/** Named tensors, which this object owns and frees. */
final class Values implements AutoCloseable {
  private final Map<String, OnnxTensor> tensors = new LinkedHashMap<>();

  /** Takes a tensor over, and frees the one that had its name. */
  Values put(String name, OnnxTensor tensor) {
    OnnxTensor old = tensors.put(name, tensor);
    if (old != null) {
      old.close();
    }
    return this;
  }

  Values put(String name, long[] values, long... shape) {
    try {
      return put(
          name, OnnxTensor.createTensor(Provider.environment(), LongBuffer.wrap(values), shape));
    } catch (OrtException e) {
      throw failure(name, e);
    }
  }

  Values put(String name, float[] values, long... shape) {
    return put(name, FloatBuffer.wrap(values), shape);
  }

  /** Adds a tensor; a direct buffer is shared with it, and any other is copied. */
  Values put(String name, FloatBuffer values, long... shape) {
    try {
      return put(name, OnnxTensor.createTensor(Provider.environment(), values, shape));
    } catch (OrtException e) {
      throw failure(name, e);
    }
  }

  OnnxTensor get(String name) {
    return requireNonNull(tensors.get(name), name);
  }

  /** The tensors by name. They stay this object's. */
  Map<String, OnnxTensor> asMap() {
    return tensors;
  }

  @Override
  public void close() {
    tensors.values().forEach(OnnxTensor::close);
    tensors.clear();
  }

  private static InferenceException failure(String name, OrtException cause) {
    return new InferenceException("Cannot make " + name + ": " + cause.getMessage(), cause);
  }
}
