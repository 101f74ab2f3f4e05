package dev.llano.training.internal.loop;

import dev.llano.training.internal.tensor.Backend;
import dev.llano.training.internal.tensor.Parameters.Parameter;
import dev.llano.training.internal.tensor.Tensor;

/**
 * Muon (Jordan et al. 2024): a matrix moves along its momentum with every singular value set near
 * one, so that rare directions learn as fast as common ones. The size of the step and the weight
 * decay follow Liu et al. 2025, which lets it share a learning rate with Adam.
 */
final class Muon {
  static final double WEIGHT_DECAY = 0.1;

  private static final double MOMENTUM = 0.95;

  private static final double ADAM_SIZE = 0.2; // The root mean square of Adam's usual update.

  // Five rounds of s → As + Bs³ + Cs⁵ take all but the least singular values to 0.7 … 1.2.
  private static final int ROUNDS = 5;
  private static final double A = 3.4445;
  private static final double B = -4.775;
  private static final double C = 2.0315;

  private Muon() {}

  /** Updates one matrix and its momentum, and leaves anything in its gradient. */
  static void update(Backend backend, Parameter matrix, Tensor momentum, double rate) {
    Tensor gradient = matrix.gradient();
    momentum.moveTowards(gradient, 1 - MOMENTUM);
    Tensor direction = gradient.moveTowards(momentum, MOMENTUM); // Nesterov's look ahead.
    if (direction.norm() > 0) { // A decoder has no gradient before its first batch.
      orthogonalize(backend, direction);
      double size = ADAM_SIZE * Math.sqrt(Math.max(direction.size(0), direction.size(1)));
      matrix.value().multiply(1 - rate * WEIGHT_DECAY).add(direction, -rate * size);
    }
  }

  /** Sets the singular values of a matrix near one, by Newton-Schulz iteration. */
  static void orthogonalize(Backend backend, Tensor matrix) {
    matrix.multiply(1 / matrix.norm());
    Tensor x = matrix.size(0) <= matrix.size(1) ? matrix : matrix.transposed(); // [few, many]
    int few = x.size(0);
    Tensor gram = backend.zeros(few, few);
    Tensor polynomial = backend.zeros(few, few);
    Tensor product = backend.zeros(few, x.size(1));
    for (int round = 0; round < ROUNDS; round++) {
      gram.setMatmul(x, x.transposed());
      polynomial.setMatmul(gram, gram).multiply(C).add(gram, B);
      product.setMatmul(polynomial, x);
      x.multiply(A).add(product);
    }
  }
}
