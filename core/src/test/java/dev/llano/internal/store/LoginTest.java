package dev.llano.internal.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.llano.internal.store.LoopbackHub.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoginTest extends StoreFixture {
  private static final String USUAL_FILE = ".cache/huggingface/token";

  private void save(String file, String token) throws IOException {
    Path path = home.resolve(file);
    Files.createDirectories(path.getParent());
    Files.writeString(path, token);
  }

  private void refuseStrangers(int status) {
    hub.usual =
        (exchange, file) -> {
          if ("Bearer made-up".equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
            LoopbackHub.serve(exchange, file);
          } else {
            exchange.sendResponseHeaders(status, -1);
          }
        };
  }

  @ParameterizedTest
  @CsvSource({
    "401, UNUSED, '', .cache/huggingface/token",
    "403, HF_HOME, ~/hf, hf/token",
    "429, HF_TOKEN_PATH, ~/keys/hub, keys/hub",
    "401, XDG_CACHE_HOME, ~/xdg, xdg/huggingface/token"
  })
  void theSavedTokenAnswersARefusal(int status, String variable, String value, String file)
      throws IOException {
    variables.put(variable, value);
    save(file, "\uFEFFmade-up\r\n");
    refuseStrangers(status);
    open(PINNED);
    assertThat(hub.requests).filteredOn(request -> request.authorization() == null).hasSize(1);
  }

  @Test
  void aPublicModelNeverSeesTheSavedToken() throws IOException {
    save(USUAL_FILE, "made-up");
    open(PINNED);
    assertThat(hub.requests).extracting(Request::authorization).containsOnlyNulls();
  }

  @Test
  void aHostThatTheHubRedirectsToCannotAskForIt() throws IOException {
    save(USUAL_FILE, "made-up");
    try (LoopbackHub other = new LoopbackHub(checkpoint)) {
      other.usual = LoopbackHub.status(401);
      hub.redirectAllTo = other.address();
      assertThatThrownBy(() -> open(PINNED)).hasMessageContaining("401");
      assertThat(other.requests).extracting(Request::authorization).containsOnlyNulls();
    }
  }

  @ParameterizedTest
  @CsvSource({"HF_TOKEN, other", "HF_HUB_DISABLE_IMPLICIT_TOKEN, 1"})
  void theEnvironmentOverrulesIt(String variable, String value) throws IOException {
    variables.put(variable, value);
    save(USUAL_FILE, "made-up");
    refuseStrangers(401);
    assertThatThrownBy(() -> open(PINNED)).hasMessageContainingAll("401", "hf auth login");
  }

  @Test
  void aMalformedTokenIsNamedButNotShown() throws IOException {
    save(USUAL_FILE, "made-up\nsecond");
    refuseStrangers(401);
    assertThatThrownBy(() -> open(PINNED))
        .hasMessageContaining("token must hold one token")
        .hasMessageNotContaining("made-up");
  }
}
