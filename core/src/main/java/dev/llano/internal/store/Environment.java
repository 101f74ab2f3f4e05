package dev.llano.internal.store;

import dev.llano.LlanoException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The environment variables that the store honours, read as Hugging Face's own client does. */
record Environment(Map<String, String> variables, Path home) {
  static Environment system() {
    return new Environment(System.getenv(), Path.of(System.getProperty("user.home")));
  }

  /** The first of these variables that is set and not blank. */
  Optional<String> get(String... names) {
    return Arrays.stream(names)
        .map(name -> variables.getOrDefault(name, "").strip())
        .filter(value -> !value.isEmpty())
        .findFirst();
  }

  Path cache() {
    return path("LLANO_CACHE").orElseGet(() -> caches().resolve("llano"));
  }

  Path huggingFaceCache() {
    return path("HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE")
        .orElseGet(() -> huggingFaceHome().resolve("hub"));
  }

  /** Where {@code hf auth login} saves its token. */
  Path tokenFile() {
    return path("HF_TOKEN_PATH").orElseGet(() -> huggingFaceHome().resolve("token"));
  }

  boolean offline() {
    return isOn("HF_HUB_OFFLINE");
  }

  boolean isOn(String name) {
    String value = get(name).orElse("").toLowerCase(Locale.ROOT);
    return Set.of("1", "on", "true", "yes").contains(value);
  }

  /** How long a connection may stay silent. */
  Duration timeout() {
    return Duration.ofSeconds(
        get("HF_HUB_DOWNLOAD_TIMEOUT")
            .filter(value -> value.matches("[1-9]\\d{0,5}"))
            .map(Integer::parseInt)
            .orElse(30));
  }

  /** The hub's address, ending in a slash. */
  URI endpoint() {
    String address = get("HF_ENDPOINT").orElse("https://huggingface.co");
    String problem = "HF_ENDPOINT must be an http:// or https:// address, but is " + address;
    try {
      URI uri = new URI(address.endsWith("/") ? address : address + "/");
      if (!address.matches("(?i)https?://.+") || uri.getRawAuthority() == null) {
        throw new LlanoException(problem);
      }
      return uri;
    } catch (URISyntaxException e) {
      throw new LlanoException(problem, e);
    }
  }

  private Path huggingFaceHome() {
    return path("HF_HOME").orElse(caches().resolve("huggingface"));
  }

  private Path caches() {
    return path("XDG_CACHE_HOME").orElse(home.resolve(".cache"));
  }

  private Optional<Path> path(String... names) {
    return get(names).map(p -> p.startsWith("~/") ? home.resolve(p.substring(2)) : Path.of(p));
  }
}
