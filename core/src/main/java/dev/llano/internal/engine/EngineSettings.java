package dev.llano.internal.engine;

import dev.llano.Device;
import dev.llano.LlanoException;
import dev.llano.inference.internal.runtime.InferenceException;
import dev.llano.inference.internal.runtime.Provider;

/**
 * How an engine runs its model.
 *
 * @param threads the most cores in use at once
 * @param beamSize hypotheses kept at each step; 1 is greedy search
 * @param searchInGraph whether a model that has a search graph uses it
 * @param lowLatency whether the cores share one batch, and do not take one each
 */
public record EngineSettings(
    Device device, int threads, int beamSize, boolean searchInGraph, boolean lowLatency) {
  /** A step's products are small, and each must wait for the slowest core. */
  private static final int MOST_CORES_A_BATCH = 8;

  /** Settles on the CPU or on CUDA, where the search then stays on the device. */
  public static EngineSettings of(Device device, int threads, int beamSize) {
    try {
      boolean cuda = Provider.valueOf(device.name()).resolve() == Provider.CUDA;
      return new EngineSettings(cuda ? Device.CUDA : Device.CPU, threads, beamSize, cuda, false);
    } catch (InferenceException e) {
      throw new LlanoException(String.valueOf(e.getMessage()), e);
    }
  }

  /** Returns these settings with another {@code lowLatency}. */
  public EngineSettings withLowLatency(boolean wanted) {
    return new EngineSettings(device, threads, beamSize, searchInGraph, wanted);
  }

  int batchesAtOnce() {
    return lowLatency ? 1 : threads;
  }

  int coresABatch() {
    return lowLatency ? Math.min(threads, MOST_CORES_A_BATCH) : 1;
  }
}
