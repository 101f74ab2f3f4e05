package dev.llano.training.internal.loop;

import dev.llano.LlanoException;
import dev.llano.io.AtomicFile;
import dev.llano.training.internal.config.RunConfig;
import dev.llano.training.internal.config.UpdateConfig;
import dev.llano.training.internal.config.UpdateConfig.BatchUnit;
import dev.llano.training.internal.data.Batch;
import dev.llano.training.internal.data.Batches;
import dev.llano.training.internal.data.Examples;
import dev.llano.training.internal.tensor.Backend;
import dev.llano.training.internal.tensor.ProcessGroup;
import dev.llano.training.internal.tensor.Scope;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Trains any {@link Model}. Every process of a group runs the same loop on its share of each batch
 * and so keeps the same weights; rank 0 alone writes files.
 */
public final class TrainingLoop {
  /**
   * What is trained.
   *
   * @param decoders the name of each decoder that batches can ask for
   * @param export writes the model as it is now
   */
  public record Task(
      Model model,
      Examples training,
      Examples validation,
      List<String> decoders,
      RunFolder.Export export) {}

  /** Hears how the loop goes. */
  public interface Observer {
    void onNote(String note);

    void onStep(int step, int steps, double perplexity, double tokensPerSecond, Duration timeLeft);
  }

  /** Where it is trained, and who is told. */
  public record Site(
      Backend backend, ProcessGroup group, RunFolder folder, Pace pace, Observer observer) {}

  private final Task task;
  private final Site site;
  private final UpdateConfig updates;
  private final RunConfig run;
  private final Optimizer optimizer;
  private History history = History.START;

  public TrainingLoop(Task task, Site site, UpdateConfig updates, RunConfig run) {
    this.task = task;
    this.site = site;
    this.updates = updates;
    this.run = run;
    optimizer = new Optimizer(site.backend(), updates, task.model().parameters());
  }

  /** Trains from the folder's checkpoint, if it has one, until a reason to stop comes. */
  public History run(long seed) throws IOException {
    if (Files.exists(site.folder().checkpoint())) {
      history = Checkpoint.read(site.folder().checkpoint(), optimizer.state());
      site.observer().onNote("Resuming after step " + history.step());
    }
    int size = updates.batchSize() * site.group().size();
    Batches batches =
        new Batches(task.training(), size, updates.batchUnit(), seed, history.cursor());
    List<Batch> validation = Batches.once(task.validation(), size, updates.batchUnit());
    site.pace().beginSteps();
    boolean outOfTime = false;
    while (history.step() < updates.steps() && !isStale() && !outOfTime) {
      outOfTime = step(batches);
      boolean last = outOfTime || history.step() == updates.steps();
      if (last || history.step() % run.validateEvery() == 0) {
        validate(validation);
        save();
      } else if (history.step() % run.checkpointEvery() == 0) {
        save();
      }
    }
    if (history.tokens() > 0) { // Resumed past its last step, from between two validations.
      validate(validation);
      save();
    }
    if (isStale()) {
      site.observer().onNote("Stopped early: validation has ceased to improve");
    } else if (history.step() < updates.steps()) {
      site.observer().onNote("Stopped at run.max_minutes; the run can be resumed");
    }
    return history;
  }

  /** Makes one update, and returns whether any process has run out of time. */
  private boolean step(Batches batches) {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("Interrupted");
    }
    Batch batch = batches.next();
    Batch share = share(batch);
    task.model().parameters().gradients().zero();
    double loss = share.examples().isEmpty() ? 0 : task.model().addGradient(share);
    site.group().sum(task.model().parameters().gradients());
    double[] sums = site.group().sum(loss, site.pace().isOutOfTime() ? 1 : 0);
    int tokens = batch.targetTokens();
    int divisor = updates.batchUnit() == BatchUnit.TOKENS ? tokens : batch.examples().size();
    if (!Double.isFinite(sums[0]) || !optimizer.update(history.step() + 1, divisor)) {
      throw diverged(history.step() + 1);
    }
    history = history.afterStep(batches.cursor(), sums[0], tokens);
    site.pace().stepped(tokens);
    site.observer()
        .onStep(
            history.step(),
            updates.steps(),
            history.trainingPerplexity(),
            site.pace().tokensPerSecond(),
            site.pace().timeLeft(updates.steps() - history.step()));
    return sums[1] > 0;
  }

  private void validate(List<Batch> batches) throws IOException {
    try (Closeable averaged = optimizer.useAverage()) {
      List<Double> perplexities =
          IntStream.range(0, task.decoders().size())
              .mapToObj(decoder -> perplexity(batches, decoder))
              .toList();
      if (!perplexities.stream().allMatch(Double::isFinite)) {
        throw diverged(history.step());
      }
      history = history.afterValidation(perplexities);
      boolean best = history.validationsSinceBest() == 0;
      if (best && site.group().rank() == 0) {
        site.folder().publish(task.export());
      }
      site.observer().onNote(describe(perplexities) + (best ? " (best; model saved)" : ""));
    }
    if (site.group().rank() == 0) {
      AtomicFile.writeString(site.folder().curve(), LearningCurve.html(history, task.decoders()));
    }
  }

  private double perplexity(List<Batch> batches, int decoder) {
    double loss = 0;
    long tokens = 0;
    for (Batch batch : batches) {
      if (batch.decoder() == decoder) {
        Batch share = share(batch);
        loss += share.examples().isEmpty() ? 0 : task.model().loss(share);
        tokens += batch.targetTokens();
      }
    }
    return Math.exp(site.group().sum(loss)[0] / tokens);
  }

  private String describe(List<Double> perplexities) {
    return IntStream.range(0, perplexities.size())
        .mapToObj(
            i ->
                String.format(Locale.ROOT, "%.2f", perplexities.get(i))
                    + (perplexities.size() > 1 ? " for the " + task.decoders().get(i) : ""))
        .collect(
            Collectors.joining(", ", "Step " + history.step() + ": validation perplexity ", ""));
  }

  private void save() throws IOException {
    try (Scope scope = new Scope()) {
      if (!Double.isFinite(task.model().parameters().values().norm())) {
        throw diverged(history.step());
      }
    }
    if (site.group().rank() == 0) {
      Checkpoint.write(site.folder().checkpoint(), history, optimizer.state());
    }
  }

  private boolean isStale() {
    return run.patience() > 0 && history.validationsSinceBest() >= run.patience();
  }

  private Batch share(Batch batch) {
    return batch.share(site.group().rank(), site.group().size());
  }

  private LlanoException diverged(int step) {
    return new LlanoException(
        "Training diverged at step %d: the loss or a weight is NaN or infinite. %s. Train again with a lower training.learning_rate or training.clip"
            .formatted(
                step,
                Files.exists(site.folder().checkpoint())
                    ? "The last good checkpoint is intact in " + site.folder().path()
                    : "No checkpoint had been written"));
  }
}
