package dev.llano.training.internal.tensor;

import dev.llano.LlanoException;
import java.nio.file.Path;
import java.time.Duration;
import org.bytedeco.javacpp.chrono.Milliseconds;
import org.bytedeco.pytorch.FileStore;
import org.bytedeco.pytorch.GlooDeviceVector;
import org.bytedeco.pytorch.ProcessGroupGloo;
import org.bytedeco.pytorch.TensorVector;
import org.bytedeco.pytorch.nccl.ProcessGroupNCCL;
import org.jspecify.annotations.Nullable;

/** Processes that add up their tensors: over Gloo on the CPU, over NCCL on CUDA. */
public final class ProcessGroup {
  /** Long enough for rank 0 to prepare a corpus. A peer that dies is noticed at once. */
  private static final Duration PATIENCE = Duration.ofHours(24);

  private final Backend backend;
  private final org.bytedeco.pytorch.@Nullable Backend peers;
  private final int rank;
  private final int size;

  private ProcessGroup(
      Backend backend, org.bytedeco.pytorch.@Nullable Backend peers, int rank, int size) {
    this.backend = backend;
    this.peers = peers;
    this.rank = rank;
    this.size = size;
  }

  /** Returns the group of this process alone, which opens no socket. */
  public static ProcessGroup alone(Backend backend) {
    return new ProcessGroup(backend, null, 0, 1);
  }

  /**
   * Connects to the other processes, until the innermost {@link Scope} ends.
   *
   * @param store a new file that all of them can reach
   * @param address where Gloo listens
   */
  public static ProcessGroup connect(
      Backend backend, Path store, String address, int rank, int size) {
    try {
      FileStore meeting = new FileStore(store.toString(), size);
      Milliseconds patience = new Milliseconds(PATIENCE.toMillis());
      if (backend.isCuda()) {
        DeviceClaims.requireDistinct(meeting, DeviceClaims.describe(backend.device()), rank, size);
        ProcessGroupNCCL nccl = new ProcessGroupNCCL(meeting, rank, size);
        nccl.setTimeout(patience);
        return new ProcessGroup(backend, nccl, rank, size);
      }
      ProcessGroupGloo.Options options = ProcessGroupGloo.Options.create(patience);
      options.devices(new GlooDeviceVector(ProcessGroupGloo.createDeviceForHostname(address)));
      options.threads(1);
      return new ProcessGroup(
          backend, new ProcessGroupGloo(meeting, rank, size, options), rank, size);
    } catch (LlanoException e) {
      throw e;
    } catch (RuntimeException e) {
      throw new LlanoException(
          "Cannot join the other processes on " + address + ": " + cause(e), e);
    }
  }

  public int rank() {
    return rank;
  }

  public int size() {
    return size;
  }

  /** Replaces a tensor, in every process, by its sum over all of them. */
  public void sum(Tensor tensor) {
    if (peers == null) {
      return;
    }
    try (Scope scope = new Scope()) {
      peers.allreduce(new TensorVector(tensor.torch()))._wait();
    } catch (RuntimeException e) {
      throw new LlanoException("Lost another training process; see its output. " + cause(e), e);
    }
  }

  /** Returns the sum of each number over all processes, once all have asked. */
  public double[] sum(double... numbers) {
    if (peers == null) {
      return numbers;
    }
    try (Scope scope = new Scope()) {
      Tensor tensor = backend.doubles(numbers);
      sum(tensor);
      return tensor.toDoubles();
    }
  }

  /** Returns once every process has called this. */
  public void await() {
    sum(0.0);
  }

  private static String cause(RuntimeException e) {
    return String.valueOf(e.getMessage()).lines().findFirst().orElse("");
  }
}
