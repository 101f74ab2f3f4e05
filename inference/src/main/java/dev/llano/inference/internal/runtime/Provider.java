package dev.llano.inference.internal.runtime;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession.SessionOptions;
import ai.onnxruntime.providers.OrtCUDAProviderOptions;
import com.google.common.base.Suppliers;
import java.util.function.Supplier;

/** Where graphs run. */
public enum Provider {
  /** CUDA if it works, or else the CPU. */
  AUTO,
  CPU,
  CUDA;

  private static final Supplier<OrtEnvironment> ENVIRONMENT = Suppliers.memoize(Provider::start);
  private static final Supplier<DeviceProbe> CUDA_PROBE =
      Suppliers.memoize(() -> DeviceProbe.of(CUDA));

  static OrtEnvironment environment() {
    return ENVIRONMENT.get();
  }

  /**
   * Whether {@link #AUTO} means CUDA. It is false, too, where ONNX Runtime does not start, as a
   * model can be built there for use elsewhere.
   */
  public static boolean cudaWorks() {
    try {
      return AUTO.resolve() == CUDA;
    } catch (InferenceException e) {
      return false;
    }
  }

  /** Returns {@link #CPU} or {@link #CUDA}, having checked that it works. */
  public Provider resolve() {
    environment();
    return this == CPU ? CPU : resolve(CUDA_PROBE.get());
  }

  Provider resolve(DeviceProbe cuda) {
    if (cuda.failure() == null) {
      return CUDA;
    }
    if (this == CUDA) {
      throw new InferenceException(
          "CUDA is not available: "
              + cuda.failure().getMessage()
              + ". Replace the onnxruntime dependency with onnxruntime_gpu of the same version"
              + " and install an NVIDIA driver, CUDA 12 and cuDNN 9; or choose the CPU.",
          cuda.failure());
    }
    cuda.logFallback();
    return CPU;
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
          "ONNX Runtime did not start: " + e + ". " + needs(System.getProperty("os.name")), e);
    }
  }

  /** What its libraries need of a system. Windows words its errors in the user's language. */
  static String needs(String system) {
    if (system.startsWith("Windows")) {
      return ("It needs an x64 JDK, and version 14.40 or later of MSVCP140.dll. Older JDKs bring an"
              + " older copy, which Windows loads first: update the JDK in %s, and install the"
              + " current Visual C++ Redistributable.")
          .formatted(System.getProperty("java.home"));
    }
    return system.startsWith("Mac")
        ? "It needs macOS 14 or later on Apple silicon, and an arm64 JDK."
        : "It needs Linux (x64 or arm64) with glibc 2.27 or later, which Alpine lacks, and a"
            + " java.io.tmpdir that allows programs to run.";
  }
}
