package dev.llano.internal.text;

import static com.google.common.util.concurrent.Uninterruptibles.awaitUninterruptibly;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.llano.LlanoException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DeadlineTest {
  private static final List<Integer> NUMBERS = IntStream.range(0, 100).boxed().toList();

  @Test
  void workIsSharedAmongThreadsAndComesBackInOrder() {
    CountDownLatch threads = new CountDownLatch(3);
    List<Integer> results =
        new Deadline(null)
            .map(
                NUMBERS,
                3,
                number -> {
                  threads.countDown();
                  return awaitUninterruptibly(threads, Duration.ofSeconds(20)) ? number : -1;
                });
    assertThat(results).isEqualTo(NUMBERS);
  }

  @Test
  void oneThreadIsTheCallersOwn() {
    assertThat(new Deadline(null).map(NUMBERS, 1, unused -> Thread.currentThread()))
        .containsOnly(Thread.currentThread());
  }

  @Test
  void aFailureOnAnyThreadReachesTheCaller() {
    assertThatThrownBy(() -> new Deadline(null).map(NUMBERS, 3, number -> 1 / (number - 50)))
        .isInstanceOf(ArithmeticException.class);
  }

  @Test
  void workStopsWhenTheTimeIsUp() {
    assertThatThrownBy(() -> new Deadline(Duration.ZERO).map(NUMBERS, 1, number -> number))
        .isInstanceOf(LlanoException.class)
        .hasMessageContaining("timeout");
  }
}
