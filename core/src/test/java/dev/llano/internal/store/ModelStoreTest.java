package dev.llano.internal.store;

import static dev.llano.inference.internal.importer.WeightType.FP32;
import static dev.llano.inference.internal.importer.WeightType.INT8;
import static dev.llano.internal.store.LoopbackHub.COMMIT;
import static dev.llano.internal.store.LoopbackHub.WEIGHTS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.hash.Hashing;
import dev.llano.LlanoException;
import dev.llano.Models;
import dev.llano.inference.internal.TinyCheckpoint;
import dev.llano.inference.internal.importer.Adapter;
import dev.llano.inference.internal.model.Manifest.Feature;
import dev.llano.inference.internal.model.ModelFolder;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;

class ModelStoreTest extends StoreFixture {
  @Test
  void aNewAdapterRebuildsTheCachedFolder() {
    ModelFolder earlier = open(PINNED);
    adapterSeed++;
    assertThat(open(PINNED).files().get("encoder.onnx"))
        .isNotEqualTo(earlier.files().get("encoder.onnx"));
    assertThat(earlier.path()).doesNotExist();
  }

  @Test
  void anAdapterOfAnotherBaseIsRefused() {
    adapterBase = "0123";
    assertThatThrownBy(() -> open(PINNED)).hasMessageContainingAll("0123", PINNED);
  }

  @Test
  void eachShippedAdapterIsNamedByItsContentsAndFitsItsPinnedBase() throws IOException {
    for (PinnedModel model : PinnedModel.SHIPPED) {
      try (InputStream in = ((ShippedAdapter) model.tuning()).open()) {
        byte[] bytes = in.readAllBytes();
        assertThat(bytes.length).isLessThan(40_000_000);
        assertThat(Hashing.sha256().hashBytes(bytes).toString())
            .startsWith(model.tuning().version());
      }
      assertThat(model.adapter().hintFormat()).isEqualTo(Adapter.HINT_FORMAT);
    }
  }

  @Test
  void anOfflineUserWithOnlyTheSmallModelIsToldHowToStayOnIt() {
    variables.put("HF_HUB_OFFLINE", "1");
    assertThatThrownBy(() -> open(PINNED)).hasMessageNotContaining(SMALL);
    variables.remove("HF_HUB_OFFLINE");
    open(SMALL);
    variables.put("HF_HUB_OFFLINE", "1");
    assertThatThrownBy(() -> open(PINNED))
        .hasMessageContainingAll("offline", "LLANO_MODEL=" + SMALL);
  }

  @Test
  void onlyTheDefaultModelGetsHintsAndTheGuard() {
    assertThat(open(PINNED).manifest().features())
        .containsExactlyInAnyOrder(Feature.FOLDING, Feature.HINTS, Feature.GUARD);
    assertThat(open("someone/model").manifest().features()).containsExactly(Feature.FOLDING);
    assertThat(open("someone/model").manifest().origin().revision()).isEqualTo(COMMIT);
  }

  @Test
  void aCachedModelNeedsNoNetworkAtEitherPrecision() {
    for (String model : List.of(PINNED, "someone/model")) {
      open(model);
      hub.requests.clear();
      assertThat(open(model).manifest().precision()).isEqualTo("int8");
      assertThat(store().open(model, FP32).manifest().precision()).isEqualTo("fp32");
      assertThat(hub.requests).isEmpty();
    }
  }

  @Test
  void offlineWithNoCacheSaysHowToBringAFolder() {
    variables.put("HF_HUB_OFFLINE", "1");
    assertThatThrownBy(() -> open(PINNED))
        .isInstanceOf(LlanoException.class)
        .hasMessageContainingAll(PINNED, "offline", "llano model export");
    assertThat(store().describe(PINNED, INT8)).isEmpty();
    assertThat(hub.requests).isEmpty();
  }

  @Test
  void theHuggingFaceCacheIsReusedUnlessItIsDamaged() throws IOException {
    variables.put("HF_HOME", home.resolve("hf").toString());
    Path own = home.resolve("hf/hub/models--someone--model");
    TinyCheckpoint.write(own.resolve("snapshots/" + COMMIT));
    Files.writeString(Files.createDirectory(own.resolve("refs")).resolve("main"), COMMIT);
    open("someone/model");
    assertThat(hub.requests).isEmpty();

    Path pinned = home.resolve("hf/hub/models--tiny--default/snapshots/" + COMMIT);
    damage(TinyCheckpoint.write(pinned).resolve(WEIGHTS));
    open(PINNED);
    assertThat(hub.requests).extracting(LoopbackHub.Request::file).containsExactly(WEIGHTS);
  }

  @Test
  void anyDamagedOrMissingFileInTheCacheIsReportedByVerifyAndHealedByOpen() throws IOException {
    ModelFolder sound = open(PINNED);
    for (Path file : Folders.list(sound.path())) {
      damage(file);
      assertThatThrownBy(() -> store().verify(PINNED, INT8))
          .hasMessageContainingAll(sound.path().toString(), "llano model pull");
      assertThat(open(PINNED)).isEqualTo(sound);
      Files.delete(file);
      assertThat(open(PINNED)).isEqualTo(sound).isEqualTo(store().verify(PINNED, INT8));
    }
    assertThat(hub.downloadsOfWeights()).hasSize(1);

    damage(downloaded(WEIGHTS));
    Folders.delete(sound.path());
    assertThat(open(PINNED)).isEqualTo(sound);
    assertThat(hub.downloadsOfWeights()).hasSize(2);
  }

  @Test
  void aFolderFromAnEarlierImporterIsReplaced() throws IOException {
    Path current = open(PINNED).path();
    Path earlier = Files.move(current, current.resolveSibling("int8-v0"));
    assertThat(open(PINNED).path()).isEqualTo(current).exists();
    assertThat(earlier).doesNotExist();
  }

  @Test
  void anUnsupportedArchitectureIsRefusedBeforeItsWeightsAreFetched() throws IOException {
    Files.writeString(checkpoint.resolve("config.json"), "{\"model_type\": \"bart\"}");
    assertThatThrownBy(() -> open("someone/model"))
        .isInstanceOf(LlanoException.class)
        .hasMessageContaining("'bart', and Llano runs only t5 and marian");
    assertThat(hub.downloadsOfWeights()).isEmpty();
  }

  @Test
  void aCheckpointFolderIsImportedAgainOnlyWhenItChanges() throws IOException {
    Path first = open(checkpoint.toString()).path();
    Files.writeString(checkpoint.resolve("notes.txt"), "no bearing");
    assertThat(open(checkpoint.toString()).path()).isEqualTo(first);
    Files.setLastModifiedTime(checkpoint.resolve(WEIGHTS), FileTime.fromMillis(0));
    assertThat(open(checkpoint.toString()).path()).isNotEqualTo(first);
    assertThat(first).doesNotExist();
    assertThat(hub.requests).isEmpty();
  }

  @Test
  void anExportedFolderIsUsedInPlaceAndNeverOverwritten() throws IOException {
    Models models = Models.create().withCache(home.resolve("cache")).withOffline(true);
    for (Path target : List.of(home.resolve("a/b"), Files.createDirectory(home.resolve("empty")))) {
      models.export(checkpoint.toString(), target);
      assertThat(models.verify(target.toString()).folder()).isEqualTo(target);
      assertThat(Folders.list(target)).hasSize(5);
      assertThatThrownBy(() -> models.export(checkpoint.toString(), target))
          .hasMessageContaining("is not empty");
      damage(target.resolve("weights.bin"));
      assertThatThrownBy(() -> models.pull(target.toString()))
          .isInstanceOf(LlanoException.class)
          .hasMessageContainingAll("weights.bin", "Copy the model folder again");
    }
  }

  @Test
  void aModelInAJarIsUnpacked() throws IOException {
    ModelFolder model = TinyCheckpoint.model(home, true);
    Path jar = home.resolve("application.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      for (Path file : Folders.list(model.path())) {
        out.putNextEntry(new JarEntry("models/tiny/" + file.getFileName()));
        Files.copy(file, out);
      }
    }
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
      Thread.currentThread().setContextClassLoader(loader);
      assertThat(open("classpath:/models/tiny/").files()).isEqualTo(model.files());
      assertThatThrownBy(() -> open("classpath:models/other"))
          .hasMessageContaining("models/other/manifest.json is not on the class path");
    } finally {
      Thread.currentThread().setContextClassLoader(before);
    }
  }

  @Test
  void mistakenPathsAreNamedAndNeverSentToTheHub() {
    for (String model : List.of("./absent", "absent", home + "/absent")) {
      assertThatThrownBy(() -> open(model)).hasMessageContaining("There is no folder " + model);
    }
    assertThatThrownBy(() -> open(checkpoint.resolve(WEIGHTS).toString()))
        .hasMessageContaining("is a file");
    variables.put("LLANO_CACHE", checkpoint.resolve(WEIGHTS).toString());
    assertThatThrownBy(() -> open(PINNED)).hasMessageContaining("LLANO_CACHE moves it");
    assertThat(hub.requests).isEmpty();
  }

  @Test
  void threadsThatStartTogetherDownloadOnce() throws Exception {
    ExecutorService threads = Executors.newFixedThreadPool(4);
    try {
      Callable<Path> int8 = () -> store().resolve(PINNED, INT8);
      Callable<Path> fp32 = () -> store().resolve(PINNED, FP32);
      for (Future<Path> folder : threads.invokeAll(List.of(int8, fp32, int8, fp32))) {
        assertThat(ModelFolder.open(folder.get()).files()).isNotEmpty();
      }
    } finally {
      threads.shutdown();
    }
    assertThat(hub.downloadsOfWeights()).hasSize(1);
  }

  @Test
  void jvmsThatStartTogetherDownloadOnce() throws Exception {
    // The pause holds the first JVM inside its download until the second has caught up.
    hub.faults.add(LoopbackHub.status(429, "Retry-After", "1"));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder pull =
        new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), Pull.class.getName())
            .redirectErrorStream(true);
    pull.environment().put("HF_ENDPOINT", hub.address());
    pull.environment().put("HF_HUB_OFFLINE", "0");
    pull.environment().put("no_proxy", "*");
    pull.environment().put("HF_HUB_CACHE", home.resolve("hf").toString());
    pull.environment().put("LLANO_CACHE", home.resolve("cache").toString());
    pull.environment().remove("HF_TOKEN");
    List<String> outputs = new ArrayList<>();
    for (Process jvm : List.of(pull.start(), pull.start())) {
      outputs.add(new String(jvm.getInputStream().readAllBytes(), UTF_8));
      assertThat(jvm.waitFor()).as("%s", outputs).isZero();
    }
    assertThat(hub.downloadsOfWeights()).as("one refused and one served").hasSize(2);
  }

  static final class Pull {
    private Pull() {}

    public static void main(String[] args) {
      Models.create().verify(Models.create().pull("someone/model").folder().toString());
    }
  }
}
