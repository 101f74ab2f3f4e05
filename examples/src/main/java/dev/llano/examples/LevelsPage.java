package dev.llano.examples;

import static com.google.common.html.HtmlEscapers.htmlEscaper;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.net.InetAddresses;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.llano.Level;
import dev.llano.LlanoException;
import dev.llano.ReadabilityTranslator;
import dev.llano.TranslateOptions;
import dev.llano.Translation;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;

/** Serves a page, to this machine alone, that shows a text at all five levels. */
public final class LevelsPage {
  private static final int LONGEST_TEXT = 2000;
  private static final TranslateOptions OPTIONS =
      TranslateOptions.of(Level.NEUTRAL).withTimeout(Duration.ofMinutes(2));
  private static final String PAGE =
      """
      <!doctype html>
      <html lang="en"><meta charset="utf-8"><title>Llano</title>
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <style>
        body { font: 1rem/1.5 sans-serif; margin: 2rem }
        textarea { display: block; box-sizing: border-box; width: 100%%; margin: .5rem 0; font: inherit }
        main { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr)) }
        section p { white-space: pre-wrap; overflow-wrap: anywhere }
        h2 { font-size: 1rem; margin-bottom: 0; text-transform: capitalize }
      </style>
      <h1>One text, five levels</h1>
      <form><label>Spanish <textarea name="text" lang="es" rows="4" maxlength="%d">
      %s</textarea></label><button>Translate</button></form>
      <main>%s</main></html>
      """;

  private final ReadabilityTranslator translator;

  private LevelsPage(ReadabilityTranslator translator) {
    this.translator = translator;
  }

  /** Takes a port, 8080 by default or 0 for any; prints the address, and serves until stopped. */
  public static void main(String[] args) throws IOException {
    int port = args.length == 0 ? 8080 : Integer.parseInt(args[0]);
    LevelsPage page = new LevelsPage(ReadabilityTranslator.create());
    InetSocketAddress address = new InetSocketAddress(InetAddresses.forString("127.0.0.1"), port);
    HttpServer server = HttpServer.create(address, 0);
    server.createContext("/", page::answer);
    server.setExecutor(Executors.newFixedThreadPool(4));
    server.start();
    System.out.println("http://127.0.0.1:" + server.getAddress().getPort() + "/");
  }

  private void answer(HttpExchange exchange) throws IOException {
    String query = String.valueOf(exchange.getRequestURI().getRawQuery());
    String text = query.startsWith("text=") ? URLDecoder.decode(query.substring(5), UTF_8) : "";
    if (!exchange.getRequestURI().getPath().equals("/")) {
      send(exchange, 404, "", "There is no such page.");
    } else if (text.length() > LONGEST_TEXT) {
      send(exchange, 413, "", "This page takes up to " + LONGEST_TEXT + " characters.");
    } else {
      try {
        send(exchange, 200, text, text.isBlank() ? "" : columns(text));
      } catch (LlanoException e) {
        send(exchange, 500, text, htmlEscaper().escape(String.valueOf(e.getMessage())));
      }
    }
  }

  private String columns(String text) {
    return translator.translateAtAllLevels(text, OPTIONS).entrySet().stream()
        .map(level -> column(level.getKey(), level.getValue()))
        .collect(Collectors.joining("\n"));
  }

  private static String column(Level level, Translation translation) {
    String grade =
        translation
            .readability()
            .map(scores -> String.format(Locale.ROOT, "Grade %.1f", scores.fleschKincaidGrade()))
            .orElse("No grade");
    return "<section><h2>%s</h2><small>%s</small><p>%s</p><small>%s</small></section>"
        .formatted(
            level.name().toLowerCase(Locale.ROOT).replace('_', ' '),
            grade,
            htmlEscaper().escape(translation.text()),
            htmlEscaper().escape(String.join(" ", translation.warnings())));
  }

  private static void send(HttpExchange exchange, int status, String text, String body)
      throws IOException {
    byte[] page = PAGE.formatted(LONGEST_TEXT, htmlEscaper().escape(text), body).getBytes(UTF_8);
    try (exchange) {
      exchange.getResponseHeaders().set("Content-Type", "text/html; charset=utf-8");
      exchange.sendResponseHeaders(status, page.length);
      exchange.getResponseBody().write(page);
    }
  }
}
