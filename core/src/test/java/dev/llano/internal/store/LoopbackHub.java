package dev.llano.internal.store;

import com.google.common.hash.Hashing;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;

/** A hub on the loopback interface that serves one folder, and can be told to misbehave. */
final class LoopbackHub implements AutoCloseable {
  static final String COMMIT = "0123456789abcdef0123456789abcdef01234567";
  static final String WEIGHTS = "model.safetensors";

  /** Answers one request for a file with these contents. */
  interface Answer {
    void send(HttpExchange exchange, byte[] file) throws IOException;
  }

  record Request(String method, String file, String range, String authorization) {}

  final List<Request> requests = new CopyOnWriteArrayList<>();

  /** Each answers one GET of the weights; then the hub behaves again. */
  final Queue<Answer> faults = new ConcurrentLinkedQueue<>();

  /** Answers whatever no fault does. */
  volatile Answer usual = LoopbackHub::serve;

  /** If set, every request is sent on to this address, with no word about the file. */
  volatile String redirectAllTo;

  private final Path folder;
  private final HttpServer server;

  LoopbackHub(Path folder) throws IOException {
    this.folder = folder;
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::handle);
    server.start();
  }

  String address() {
    return "http://localhost:" + server.getAddress().getPort();
  }

  List<Request> downloadsOfWeights() {
    return requests.stream().filter(r -> r.method.equals("GET") && r.file.equals(WEIGHTS)).toList();
  }

  static Answer status(int code, String... header) {
    return (exchange, file) -> {
      if (header.length > 0) {
        exchange.getResponseHeaders().set(header[0], header[1]);
      }
      exchange.sendResponseHeaders(code, -1);
    };
  }

  static Answer dropAfter(int bytes) {
    return (exchange, file) -> send(exchange, file, start(exchange), bytes);
  }

  static void ignoreRange(HttpExchange exchange, byte[] file) throws IOException {
    send(exchange, file, 0, file.length);
  }

  static void alter(HttpExchange exchange, byte[] file) throws IOException {
    file[file.length - 1] ^= 1;
    serve(exchange, file);
  }

  static void serve(HttpExchange exchange, byte[] file) throws IOException {
    if (exchange.getRequestMethod().equals("HEAD")) {
      exchange.sendResponseHeaders(200, -1);
    } else if (start(exchange) >= file.length) {
      exchange.sendResponseHeaders(416, -1);
    } else {
      send(exchange, file, start(exchange), file.length);
    }
  }

  private static int start(HttpExchange exchange) {
    String range = exchange.getRequestHeaders().getFirst("Range");
    return range == null ? 0 : Integer.parseInt(range.replaceAll("\\D", ""));
  }

  private static void send(HttpExchange exchange, byte[] file, int from, int most)
      throws IOException {
    if (from > 0) {
      String range = "bytes " + from + "-" + (file.length - 1) + "/" + file.length;
      exchange.getResponseHeaders().set("Content-Range", range);
    }
    exchange.sendResponseHeaders(from > 0 ? 206 : 200, file.length - from);
    exchange.getResponseBody().write(file, from, Math.min(most, file.length - from));
    exchange.getResponseBody().flush();
    if (most < file.length - from) {
      throw new IOException("The server drops the connection when a handler throws");
    }
  }

  private void handle(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath();
    Request request =
        new Request(
            exchange.getRequestMethod(),
            path.substring(path.lastIndexOf('/') + 1),
            exchange.getRequestHeaders().getFirst("Range"),
            exchange.getRequestHeaders().getFirst("Authorization"));
    requests.add(request);
    exchange.getResponseHeaders().set("Connection", "close");
    if (redirectAllTo != null) {
      status(308, "Location", redirectAllTo + path).send(exchange, new byte[0]);
    } else if (Files.exists(folder.resolve(request.file))) {
      byte[] file = Files.readAllBytes(folder.resolve(request.file));
      exchange.getResponseHeaders().set("X-Repo-Commit", COMMIT);
      exchange.getResponseHeaders().set("X-Linked-Etag", '"' + sha256(file) + '"');
      Answer fault =
          request.method.equals("GET") && request.file.equals(WEIGHTS) ? faults.poll() : null;
      (fault == null ? usual : fault).send(exchange, file);
    } else {
      exchange.sendResponseHeaders(404, -1);
    }
    exchange.close();
  }

  static String sha256(byte[] bytes) {
    return Hashing.sha256().hashBytes(bytes).toString();
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
