package dev.llano.internal.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.llano.LlanoException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ModelCacheTest extends StoreFixture {
  @Test
  void anInterruptIsNotTakenForDamage() {
    Path folder = open(PINNED).path();
    ModelCache cache = new ModelCache(home.resolve(".cache/llano"));
    AtomicInteger builds = new AtomicInteger();
    String version = folder.getFileName().toString().substring("int8-".length());
    ModelCache.Entry entry =
        new ModelCache.Entry(
            folder.getParent().getFileName().toString(),
            "int8",
            version,
            unused -> builds.incrementAndGet());
    assertThat(cache.path(entry)).isEqualTo(folder);

    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> cache.open(entry)).hasCauseInstanceOf(InterruptedException.class);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
    assertThat(builds).hasValue(0);
    assertThat(open(PINNED).path()).isEqualTo(folder);
  }

  @Test
  void aModelThatCannotBeHadLeavesNothingInTheCache() {
    variables.put("HF_HUB_OFFLINE", "1");
    for (String model : new String[] {PINNED, "tiny/misspelt"}) {
      assertThatThrownBy(() -> open(model)).isInstanceOf(LlanoException.class);
      assertThat(home.resolve(".cache/llano")).doesNotExist();
    }
  }

  @Test
  void aLockRemovesOnlyTheFoldersThatItMade() throws IOException {
    Path cache = Files.createDirectory(home.resolve("cache"));
    CacheLock.on(cache.resolve("models/a")).close();
    assertThat(cache).isEmptyDirectory();
  }
}
