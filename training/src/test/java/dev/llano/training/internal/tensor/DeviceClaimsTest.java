package dev.llano.training.internal.tensor;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.bytedeco.pytorch.FileStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeviceClaimsTest {
  @Test
  void ranksMayNotShareAGpu(@TempDir Path folder) {
    Natives.load();
    try (FileStore store = new FileStore(folder.resolve("store").toString(), 1)) {
      store.set("llano/device/1", "cuda:0 of a");
      assertThatCode(() -> DeviceClaims.requireDistinct(store, "cuda:0 of b", 0, 2))
          .doesNotThrowAnyException();
      assertThatThrownBy(() -> DeviceClaims.requireDistinct(store, "cuda:0 of a", 0, 2))
          .hasMessageContaining("Ranks 0 and 1 would share cuda:0 of a");
    }
  }
}
