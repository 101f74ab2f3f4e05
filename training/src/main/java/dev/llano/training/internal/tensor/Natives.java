package dev.llano.training.internal.tensor;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.llano.LlanoException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.openblas.global.openblas;
import org.bytedeco.pytorch.global.torch;

/** Loads libtorch and OpenBLAS. */
final class Natives {
  private Natives() {}

  /**
   * Processes take turns. JavaCPP unpacks a library in place at its first use, and another process
   * that maps the half-written file is killed by SIGBUS.
   */
  static synchronized void load() {
    // Otherwise JavaCPP reads the process's size at every call, and caps it at a few heaps.
    System.getProperties().putIfAbsent("org.bytedeco.javacpp.maxPhysicalBytes", "0");
    System.getProperties().putIfAbsent("org.bytedeco.javacpp.maxBytes", "0");
    try (FileChannel turn = FileChannel.open(lockFile(), CREATE, WRITE)) {
      turn.lock();
      Loader.load(torch.class);
      Loader.load(openblas.class);
    } catch (IOException e) {
      throw new LlanoException("Cannot unpack libtorch: " + e, e);
    } catch (LinkageError e) {
      String platform = Loader.Detector.getPlatform();
      String remedy =
          platform.equals("linux-arm64")
              ? "It has no build there, so train on another machine and copy the model folder"
              : "Train through ./llano, or put the natives of org.bytedeco:pytorch and"
                  + " org.bytedeco:openblas on the class path. On Linux they need glibc 2.35, and"
                  + " the CUDA build needs CUDA 13 with cuFile, cuDNN 9 and NCCL";
      throw new LlanoException(
          "Cannot load libtorch for %s (%s). %s".formatted(platform, e.getMessage(), remedy), e);
    }
  }

  private static Path lockFile() throws IOException {
    return Loader.getCacheDir().toPath().resolve("llano.lock");
  }
}
