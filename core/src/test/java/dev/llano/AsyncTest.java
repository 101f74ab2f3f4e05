package dev.llano;

import static com.google.common.util.concurrent.Uninterruptibles.awaitUninterruptibly;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class AsyncTest {
  private static final TranslateOptions NEUTRAL = TranslateOptions.of(Level.NEUTRAL);

  private final FakeEngine engine = new FakeEngine();
  private final ReadabilityTranslator translator = new ReadabilityTranslator(engine);

  /** Waits until the engine has been given work that it will never finish. */
  private Future<?> stalledWork() throws InterruptedException {
    while (engine.stalled.isEmpty()) {
      Thread.sleep(5);
    }
    return engine.stalled.get(0);
  }

  @Test
  void givesWhatTheBlockingCallGives() {
    assertThat(translator.translateAsync("El perro come.", NEUTRAL).join())
        .isEqualTo(translator.translate("El perro come.", NEUTRAL));
  }

  @Test
  void cancellingReachesTheModelAndLeavesTheTranslatorUsable() throws InterruptedException {
    for (int sentences : List.of(1, 300)) {
      engine.stalled.clear();
      engine.stall = true;
      Future<?> call = translator.translateAsync("El perro come. ".repeat(sentences), NEUTRAL);
      Future<?> work = stalledWork();
      assertThat(call.cancel(false)).isTrue();
      assertThatThrownBy(work::get).isInstanceOf(CancellationException.class);
    }
    engine.stall = false;
    assertThat(translator.translateAsync("Hola.", NEUTRAL).join().text()).isEqualTo("Hello.");
  }

  @Test
  void endingTheFutureFromOutsideStopsTheWorkToo() throws InterruptedException {
    engine.stall = true;
    CompletableFuture<Translation> call = translator.translateAsync("El perro come.", NEUTRAL);
    Future<?> work = stalledWork();
    call.completeExceptionally(new TimeoutException());
    assertThatThrownBy(work::get).isInstanceOf(CancellationException.class);
  }

  @Test
  void failuresComeThroughTheFuture() {
    translator.close();
    CompletableFuture<Translation> call = translator.translateAsync("Hola.", NEUTRAL);
    assertThatThrownBy(call::join).hasCauseInstanceOf(IllegalStateException.class);
  }

  @Test
  void aCallbackDoesNotRunInterrupted() {
    CountDownLatch go = new CountDownLatch(1);
    Translator slow =
        (text, options) -> {
          awaitUninterruptibly(go);
          return Translation.of(text);
        };
    CompletableFuture<Translation> call = slow.translateAsync("a", NEUTRAL);
    CompletableFuture<Boolean> first = call.thenApply(it -> Thread.currentThread().isInterrupted());
    go.countDown();
    assertThat(first.join()).isFalse();
  }

  @Test
  void aQueuedCallCanTimeOutOrBeCancelledAndThenNeverRuns() {
    CountDownLatch go = new CountDownLatch(1);
    List<String> run = new CopyOnWriteArrayList<>();
    Translator slow =
        (text, options) -> {
          run.add(text);
          awaitUninterruptibly(go);
          return Translation.of(text);
        };
    try {
      List<CompletableFuture<Translation>> busy =
          Stream.generate(() -> slow.translateAsync("busy", NEUTRAL))
              .limit(AsyncCall.MOST_RUNNING)
              .toList();
      assertThat(slow.translateAsync("cancelled", NEUTRAL).cancel(true)).isTrue();
      assertThatThrownBy(
              slow.translateAsync("late", NEUTRAL.withTimeout(Duration.ofMillis(1)))::join)
          .cause()
          .isInstanceOf(LlanoException.class)
          .hasCauseInstanceOf(TimeoutException.class);
      go.countDown();
      busy.forEach(CompletableFuture::join);
      assertThat(run).hasSize(AsyncCall.MOST_RUNNING).containsOnly("busy");
    } finally {
      go.countDown();
    }
  }
}
