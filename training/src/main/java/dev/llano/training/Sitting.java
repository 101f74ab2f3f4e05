package dev.llano.training;

import dev.llano.training.internal.config.RunConfig;
import dev.llano.training.internal.config.UpdateConfig;
import dev.llano.training.internal.loop.History;
import dev.llano.training.internal.loop.Pace;
import dev.llano.training.internal.loop.Rendezvous;
import dev.llano.training.internal.loop.RunFolder;
import dev.llano.training.internal.loop.TrainingLoop;
import dev.llano.training.internal.tensor.Backend;
import dev.llano.training.internal.tensor.ProcessGroup;
import dev.llano.training.internal.tensor.Scope;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;

/** One process's turn at a run, of any kind of model: what is set up around its training. */
record Sitting(RunFolder folder, TrainingListener listener, int rank, boolean resume)
    implements TrainingLoop.Observer {

  /** Prepares and trains a model. */
  interface Work {
    TrainingResult at(TrainingLoop.Site site) throws IOException;
  }

  /** Opens the backend, claims the folder and meets the other processes; then works. */
  TrainingResult run(RunConfig run, UpdateConfig updates, Map<String, String> identity, Work work)
      throws IOException {
    Pace pace = new Pace(run.maxMinutes());
    Backend backend = Backend.open(run, rank);
    try (Closeable claim = rank == 0 ? folder.claim(identity, resume) : () -> {};
        Scope scope = new Scope()) {
      ProcessGroup group = Rendezvous.join(backend, folder, run, rank, identity, updates);
      TrainingResult result = work.at(new TrainingLoop.Site(backend, group, folder, pace, this));
      group.await();
      return result;
    }
  }

  TrainingResult result(History history, Map<String, Long> dropped) {
    History.Point best = history.best().orElseThrow();
    return new TrainingResult(
        folder.path(), history.step(), best.step(), best.perplexity(), dropped);
  }

  static String describe(long weights, Backend backend) {
    return "Training %d weights on %s in %s"
        .formatted(
            weights, backend.isCuda() ? "CUDA" : "the CPU", backend.isMixed() ? "bf16" : "fp32");
  }

  @Override
  public void onNote(String note) {
    listener.onNote(note);
  }

  @Override
  public void onStep(
      int step, int steps, double perplexity, double tokensPerSecond, Duration timeLeft) {
    listener.onStep(
        new TrainingListener.Progress(step, steps, perplexity, tokensPerSecond, timeLeft));
  }
}
