package dev.llano.internal.store;

import static dev.llano.internal.store.LoopbackHub.WEIGHTS;
import static dev.llano.internal.store.LoopbackHub.dropAfter;
import static dev.llano.internal.store.LoopbackHub.status;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.llano.LlanoException;
import dev.llano.inference.internal.TinyMarian;
import dev.llano.internal.store.LoopbackHub.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DownloadTest extends StoreFixture {
  private void assertDownloadsWhole() {
    open(PINNED);
    assertThat(downloaded(WEIGHTS)).hasSameBinaryContentAs(checkpoint.resolve(WEIGHTS));
    assertThat(downloaded(WEIGHTS + ".part")).doesNotExist();
  }

  @Test
  void progressRisesToTheFilesSize() throws IOException {
    assertDownloadsWhole();
    assertThat(progress).hasSizeGreaterThan(1).isSorted().doesNotHaveDuplicates();
    assertThat(progress).endsWith(Files.size(checkpoint.resolve(WEIGHTS)));
  }

  @Test
  void droppedConnectionsResumeForAsLongAsTheyMakeProgress() {
    hub.faults.addAll(Collections.nCopies(12, dropAfter(1000)));
    assertDownloadsWhole();
    assertThat(hub.downloadsOfWeights()).hasSize(13).last().returns("bytes=12000-", Request::range);
  }

  @Test
  void aServerThatIgnoresRangeStartsTheFileAgain() {
    hub.faults.addAll(List.of(dropAfter(1000), LoopbackHub::ignoreRange));
    assertDownloadsWhole();
    assertThat(hub.downloadsOfWeights()).hasSize(2);
  }

  @Test
  void busyServersAreTriedAgain() {
    hub.faults.addAll(List.of(status(429, "Retry-After", "0"), status(500), status(503)));
    assertDownloadsWhole();
  }

  @Test
  void aFailedDownloadSaysHowToWorkOfflineAndTheNextRunResumesIt() {
    hub.faults.add(dropAfter(1000));
    hub.faults.addAll(Collections.nCopies(5, status(500)));
    assertThatThrownBy(() -> open(PINNED))
        .isInstanceOf(LlanoException.class)
        .hasMessageContainingAll(WEIGHTS, "500", "llano model export");
    assertThat(downloaded(WEIGHTS)).doesNotExist();
    assertDownloadsWhole();
    assertThat(hub.downloadsOfWeights()).last().returns("bytes=1000-", Request::range);
  }

  @Test
  void aLeftoverThatIsTooLongIsReplaced() throws IOException {
    Files.createDirectories(downloaded(WEIGHTS).getParent());
    Files.write(downloaded(WEIGHTS + ".part"), new byte[1 << 20]);
    assertDownloadsWhole();
  }

  @ParameterizedTest
  @CsvSource({"401,HF_TOKEN", "403,gated", "404,name and revision"})
  void aRefusalIsExplainedAndNotRepeated(int code, String advice) {
    hub.usual = status(code);
    for (String model : List.of(PINNED, "someone/model")) {
      hub.requests.clear();
      assertThatThrownBy(() -> open(model))
          .isInstanceOf(LlanoException.class)
          .hasMessageContainingAll(model, String.valueOf(code), advice);
      assertThat(hub.requests).hasSize(1);
    }
  }

  @ParameterizedTest
  @CsvSource({PINNED, "someone/model"})
  void anAlteredFileIsNeverUsed(String model) {
    hub.faults.addAll(Collections.nCopies(3, LoopbackHub::alter));
    assertThatThrownBy(() -> open(model)).hasMessageContainingAll(WEIGHTS, checksums.get(WEIGHTS));
    assertThat(open(model).manifest().origin().name()).isEqualTo(model);
    assertThat(hub.downloadsOfWeights()).hasSize(4);
  }

  @Test
  void redirectsKeepTheRangeButTheTokenStaysWithTheHub() throws IOException {
    variables.put("HF_TOKEN", "made-up");
    try (LoopbackHub storage = new LoopbackHub(checkpoint)) {
      hub.faults.add(dropAfter(1000));
      hub.faults.add(status(307, "Location", "/moved/" + WEIGHTS));
      hub.faults.add(status(302, "Location", storage.address() + "/" + WEIGHTS));
      assertDownloadsWhole();
      assertThat(hub.requests).extracting(Request::authorization).containsOnly("Bearer made-up");
      assertThat(storage.requests)
          .containsExactly(new Request("GET", WEIGHTS, "bytes=1000-", null));
    }
  }

  @Test
  void aMarianModelsLanguageIsFetchedWithIt() throws IOException {
    Path marian = TinyMarian.write(home.resolve("m"), "model.safetensors");
    Files.writeString(marian.resolve("tokenizer_config.json"), "{\"source_lang\": \"de\"}");
    try (LoopbackHub origin = new LoopbackHub(marian)) {
      variables.put("HF_ENDPOINT", origin.address());
      assertThat(open("someone/model").manifest().sourceLanguage()).isEqualTo("de");
    }
  }

  @Test
  void aMirrorThatRedirectsToAnotherHubIsFollowedForCommitChecksumAndMissingFiles()
      throws IOException {
    variables.put("HF_TOKEN", "made-up");
    try (LoopbackHub origin = new LoopbackHub(TinyMarian.write(home.resolve("m"), "zip.bin"))) {
      hub.redirectAllTo = origin.address();
      AtomicBoolean altered = new AtomicBoolean();
      origin.usual =
          (exchange, file) -> {
            boolean weights = exchange.getRequestURI().getPath().endsWith(".bin");
            if (weights && exchange.getRequestMethod().equals("GET") && !altered.getAndSet(true)) {
              file[0] ^= 1;
            }
            LoopbackHub.serve(exchange, file);
          };
      assertThat(open("someone/model").manifest().origin().revision())
          .isEqualTo(LoopbackHub.COMMIT);
      assertThat(origin.requests)
          .filteredOn(request -> request.file().endsWith(".bin"))
          .extracting(Request::method)
          .containsExactly("HEAD", "GET", "GET");
      assertThat(origin.requests).extracting(Request::authorization).containsOnlyNulls();
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void storageThatRefusesHeadStillServesTheModel(boolean described) throws IOException {
    try (LoopbackHub storage = new LoopbackHub(checkpoint)) {
      storage.usual =
          (exchange, file) -> {
            exchange.getResponseHeaders().remove("X-Repo-Commit");
            boolean head = exchange.getRequestMethod().equals("HEAD");
            (head ? status(403) : (LoopbackHub.Answer) LoopbackHub::serve).send(exchange, file);
          };
      hub.redirectAllTo = described ? null : storage.address();
      hub.usual =
          (exchange, file) ->
              status(302, "Location", storage.address() + exchange.getRequestURI())
                  .send(exchange, file);
      assertThat(open("someone/model").manifest().origin().revision())
          .isEqualTo(described ? LoopbackHub.COMMIT : "main");
    }
  }

  @ParameterizedTest
  @CsvSource({"RateLimit, '\"resolvers\";r=0;t=3599'", "Retry-After, 3600"})
  void aWaitTooLongToSitOutIsReportedAtOnce(String header, String value) {
    hub.usual = status(429, header, value);
    assertThatThrownBy(() -> open(PINNED)).hasMessageContainingAll("429", "wait 3600 s");
    assertThat(hub.requests).hasSize(1);
  }

  @Test
  void anInterruptEndsTheWaitForAQuota() {
    Thread caller = Thread.currentThread();
    hub.usual =
        (exchange, file) -> {
          caller.interrupt();
          status(429, "RateLimit", "\"resolvers\";r=0;t=200").send(exchange, file);
        };
    assertThatThrownBy(() -> open(PINNED)).hasMessageContaining("Interrupted");
    assertThat(Thread.interrupted()).isTrue();
    assertThat(hub.requests).hasSize(1);
  }

  @Test
  void aServerThatAlwaysStartsAgainAndDropsIsGivenUpOn() {
    hub.faults.addAll(
        Collections.nCopies(
            20,
            (exchange, file) -> {
              exchange.sendResponseHeaders(200, file.length);
              exchange.getResponseBody().write(file, 0, 1000);
              exchange.getResponseBody().flush();
              throw new IOException("dropped");
            }));
    assertThatThrownBy(() -> open(PINNED)).hasMessageContaining("Cannot download");
    assertThat(hub.downloadsOfWeights()).hasSize(6);
  }

  @Test
  void aRedirectLoopEnds() {
    hub.usual = status(302, "Location", "config.json");
    assertThatThrownBy(() -> open(PINNED)).hasMessageContaining("redirects in a loop");
  }

  @Test
  void theProxyIsUsedUnlessTheHostIsExempt() throws IOException {
    try (LoopbackHub proxy = new LoopbackHub(checkpoint)) {
      variables.put("HTTP_PROXY", proxy.address());
      assertDownloadsWhole();
      assertThat(hub.requests).isEmpty();

      proxy.requests.clear();
      variables.put("no_proxy", "example.com, localhost");
      open("someone/model");
      assertThat(proxy.requests).isEmpty();
    }
  }

  @Test
  void theProxyGetsItsLogin() throws IOException {
    try (LoopbackHub proxy = new LoopbackHub(checkpoint)) {
      proxy.usual =
          (exchange, file) -> {
            String login = exchange.getRequestHeaders().getFirst("Proxy-Authorization");
            if ("Basic bWU6cEBzcw==".equals(login)) {
              LoopbackHub.serve(exchange, file);
            } else {
              status(407, "Proxy-Authenticate", "Basic realm=\"test\"").send(exchange, file);
            }
          };
      variables.put("http_proxy", proxy.address().replace("//", "//me:p%40ss@"));
      assertDownloadsWhole();
    }
  }

  @Test
  void anInterruptStopsTheDownloadAndLeavesTheStoreUsable() {
    Thread caller = Thread.currentThread();
    hub.faults.add(
        (exchange, file) -> {
          caller.interrupt();
          LoopbackHub.serve(exchange, file);
        });
    assertThatThrownBy(() -> open(PINNED)).hasMessageContaining("Interrupted");
    assertThat(Thread.interrupted()).isTrue();
    assertDownloadsWhole();
  }

  @Test
  void aMalformedEndpointIsNamed() {
    variables.put("HF_ENDPOINT", "mirror");
    assertThatThrownBy(() -> open(PINNED)).hasMessageContaining("HF_ENDPOINT must be");
  }
}
