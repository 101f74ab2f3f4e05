package dev.llano.internal.store;

import dev.llano.LlanoException;
import java.io.IOException;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongSupplier;
import javax.net.ssl.SSLHandshakeException;
import org.jspecify.annotations.Nullable;

/** Speaks HTTP to a Hugging Face hub: redirects, the token, status codes and retries. */
final class HubClient {
  private static final System.Logger LOG = System.getLogger(HubClient.class.getName());
  private static final int MAX_REDIRECTS = 10;
  private static final int MAX_FRUITLESS_TRIES = 5;
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(60);

  /** What the hub says of a file. A mirror may leave out either part. */
  record Description(@Nullable String commit, @Nullable String sha256) {}

  /** One try at something that may fail for a passing reason. */
  interface Attempt<T> {
    T run() throws IOException;
  }

  /** An answer that may be different later: 408, 429 or 5xx. */
  private static final class Busy extends IOException {
    private static final long serialVersionUID = 1L;
    private final Duration retryAfter;

    Busy(int status, @Nullable String seconds) {
      super("the server answered " + status);
      boolean stated = seconds != null && seconds.matches("\\d{1,9}");
      retryAfter = Duration.ofSeconds(stated ? Long.parseLong(seconds) : 0);
    }
  }

  private final Environment environment;
  private final Duration firstWait;

  HubClient(Environment environment, Duration firstWait) {
    this.environment = environment;
    this.firstWait = firstWait;
  }

  URI locate(HubName model, String revision, String file) {
    return environment
        .endpoint()
        .resolve(model.repository() + "/resolve/" + revision.replace("/", "%2F") + "/" + file);
  }

  /** Asks about a file without fetching it. Empty if the hub does not have it. */
  Optional<Description> describe(URI file) {
    return retrying(
        file,
        () -> 0,
        () -> {
          HttpURLConnection answer = send("HEAD", file, 0);
          try {
            if (answer.getResponseCode() == 404) {
              return Optional.empty();
            }
            check(file, answer);
            return Optional.of(
                new Description(
                    hash(answer, "X-Repo-Commit", 40), hash(answer, "X-Linked-Etag", 64)));
          } finally {
            answer.disconnect();
          }
        });
  }

  /** Asks for a file from a byte on. The answer is a success, or 416 for a start past the end. */
  HttpURLConnection get(URI file, long from) throws IOException {
    HttpURLConnection answer = send("GET", file, from);
    try {
      if (from == 0 || answer.getResponseCode() != 416) {
        check(file, answer);
      }
      return answer;
    } catch (IOException | LlanoException e) {
      answer.disconnect();
      throw e;
    }
  }

  /** Tries again, waiting ever longer, until several tries in a row have got no further. */
  <T> T retrying(URI file, LongSupplier progress, Attempt<T> attempt) {
    long furthest = progress.getAsLong();
    for (int fruitless = 1; ; fruitless++) {
      try {
        return attempt.run();
      } catch (IOException e) {
        if (progress.getAsLong() > furthest) {
          furthest = progress.getAsLong();
          fruitless = 0;
        }
        if (fruitless == MAX_FRUITLESS_TRIES || e instanceof SSLHandshakeException) {
          throw new LlanoException(
              "Cannot download " + file + ": " + reason(e) + ". " + ModelStore.BRING_A_FOLDER, e);
        }
        LOG.log(System.Logger.Level.DEBUG, "Trying {0} again: {1}", file, reason(e));
        long wait = firstWait.toMillis() << Math.max(0, fruitless - 1);
        long asked = e instanceof Busy busy ? busy.retryAfter.toMillis() : 0;
        Waiting.sleep(Math.min(Math.max(wait, asked), LONGEST_WAIT.toMillis()));
      }
    }
  }

  private HttpURLConnection send(String method, URI file, long from) throws IOException {
    URI uri = file;
    for (int hop = 0; hop <= MAX_REDIRECTS; hop++) {
      Waiting.checkInterrupt();
      HttpURLConnection connection = connect(method, uri, from);
      String location = connection.getHeaderField("Location");
      if (connection.getResponseCode() / 100 != 3 || location == null) {
        return connection;
      }
      URI next = redirect(uri, location);
      if (method.equals("HEAD") && !isHub(next)) {
        return connection; // The hub describes a file as it hands over to its storage.
      }
      connection.disconnect();
      uri = next;
    }
    throw new LlanoException("Cannot download " + file + ": the server redirects in a loop");
  }

  private HttpURLConnection connect(String method, URI uri, long from) throws IOException {
    HttpURLConnection connection = Proxies.open(uri, environment);
    connection.setRequestMethod(method);
    connection.setInstanceFollowRedirects(false);
    connection.setUseCaches(false);
    connection.setConnectTimeout(30_000);
    connection.setReadTimeout((int) environment.timeout().toMillis());
    connection.setRequestProperty("User-Agent", "llano");
    connection.setRequestProperty("Accept", "*/*");
    connection.setRequestProperty("Accept-Encoding", "identity");
    if (from > 0) {
      connection.setRequestProperty("Range", "bytes=" + from + "-");
    }
    Optional<String> token = environment.get("HF_TOKEN");
    if (token.isPresent() && isHub(uri)) {
      connection.setRequestProperty("Authorization", "Bearer " + token.get());
    }
    connection.getResponseCode();
    return connection;
  }

  private static URI redirect(URI from, String location) throws IOException {
    URI to;
    try {
      to = from.resolve(location);
    } catch (IllegalArgumentException e) {
      throw new IOException("the server redirected to a malformed address", e);
    }
    if (!"https".equalsIgnoreCase(to.getScheme())
        && !from.getScheme().equalsIgnoreCase(to.getScheme())) {
      throw new LlanoException(
          "Cannot download "
              + from
              + ": it redirects to an insecure "
              + to.getScheme()
              + " address");
    }
    return to;
  }

  private boolean isHub(URI uri) {
    URI hub = environment.endpoint();
    return Objects.equals(hub.getScheme(), uri.getScheme())
        && Objects.equals(hub.getRawAuthority(), uri.getRawAuthority());
  }

  private static void check(URI file, HttpURLConnection answer) throws IOException {
    int status = answer.getResponseCode();
    if (status == 408 || status == 429 || status >= 500 || status < 0) {
      throw new Busy(status, answer.getHeaderField("Retry-After"));
    }
    if (status < 400) {
      return;
    }
    String meaning =
        switch (status) {
          case 401 -> "Either no model has that name, or it is private and needs HF_TOKEN.";
          case 403 ->
              "The model is gated (accept its terms and set HF_TOKEN), or this network blocks it.";
          case 404 -> "Check the model's name and revision, and HF_ENDPOINT.";
          case 407 -> "The proxy wants a login: set HTTPS_PROXY to http://user:password@host:port.";
          default -> "";
        };
    throw new LlanoException(
        "Cannot download %s: the server answered %s. %s %s"
            .formatted(file, status, meaning, ModelStore.BRING_A_FOLDER));
  }

  private static @Nullable String hash(HttpURLConnection answer, String header, int length) {
    String value = String.valueOf(answer.getHeaderField(header)).replaceAll("^W/|\"", "");
    return value.matches("[0-9a-f]{" + length + "}") ? value : null;
  }

  private static String reason(IOException e) {
    if (e instanceof UnknownHostException) {
      return "no address is known for " + e.getMessage();
    } else if (e instanceof ConnectException) {
      return "the server or the proxy cannot be reached (" + e.getMessage() + ")";
    } else if (e instanceof SSLHandshakeException) {
      return "no secure connection; does the JVM trust the certificate? (" + e.getMessage() + ")";
    }
    return String.valueOf(e.getMessage());
  }
}
