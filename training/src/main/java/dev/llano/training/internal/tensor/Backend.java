package dev.llano.training.internal.tensor;

import dev.llano.Device;
import dev.llano.LlanoException;
import dev.llano.training.internal.config.RunConfig;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.bytedeco.openblas.global.openblas;
import org.bytedeco.pytorch.DeviceOptional;
import org.bytedeco.pytorch.MemoryFormatOptional;
import org.bytedeco.pytorch.ScalarTypeOptional;
import org.bytedeco.pytorch.TensorOptions;
import org.bytedeco.pytorch.global.torch;
import org.bytedeco.pytorch.global.torch.ScalarType;

/**
 * Makes tensors of one precision on one device. They live until the innermost {@link Scope} ends.
 */
public final class Backend {
  private static final System.Logger LOG = System.getLogger(Backend.class.getName());

  private final String device;
  private final ScalarType type;
  private final boolean mixed;

  private Backend(String device, ScalarType type, boolean mixed) {
    this.device = device;
    this.type = type;
    this.mixed = mixed;
  }

  /**
   * Loads libtorch and chooses a device, for 32-bit floats.
   *
   * @param threads for matrix products on the CPU; the setting holds for the whole process
   * @param rank this process's place in its group, which picks one GPU of several
   */
  public static Backend open(Device device, int threads, int rank) {
    Natives.load();
    // OpenBLAS and libtorch have a pool of spinning threads each. Only the first gets the cores.
    torch.set_num_threads(1);
    openblas.blas_set_num_threads(threads);
    boolean cuda = device != Device.CPU && torch.cuda_is_available();
    if (device == Device.CUDA && !cuda) {
      throw new LlanoException(
          "Cannot train on CUDA: libtorch finds no GPU. It needs an NVIDIA GPU, CUDA 13 with"
              + " cuFile, cuDNN 9, NCCL, and libtorch's CUDA build (LLANO_TORCH=gpu for ./llano, -DtorchGpu for Maven)");
    }
    String name = cuda ? "cuda:" + rank % torch.cuda_device_count() : "cpu";
    LOG.log(Level.DEBUG, "Training on {0}", name);
    return new Backend(name, ScalarType.Float, false);
  }

  /** Opens the device that a run asks for, at its precision. */
  public static Backend open(RunConfig run, int rank) {
    Backend backend = open(run.device(), run.threads(), rank);
    boolean mixed =
        run.precision() == RunConfig.Precision.BF16
            || (run.precision() == RunConfig.Precision.AUTO && backend.hasFastBfloat16());
    return mixed ? backend.withBfloat16Products(run.threads()) : backend;
  }

  /** Returns the same device with 64-bit floats, which finite differences need. */
  public Backend withDoubles() {
    return new Backend(device, ScalarType.Double, false);
  }

  /**
   * Returns the same device with matrix products in bfloat16. Weights, gradients and recurrent
   * states stay 32-bit floats.
   */
  public Backend withBfloat16Products(int threads) {
    // These products run in oneDNN, on libtorch's pool.
    openblas.blas_set_num_threads(1);
    torch.set_num_threads(threads);
    return new Backend(device, type, true);
  }

  /** Returns whether this is a CPU with bfloat16 instructions. Only Linux is asked. */
  public boolean hasFastBfloat16() {
    try {
      return !isCuda() && Files.readString(Path.of("/proc/cpuinfo")).contains(" avx512_bf16");
    } catch (IOException e) {
      return false;
    }
  }

  /** Returns whether matrix products are in bfloat16. */
  public boolean isMixed() {
    return mixed;
  }

  String device() {
    return device;
  }

  public boolean isCuda() {
    return device.startsWith("cuda");
  }

  /** Returns a tensor of zeros. */
  public Tensor zeros(long... shape) {
    return new Tensor(torch.zeros(shape, options(device, type)));
  }

  /** Returns zeros in the precision of matrix products. */
  Tensor operandZeros(long size) {
    return new Tensor(
        torch.zeros(new long[] {size}, options(device, mixed ? ScalarType.BFloat16 : type)));
  }

  /** Returns a vector of row or column numbers. */
  public Tensor indices(int[] values) {
    org.bytedeco.pytorch.Tensor host = onHost(ScalarType.Long, values.length);
    host.data_ptr_long().put(Arrays.stream(values).asLongStream().toArray());
    return new Tensor(host.to(new org.bytedeco.pytorch.Device(device), ScalarType.Long));
  }

  /** Returns a vector of 64-bit floats, whatever this backend's precision. */
  Tensor doubles(double[] values) {
    org.bytedeco.pytorch.Tensor host = onHost(ScalarType.Double, values.length);
    host.data_ptr_double().put(values);
    return new Tensor(host.to(new org.bytedeco.pytorch.Device(device), ScalarType.Double));
  }

  static org.bytedeco.pytorch.Tensor onHost(ScalarType type, long size) {
    return torch.empty(new long[] {size}, options("cpu", type), new MemoryFormatOptional());
  }

  private static TensorOptions options(String device, ScalarType type) {
    return new TensorOptions()
        .dtype(new ScalarTypeOptional(type))
        .device(new DeviceOptional(new org.bytedeco.pytorch.Device(device)));
  }
}
