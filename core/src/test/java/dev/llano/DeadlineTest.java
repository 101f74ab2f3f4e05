package dev.llano;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DeadlineTest {
  private static final TranslateOptions NEUTRAL = TranslateOptions.of(Level.NEUTRAL);

  private final FakeEngine engine = new FakeEngine();
  private final ReadabilityTranslator translator = new ReadabilityTranslator(engine);
  private final AtomicInteger measured = new AtomicInteger();
  private final Semaphore gate = new Semaphore(0);

  @AfterEach
  void openGate() {
    gate.release(1_000_000);
  }

  @Test
  void aTimeoutEndsACallThatIsStuckInAStep() {
    engine.onFits = gate::acquireUninterruptibly;
    TranslateOptions options = NEUTRAL.withTimeout(Duration.ofMillis(100));
    assertThatThrownBy(() -> translator.translate("el perro ".repeat(1000), options))
        .isInstanceOf(LlanoException.class)
        .hasCauseInstanceOf(TimeoutException.class);
  }

  @Test
  void anInterruptEndsACallThatIsStuckInAStep() {
    Thread caller = Thread.currentThread();
    engine.onFits =
        () -> {
          if (measured.getAndIncrement() == 0) {
            caller.interrupt();
          }
          gate.acquireUninterruptibly();
        };
    assertThatThrownBy(() -> translator.translate("el perro ".repeat(1000), NEUTRAL))
        .hasCauseInstanceOf(InterruptedException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void cuttingASentenceStopsAtTheNextPart() {
    engine.onFits =
        () -> {
          measured.incrementAndGet();
          Thread.currentThread().interrupt();
        };
    assertThatThrownBy(() -> translator.translate("el perro ".repeat(200), NEUTRAL))
        .hasCauseInstanceOf(InterruptedException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(measured).hasValue(1);
  }

  @Test
  void tooManySentencesAreRefusedBeforeAnyIsMeasured() {
    engine.onFits = measured::incrementAndGet;
    assertThatThrownBy(() -> translator.translate("Come. ".repeat(60_001), NEUTRAL))
        .isInstanceOf(LlanoException.class)
        .hasMessageContaining("60,000 sentences");
    assertThat(measured).hasValue(0);
  }

  @Test
  void anInterruptedBuildSaysSoAndKeepsTheFlag(@TempDir Path folder) {
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> ReadabilityTranslator.builder().model(folder).build())
        .isInstanceOf(LlanoException.class)
        .hasCauseInstanceOf(InterruptedException.class);
    assertThat(Thread.interrupted()).isTrue();
  }
}
