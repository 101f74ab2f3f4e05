package dev.llano.inference.internal.runtime;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession.SessionOptions;
import ai.onnxruntime.providers.OrtCUDAProviderOptions;
import com.google.common.base.Suppliers;
import java.lang.System.Logger.Level;
import java.util.function.Supplier;

/** Where graphs run. */
public enum Provider {
  /** CUDA if it works, or else the CPU. */
  AUTO,
  CPU,
  CUDA;

  private static final System.Logger LOG = System.getLogger("dev.llano");
  private static final Supplier<OrtEnvironment> ENVIRONMENT = Suppliers.memoize(Provider::start);

  static OrtEnvironment environment() {
    return ENVIRONMENT.get();
  }

  /** Returns {@link #CPU} or {@link #CUDA}, having checked that it works. */
  public Provider resolve() {
    environment();
    if (this == CPU) {
      return CPU;
    }
    try {
      CUDA.options(1).close();
      return CUDA;
    } catch (OrtException e) {
      if (this == CUDA) {
        throw new InferenceException(
            "CUDA is not available: "
                + e.getMessage()
                + ". Replace the onnxruntime dependency with onnxruntime_gpu of the same version"
                + " and install an NVIDIA driver, CUDA 12 and cuDNN 9; or choose the CPU.",
            e);
      }
      LOG.log(Level.DEBUG, "Running on the CPU, as CUDA is not available: {0}", e.getMessage());
      return CPU;
    }
  }

  /**
   * Options for a session that computes on the thread that calls it, and on {@code cores - 1} more.
   */
  SessionOptions options(int cores) throws OrtException {
    SessionOptions options = new SessionOptions();
    try {
      options.setIntraOpNumThreads(cores);
      options.addConfigEntry("session.force_spinning_stop", "1"); // Another graph may run next.
      // By default a new pool spins for tens of milliseconds, on a core that is needed for loading.
      options.addConfigEntry("session.intra_op.spin_duration_us", "1000");
      options.setOptimizationLevel(SessionOptions.OptLevel.NO_OPT); // It only slows the start.
      options.setMemoryPatternOptimization(false); // Shapes change at every step.
      options.setSessionLogLevel(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
      if (this == CUDA) {
        try (OrtCUDAProviderOptions cuda = new OrtCUDAProviderOptions(0)) {
          options.addCUDA(cuda);
        }
      }
      return options;
    } catch (OrtException e) {
      options.close();
      throw e;
    }
  }

  private static OrtEnvironment start() {
    try {
      OrtEnvironment environment =
          OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
      environment.setTelemetry(false);
      UnpackedLibraries.removeAtExit();
      return environment;
    } catch (OrtException | LinkageError e) {
      throw new InferenceException(
          "ONNX Runtime did not start: "
              + e
              + ". It needs Linux (x64 or arm64), macOS (arm64) or Windows (x64), and a"
              + " java.io.tmpdir that allows programs to run.",
          e);
    }
  }
}
