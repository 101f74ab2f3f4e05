package dev.llano.internal.store;

import dev.llano.inference.internal.TinyCheckpoint;
import dev.llano.inference.internal.importer.Adapter;
import dev.llano.inference.internal.importer.WeightType;
import dev.llano.inference.internal.model.ModelFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A store in an empty home folder, whose default model is a tiny one on a loopback hub. */
abstract class StoreFixture {
  static final String PINNED = "tiny/default";
  static final String SMALL = "tiny/small";

  @TempDir Path home;
  Path checkpoint;
  LoopbackHub hub;
  int adapterSeed;
  String adapterBase;
  final Map<String, String> variables = new HashMap<>();
  final Map<String, String> checksums = new HashMap<>();
  final List<Long> progress = new CopyOnWriteArrayList<>();

  @BeforeEach
  void startHub() throws IOException {
    checkpoint = TinyCheckpoint.write(home.resolve("checkpoint"));
    for (Path file : Folders.list(checkpoint)) {
      checksums.put(file.getFileName().toString(), Folders.sha256(file));
    }
    adapterBase = checksums.get(LoopbackHub.WEIGHTS);
    hub = new LoopbackHub(checkpoint);
    variables.put("HF_ENDPOINT", hub.address());
  }

  @AfterEach
  void stopHub() {
    hub.close();
  }

  ModelStore store() {
    return new ModelStore(
        null,
        false,
        (file, done, total) -> {
          if (file.equals(LoopbackHub.WEIGHTS)) {
            progress.add(done);
          }
        },
        new Environment(variables, home),
        List.of(pinned(PINNED), pinned(SMALL)),
        Duration.ofMillis(1));
  }

  private PinnedModel pinned(String name) {
    return new PinnedModel(
        new HubName(name, LoopbackHub.COMMIT),
        checksums,
        new PinnedModel.Tuning() {
          @Override
          public String version() {
            return "seed" + adapterSeed;
          }

          @Override
          public Adapter read() {
            return adapter();
          }
        });
  }

  private Adapter adapter() {
    float[] marks = new float[Adapter.markCount(1) * 32];
    Arrays.fill(marks, adapterSeed);
    return new Adapter(
        adapterBase,
        1,
        Map.of(),
        Map.of(),
        false,
        Map.of(Adapter.MARKS, new Adapter.Matrix(Adapter.markCount(1), 32, marks)));
  }

  ModelFolder open(String model) {
    return store().open(model, WeightType.INT8);
  }

  Path downloaded(String file) {
    return home.resolve(".cache/llano/downloads/tiny--default/" + LoopbackHub.COMMIT + "/" + file);
  }

  static void damage(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    bytes[bytes.length / 2] ^= 1;
    Files.write(file, bytes);
  }
}
