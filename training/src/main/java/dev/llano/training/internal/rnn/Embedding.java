package dev.llano.training.internal.rnn;

import dev.llano.training.internal.tensor.Parameters.Parameter;
import dev.llano.training.internal.tensor.Tensor;
import dev.llano.training.internal.tensor.Workspace;

/**
 * Looks ids up in a table.
 *
 * @param scale lets a table that is small enough to score outputs also drive an LSTM
 */
record Embedding(Parameter table, double scale) {
  Tensor forward(Workspace space, Tensor ids) {
    return space.rowsOf(table.value(), ids).multiply(scale);
  }

  /** Overwrites {@code gradient}. */
  void backward(Tensor ids, Tensor gradient) {
    table.gradient().addToRows(ids, gradient.multiply(scale));
  }
}
