package dev.llano.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import dev.llano.LlanoException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The token for the hub. One in the environment is always sent. The one that {@code hf auth login}
 * saved is read only once the hub has refused a request without it, so fetching a public model
 * neither shows it to a mirror nor fails because it has expired.
 */
final class Login {
  private static final CharMatcher PADDING = CharMatcher.whitespace().or(CharMatcher.is('\uFEFF'));

  private final Environment environment;
  private volatile @Nullable String saved;

  Login(Environment environment) {
    this.environment = environment;
  }

  Optional<String> token() {
    return environment
        .get("HF_TOKEN", "HUGGING_FACE_HUB_TOKEN")
        .map(token -> checked(token, "HF_TOKEN"))
        .or(() -> Optional.ofNullable(saved));
  }

  /** Takes up the saved token, and returns whether there is one. */
  boolean useSaved() {
    Path file = environment.tokenFile();
    if (environment.isOn("HF_HUB_DISABLE_IMPLICIT_TOKEN") || !Files.isRegularFile(file)) {
      return false;
    }
    try {
      String token = PADDING.trimFrom(new String(Files.readAllBytes(file), UTF_8));
      saved = token.isEmpty() ? null : checked(token, file.toString());
      return !token.isEmpty();
    } catch (IOException e) {
      throw new LlanoException("The hub wants a token, and " + file + " cannot be read: " + e, e);
    }
  }

  /** The JDK would refuse such a header with a message that shows the token. */
  private static String checked(String token, String source) {
    if (!CharMatcher.inRange('!', '~').matchesAllOf(token)) {
      throw new LlanoException(
          source + " must hold one token and nothing else. 'hf auth login' saves a new one.");
    }
    return token;
  }
}
