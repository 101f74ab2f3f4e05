package dev.llano.training.internal.rnn;

import dev.llano.training.internal.tensor.Parameters;
import dev.llano.training.internal.tensor.Parameters.Parameter;
import dev.llano.training.internal.tensor.Tensor;
import dev.llano.training.internal.tensor.Workspace;

/**
 * y = x·W. The two halves of the backward pass are apart because a recurrence needs dx at every
 * step, while dW can wait for one large product over all the steps.
 */
record Linear(Parameter weight) {
  /** The range of every first weight, as in OpenNMT. */
  static final double INITIAL_RANGE = 0.1;

  Linear(Parameters parameters, String name, int inputs, int outputs) {
    this(parameters.declareBetweenLayers(name, inputs, outputs, INITIAL_RANGE));
  }

  Tensor set(Tensor y, Tensor x) {
    return y.setMatmul(x, weight.operand());
  }

  Tensor add(Tensor y, Tensor x) {
    return y.addMatmul(x, weight.operand());
  }

  Tensor addInputGradient(Tensor dx, Tensor dy) {
    return dx.addMatmul(dy, weight.operand().transposed());
  }

  void addWeightGradient(Workspace space, Tensor x, Tensor dy) {
    weight.gradient().addMatmul(space.operand(x).transposed(), dy);
  }
}
