package dev.llano.training.internal.loop;

import dev.llano.training.internal.data.Batch;
import dev.llano.training.internal.tensor.Parameters;

/** What the loop trains. Losses are negative log-likelihoods, summed over a batch's tokens. */
public interface Model {
  /** Returns the weights that training changes. */
  Parameters parameters();

  /** Adds a batch's gradient to the parameters' gradients, and returns its loss. */
  double addGradient(Batch batch);

  /** Returns a batch's loss without dropout. */
  double loss(Batch batch);
}
