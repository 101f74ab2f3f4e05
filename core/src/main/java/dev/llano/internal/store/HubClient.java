package dev.llano.internal.store;

import dev.failsafe.function.CheckedSupplier;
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

/** Speaks HTTP to a Hugging Face hub: redirects, the token and status codes. */
final class HubClient {
  private static final int MAX_REDIRECTS = 10;
  private static final String COMMIT = "X-Repo-Commit";
  private static final String CHECKSUM = "X-Linked-Etag";

  /** What the hub says of a file. A mirror may leave out either part. */
  record Description(@Nullable String commit, @Nullable String sha256) {}

  private final Environment environment;
  private final Login login;
  private final Retries retries;

  HubClient(Environment environment, Duration firstWait) {
    this.environment = environment;
    this.login = new Login(environment);
    this.retries = new Retries(firstWait);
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
            int status = answer.getResponseCode();
            if (status == 404) {
              return Optional.empty();
            }
            // Storage whose addresses are signed for GET refuses HEAD. The download will tell.
            if (isHub(answer.getURL().toURI()) || (status != 403 && status != 405)) {
              check(file, answer);
            }
            return Optional.of(
                new Description(hash(answer, COMMIT, 40), hash(answer, CHECKSUM, 64)));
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
  <T> T retrying(URI file, LongSupplier progress, CheckedSupplier<T> attempt) {
    try {
      return retries.request(progress, attempt);
    } catch (IOException e) {
      throw new LlanoException(
          "Cannot download " + file + ": " + reason(e) + ". " + ModelStore.BRING_A_FOLDER, e);
    }
  }

  private HttpURLConnection send(String method, URI file, long from) throws IOException {
    URI uri = file;
    for (int hop = 0; hop <= MAX_REDIRECTS; hop++) {
      Waiting.checkInterrupt();
      HttpURLConnection connection = connectLoggingIn(method, uri, from);
      String location = connection.getHeaderField("Location");
      if (connection.getResponseCode() / 100 != 3 || location == null) {
        return connection;
      }
      URI next = redirect(uri, location);
      // A hub describes a file as it hands over to its storage. A mirror that hands over to
      // another hub says nothing.
      if (method.equals("HEAD") && !isHub(next) && describesFile(connection)) {
        return connection;
      }
      connection.disconnect();
      uri = next;
    }
    throw new LlanoException("Cannot download " + file + ": the server redirects in a loop");
  }

  private static boolean describesFile(HttpURLConnection answer) {
    return answer.getHeaderField(COMMIT) != null || answer.getHeaderField(CHECKSUM) != null;
  }

  private HttpURLConnection connectLoggingIn(String method, URI uri, long from) throws IOException {
    Optional<String> token = isHub(uri) ? login.token() : Optional.empty();
    HttpURLConnection answer = connect(method, uri, from, token);
    int status = answer.getResponseCode();
    boolean refused = status == 401 || status == 403 || status == 429;
    if (refused && isHub(uri) && token.isEmpty() && login.useSaved()) {
      answer.disconnect();
      return connect(method, uri, from, login.token());
    }
    return answer;
  }

  private HttpURLConnection connect(String method, URI uri, long from, Optional<String> token)
      throws IOException {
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
    token.ifPresent(it -> connection.setRequestProperty("Authorization", "Bearer " + it));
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
      throw new Busy(
          status, answer.getHeaderField("Retry-After"), answer.getHeaderField("RateLimit"));
    }
    if (status < 400) {
      return;
    }
    String meaning =
        switch (status) {
          case 401 ->
              "Either no model has that name, or it needs a valid token: set HF_TOKEN, or run 'hf auth login'.";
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
    } else if (e instanceof Busy busy && busy.asked().isPresent()) {
      return "%s, and asks to wait %s s".formatted(e.getMessage(), busy.asked().get().toSeconds());
    } else if (e instanceof SSLHandshakeException) {
      return "no secure connection; does the JVM trust the certificate? (" + e.getMessage() + ")";
    }
    return String.valueOf(e.getMessage());
  }
}
