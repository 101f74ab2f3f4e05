package dev.llano.training.internal.loop;

import dev.llano.LlanoException;
import dev.llano.io.AtomicFile;
import dev.llano.training.internal.config.RunConfig;
import dev.llano.training.internal.config.UpdateConfig;
import dev.llano.training.internal.tensor.Backend;
import dev.llano.training.internal.tensor.ProcessGroup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CancellationException;

/**
 * Lets a run's processes find each other through its folder, in any order of starting.
 *
 * <p>A killed run leaves its files behind, so nothing old may be trusted. Rank 0 deletes the
 * others' calling cards, and they keep putting them back. Each card has a random name on it, and
 * rank 0 answers with all the names and a new file for libtorch to meet in.
 */
public final class Rendezvous {
  static final String FOLDER = "meeting";

  private static final Duration TIMEOUT = Duration.ofMinutes(5);
  private static final long POLL_MILLIS = 50;

  private final Path folder;
  private final long deadline = System.nanoTime() + TIMEOUT.toNanos();

  private Rendezvous(Path folder) {
    this.folder = folder;
  }

  /** Returns once every process has arrived, and has been found to make the same updates. */
  public static ProcessGroup join(
      Backend backend,
      RunFolder run,
      RunConfig config,
      int rank,
      Map<String, String> settings,
      UpdateConfig updates)
      throws IOException {
    if (config.processes() == 1) {
      return ProcessGroup.alone(backend);
    }
    String identity =
        List.of(settings, updates, config.validateEvery(), config.patience()).toString();
    Rendezvous meeting = new Rendezvous(Files.createDirectories(run.work().resolve(FOLDER)));
    List<String> answer =
        rank == 0 ? meeting.host(config.processes(), identity) : meeting.call(rank);
    if (!answer.get(1).equals(identity)) {
      throw new LlanoException("Rank " + rank + " has another config or corpus than rank 0");
    }
    Path store = meeting.folder.resolve(answer.get(0));
    return ProcessGroup.connect(backend, store, config.address(), rank, config.processes());
  }

  private List<String> host(int processes, String identity) throws IOException {
    List<String> answer = new ArrayList<>(List.of("store-" + UUID.randomUUID(), identity));
    for (int rank = 1; rank < processes; rank++) {
      Files.deleteIfExists(card(rank));
    }
    for (int rank = 1; rank < processes; rank++) {
      while (!Files.exists(card(rank))) {
        pause(rank);
      }
      answer.addAll(read(card(rank)));
    }
    AtomicFile.writeString(card(0), String.join("\n", answer));
    return answer;
  }

  private List<String> call(int rank) throws IOException {
    String name = UUID.randomUUID().toString();
    List<String> answer = read(card(0));
    while (!answer.contains(name)) {
      if (!read(card(rank)).contains(name)) {
        AtomicFile.writeString(card(rank), name);
      }
      pause(0);
      answer = read(card(0));
    }
    return answer;
  }

  private Path card(int rank) {
    return folder.resolve("rank-" + rank);
  }

  private static List<String> read(Path file) throws IOException {
    try {
      return Files.readAllLines(file);
    } catch (NoSuchFileException e) {
      return List.of();
    }
  }

  private void pause(int awaited) {
    if (System.nanoTime() - deadline > 0) {
      throw new LlanoException(
          "Rank %d did not arrive in %d minutes. Start each process with its own --rank and the same --output"
              .formatted(awaited, TIMEOUT.toMinutes()));
    }
    try {
      Thread.sleep(POLL_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Interrupted");
    }
  }
}
