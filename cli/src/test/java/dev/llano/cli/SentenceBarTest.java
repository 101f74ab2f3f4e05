package dev.llano.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.llano.TranslationListener;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class SentenceBarTest {
  private final StringWriter err = new StringWriter();

  private static void translate(TranslationListener call, int sentences) {
    call.onProgress(0, sentences);
    call.onProgress(sentences / 2, sentences);
    call.onProgress(sentences, sentences);
  }

  @Test
  void aPipeThatSendsALittleAtATimeNeverShowsIt() {
    try (SentenceBar bar = new SentenceBar(new PrintWriter(err), -1)) {
      for (int call = 0; call < 5; call++) {
        translate(bar.part(1000), SentenceBar.LONG_INPUT - 1);
      }
    }
    assertThat(err.toString()).isEmpty();
  }

  @Test
  void theTotalIsEstimatedFromTheFileAndExactAtTheEnd() throws InterruptedException {
    try (SentenceBar bar = new SentenceBar(new PrintWriter(err), 4000)) {
      translate(bar.part(1000), 100);
      while (!err.toString().contains("/400")) {
        Thread.sleep(5);
      }
      translate(bar.part(3000), 230);
    }
    assertThat(err.toString()).contains("330/330");
  }
}
