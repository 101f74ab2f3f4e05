package dev.llano.inference.internal.runtime;

import ai.onnxruntime.OnnxTensor;
import dev.llano.inference.internal.model.Ports;
import dev.llano.inference.internal.search.Decoding;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;

/** A decoder graph together with the encoded sentences that it reads, whatever its architecture. */
final class Stepper implements AutoCloseable {
  private final Session decoder;
  private final Values copies = new Values();
  private final Rearranger rearranger;
  private final StepOutput output;
  private final Queue<StepOutput> spare;
  private Values memory;

  /**
   * Borrows the encoder's outputs and the source mask.
   *
   * @param spare where {@code output} goes when the work is done
   */
  Stepper(
      Session decoder,
      Values memory,
      Rearranger rearranger,
      StepOutput output,
      Queue<StepOutput> spare) {
    this.decoder = decoder;
    this.memory = memory;
    this.rearranger = rearranger;
    this.output = output;
    this.spare = spare;
  }

  Session decoder() {
    return decoder;
  }

  Values memory() {
    return memory;
  }

  Rearranger rearranger() {
    return rearranger;
  }

  /**
   * Runs one step.
   *
   * @param inputs the inputs that the encoder did not give
   * @param pinned where further outputs go
   * @return the outputs that are neither pinned nor predictions
   */
  Values step(Layout layout, Map<String, OnnxTensor> inputs, Map<String, OnnxTensor> pinned) {
    long[] source = memory.get(Ports.SOURCE_MASK).getInfo().getShape();
    try (Values predictions = output.pin(layout, (int) source[1])) {
      return decoder.run(merged(memory.asMap(), inputs), merged(predictions.asMap(), pinned));
    }
  }

  /** What the last step predicted. */
  Decoding.Predictions predictions() {
    return output;
  }

  void retain(int[] sentences) {
    rearranger.rows(memory, sentences, copies);
    memory = copies;
  }

  @Override
  public void close() {
    copies.close();
    spare.add(output);
  }

  static Map<String, OnnxTensor> merged(Map<String, OnnxTensor> a, Map<String, OnnxTensor> b) {
    Map<String, OnnxTensor> both = new HashMap<>(a);
    both.putAll(b);
    return both;
  }
}
