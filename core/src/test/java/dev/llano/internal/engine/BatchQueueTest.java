package dev.llano.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class BatchQueueTest {
  private final Queue<Runnable> tasks = new ArrayDeque<>();
  private final List<List<Integer>> batches = new ArrayList<>();
  private final List<Boolean> interrupts = new ArrayList<>();
  private Runnable meanwhile = () -> {};

  @Test
  void waitingBatchesOfOneKindRunTogetherUpToTheLimit() throws Exception {
    BatchQueue<String, Integer, Integer> queue = queue(1);
    Future<List<Integer>> first = queue.submit(this, "a", List.of(1));
    Future<List<Integer>> other = queue.submit(this, "b", List.of(2));
    Future<List<Integer>> joined = queue.submit(this, "a", List.of(3, 4));
    Future<List<Integer>> tooMany = queue.submit(this, "a", List.of(5));
    runAll();
    assertThat(batches).containsExactly(List.of(1, 3, 4), List.of(2), List.of(5));
    assertThat(List.of(first.get(), other.get(), joined.get(), tooMany.get()))
        .containsExactly(List.of(60), List.of(30), List.of(20, 15), List.of(12));
  }

  @Test
  void batchesStayApartWhileAThreadIsIdle() {
    BatchQueue<String, Integer, Integer> queue = queue(2);
    List<Future<?>> results =
        List.of(queue.submit(this, "a", List.of(1)), queue.submit(this, "a", List.of(2)));
    runAll();
    assertThat(results).allMatch(Future::isDone);
    assertThat(batches).containsExactly(List.of(1), List.of(2));
  }

  @Test
  void aFailureReachesOnlyItsOwnCaller() throws Exception {
    BatchQueue<String, Integer, Integer> queue = queue(1);
    Future<List<Integer>> bad = queue.submit(this, "a", List.of(0));
    Future<List<Integer>> good = queue.submit(this, "a", List.of(2));
    runAll();
    assertThatThrownBy(bad::get).hasCauseInstanceOf(ArithmeticException.class);
    assertThat(good.get()).containsExactly(30);
  }

  @Test
  void sharedWorkIsInterruptedOnlyOnceNobodyWantsIt() throws Exception {
    BatchQueue<String, Integer, Integer> queue = queue(1);
    Future<List<Integer>> leaves = queue.submit(this, "a", List.of(1));
    Future<List<Integer>> stays = queue.submit(this, "a", List.of(2));
    meanwhile = () -> leaves.cancel(true);
    runAll();
    assertThat(stays.get()).containsExactly(30);

    List<Future<?>> both =
        List.of(queue.submit(this, "a", List.of(1)), queue.submit(this, "a", List.of(2)));
    meanwhile = () -> both.forEach(results -> results.cancel(true));
    runAll();
    assertThat(interrupts).containsExactly(false, true);
  }

  @Test
  void cancelledBatchesNeverRun() {
    BatchQueue<String, Integer, Integer> queue = queue(1);
    queue.submit(this, "a", List.of(1)).cancel(true);
    runAll();
    Future<List<Integer>> waiting = queue.submit(this, "a", List.of(2));
    queue.cancelWaiting();
    runAll();
    assertThat(waiting).isCancelled();
    assertThat(batches).isEmpty();
  }

  @Test
  void aShortCallGoesAheadOfTheRestOfALongOne() {
    BatchQueue<String, Integer, Integer> queue = queue(1);
    submit(queue, "long", 1, 2, 3);
    tasks.remove().run();
    submit(queue, "short", 10);
    runAll();
    assertThat(batches).extracting(batch -> batch.get(0)).containsExactly(1, 10, 2, 3);
  }

  @Test
  void longCallsTakeTurns() {
    BatchQueue<String, Integer, Integer> queue = queue(1);
    submit(queue, "one", 1, 2, 3);
    submit(queue, "other", 11, 12, 13);
    runAll();
    assertThat(batches).extracting(batch -> batch.get(0)).containsExactly(1, 11, 2, 12, 3, 13);
  }

  @Test
  void aStreamOfShortCallsDoesNotStarveALongOne() {
    BatchQueue<String, Integer, Integer> queue = queue(1);
    submit(queue, "long", 1, 2, 3);
    for (int i = 10; i < 15; i++) {
      tasks.remove().run();
      submit(queue, "short " + i, i);
    }
    assertThat(batches).extracting(batch -> batch.get(0)).startsWith(1, 10, 2, 11, 3);
  }

  /** Submits a full batch of each item. */
  private static void submit(
      BatchQueue<String, Integer, Integer> queue, String caller, int... items) {
    for (int item : items) {
      Future<?> results = queue.submit(caller, "a", List.of(item, item, item));
      assertThat(results).isNotDone();
    }
  }

  private BatchQueue<String, Integer, Integer> queue(int threads) {
    return new BatchQueue<>(
        tasks::add,
        threads,
        items -> items.size() <= 3,
        (kind, items) -> {
          batches.add(items);
          meanwhile.run();
          interrupts.add(Thread.interrupted());
          return items.stream().map(item -> 60 / item).toList();
        });
  }

  private void runAll() {
    while (!tasks.isEmpty()) {
      tasks.remove().run();
    }
  }
}
