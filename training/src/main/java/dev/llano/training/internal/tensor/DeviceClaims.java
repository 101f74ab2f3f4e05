package dev.llano.training.internal.tensor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.llano.LlanoException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.bytedeco.pytorch.Store;

/** Makes sure that no two processes have taken one GPU, which NCCL does not allow. */
final class DeviceClaims {
  private DeviceClaims() {}

  /** Names a device, such as {@code cuda:0}, so that other machines can tell it from theirs. */
  static String describe(String device) {
    String visible = Objects.requireNonNullElse(System.getenv("CUDA_VISIBLE_DEVICES"), "all");
    try { // NCCL runs on Linux alone.
      String machine = Files.readString(Path.of("/proc/sys/kernel/hostname")).strip();
      return "%s of %s (visible: %s)".formatted(device, machine, visible);
    } catch (IOException e) {
      throw new LlanoException("Training on several GPUs needs Linux", e);
    }
  }

  /** Waits for every process's claim. All of them see a clash, so none is left waiting. */
  static void requireDistinct(Store store, String claim, int rank, int size) {
    store.set("llano/device/" + rank, claim);
    Map<String, Integer> owners = new HashMap<>();
    for (int other = 0; other < size; other++) {
      String device = new String(store.get("llano/device/" + other).get(), UTF_8);
      Integer owner = owners.putIfAbsent(device, other);
      if (owner != null) {
        throw new LlanoException(
            "Ranks %s and %s would share %s. Start at most one process for each GPU, or set run.device to cpu"
                .formatted(owner, other, device));
      }
    }
  }
}
