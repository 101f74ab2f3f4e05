package dev.llano.training.internal.loop;

import dev.llano.training.internal.config.UpdateConfig;
import dev.llano.training.internal.config.UpdateConfig.Method;
import dev.llano.training.internal.tensor.Backend;
import dev.llano.training.internal.tensor.Parameters;
import dev.llano.training.internal.tensor.Parameters.Parameter;
import dev.llano.training.internal.tensor.Scope;
import dev.llano.training.internal.tensor.Tensor;
import java.io.Closeable;
import java.util.ArrayList;
import java.util.List;

/** SGD, Adam or Muon with gradient clipping, and an optional moving average of the weights. */
public final class Optimizer {
  private static final double BETA1 = 0.9;
  private static final double BETA2 = 0.98;
  private static final double EPSILON = 1e-9;

  /** Beside Muon, embeddings and biases learn so many times as fast: most rows are seldom seen. */
  private static final double TABLE_RATE = 3;

  /** So many weights, with their gradients and moments, stay in the processor's cache. */
  private static final int CPU_BLOCK = 1 << 15;

  private final Backend backend;
  private final UpdateConfig config;
  private final Parameters parameters;
  private final long block;
  private final List<Tensor> moments = new ArrayList<>();
  private final List<Tensor> averages = new ArrayList<>();

  public Optimizer(Backend backend, UpdateConfig config, Parameters parameters) {
    this.backend = backend;
    this.config = config;
    this.parameters = parameters;
    block = backend.isCuda() ? parameters.count() : CPU_BLOCK;
    if (config.optimizer() != Method.SGD) {
      moments.add(backend.zeros(parameters.count()));
      moments.add(backend.zeros(parameters.count()));
    }
    if (config.averageOver() > 0) {
      averages.add(backend.zeros(parameters.count()));
    }
  }

  /**
   * Updates the weights, and leaves anything in the gradients.
   *
   * @param divisor how many sentences or tokens the gradients were summed over
   * @return false, with nothing changed, if the gradients are not finite
   */
  public boolean update(int step, double divisor) {
    try (Scope scope = new Scope()) {
      double norm = parameters.gradients().norm() / divisor;
      if (!Double.isFinite(norm)) {
        return false;
      }
      double scale = (config.clip() > 0 ? Math.min(1, config.clip() / norm) : 1) / divisor;
      switch (config.optimizer()) {
        case SGD -> parameters.values().add(parameters.gradients(), -config.rateAt(step) * scale);
        case ADAM -> adam(0, parameters.count(), step, scale, config.rateAt(step));
        case MUON -> muon(step, scale);
      }
      // Early on, the average covers only the last tenth of the steps.
      double share = Math.max(1.0 / Math.max(1, config.averageOver()), 10.0 / (step + 9));
      averages.forEach(average -> average.moveTowards(parameters.values(), share));
      return true;
    }
  }

  /** Returns the weights and all else that a checkpoint must hold, as vectors of one length. */
  List<Tensor> state() {
    List<Tensor> state = new ArrayList<>(List.of(parameters.values()));
    state.addAll(moments);
    state.addAll(averages);
    return state;
  }

  /** Gives the model its averaged weights, if there are any, until the result is closed. */
  Closeable useAverage() {
    if (averages.isEmpty()) {
      return () -> {};
    }
    Tensor saved = parameters.gradients().set(parameters.values()); // They are idle between steps.
    parameters.values().set(averages.get(0));
    return () -> parameters.values().set(saved);
  }

  private void muon(int step, double scale) {
    long from = 0;
    for (Parameter parameter : parameters.all()) {
      long count = (long) parameter.value().size(0) * parameter.value().size(1);
      if (parameter.isBetweenLayers()) {
        parameter.gradient().multiply(scale);
        Muon.update(backend, parameter, parameter.within(moments.get(0)), config.rateAt(step));
      } else {
        double rate = TABLE_RATE * config.rateAt(step);
        parameter.value().multiply(1 - rate * Muon.WEIGHT_DECAY);
        adam(from, count, step, scale, rate);
      }
      from += count;
    }
  }

  private void adam(long from, long count, int step, double scale, double rate) {
    for (long done = 0; done < count; done += block) {
      adamBlock(from + done, Math.min(block, count - done), step, scale, rate);
    }
  }

  private void adamBlock(long from, long count, int step, double scale, double rate) {
    Tensor g = parameters.gradients().rows(from, count).multiply(scale);
    Tensor m = moments.get(0).rows(from, count).moveTowards(g, 1 - BETA1);
    Tensor v = moments.get(1).rows(from, count).moveTowards(g.multiply(g), 1 - BETA2);
    double unbiased = Math.sqrt(1 - Math.pow(BETA2, step)) / (1 - Math.pow(BETA1, step));
    Tensor spread = g.setSquareRoot(v).add(EPSILON);
    parameters.values().rows(from, count).addQuotient(m, spread, -rate * unbiased);
  }
}
