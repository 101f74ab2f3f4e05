package dev.llano.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import org.jsoup.Connection;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelsPageIT {
  private static final String TEXT =
      "Intentaron obtener suficiente información. </textarea><script>document.title=1</script>";

  private static Process server;
  private static String address;

  @BeforeAll
  static void start() throws IOException {
    String classPath = System.getProperty("java.class.path");
    server =
        new ProcessBuilder(Program.JAVA, "-cp", classPath, LevelsPage.class.getName(), "0")
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    address = server.inputReader(UTF_8).readLine() + "?text=";
  }

  @AfterAll
  static void stop() {
    server.destroy();
  }

  @Test
  void showsFiveLevelsWithGrades() throws IOException {
    assertThat(address).startsWith("http://127.0.0.1:");
    check(get(TEXT).parse());
  }

  @Test
  void tooLongATextIsRefused() throws IOException {
    assertThat(get("a".repeat(2001)).statusCode()).isEqualTo(413);
  }

  /** Runs with {@code -Pbrowser}, and needs {@code chromium} on the path. */
  @Test
  @Tag("browser")
  void chromiumShowsTheSame(@TempDir Path profile) throws Exception {
    ProcessBuilder chromium =
        new ProcessBuilder(
            "chromium",
            "--headless",
            "--no-sandbox",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--log-level=3",
            "--user-data-dir=" + profile,
            "--dump-dom",
            address + URLEncoder.encode(TEXT, UTF_8));
    check(Jsoup.parse(String.join("\n", Program.output(chromium))));
  }

  private static Connection.Response get(String text) throws IOException {
    return Jsoup.connect(address + URLEncoder.encode(text, UTF_8))
        .timeout(120_000)
        .ignoreHttpErrors(true)
        .execute();
  }

  private static void check(Document page) {
    assertThat(page.title()).isEqualTo("Llano");
    assertThat(page.select("script")).isEmpty();
    assertThat(page.select("textarea").text()).isEqualTo(TEXT);
    assertThat(page.select("h2").eachText())
        .containsExactly("very simple", "simple", "neutral", "complex", "very complex");
    assertThat(page.select("h2 + small").eachText())
        .hasSize(5)
        .allMatch(g -> g.startsWith("Grade"));
    assertThat(page.select("section p").first().text()).contains("tried");
    assertThat(page.select("section p").last().text()).contains("sufficient");
  }
}
