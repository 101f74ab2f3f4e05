package dev.llano.training.internal.rnn;

import dev.llano.training.internal.tensor.Parameters.Parameter;
import dev.llano.training.internal.tensor.Tensor;
import dev.llano.training.internal.tensor.Workspace;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The output layer with its cross-entropy. Tokens go forward and backward a block at a time, so the
 * logits of a whole batch never exist.
 *
 * @param table its first {@code size} rows score the target's pieces
 */
record Generator(Parameter table, Parameter bias, int size) {
  private static final int BLOCK = 512;

  Tensor weights() {
    return table.value().rows(0, size);
  }

  Tensor setLogits(Tensor logits, Tensor outputs) {
    return logits.set(bias.operand()).addMatmul(outputs, operand().transposed());
  }

  private Tensor operand() {
    return table.operand().rows(0, size);
  }

  /**
   * Returns the negative log-likelihood of the reference, without smoothing.
   *
   * @param dOutputs if given, receives the gradient of the smoothed loss, and the weights get
   *     theirs
   * @param smoothing the share of each token's probability to spread evenly
   */
  double loss(Pass pass, Tensor outputs, @Nullable Tensor dOutputs, double smoothing) {
    Workspace space = pass.space();
    int tokens = pass.target().tokens();
    Tensor ids =
        space.indices(pass.target().eachToken((s, t) -> pass.examples().get(s).target()[t]));
    Tensor likelihoods = space.takeOperand(tokens, 1);
    int blocks = (tokens + BLOCK - 1) / BLOCK;
    int block = (tokens + blocks - 1) / blocks;
    Tensor scratch = space.takeOperand(block, size);
    Tensor rounded = space.operand(outputs);
    for (int from = 0; from < tokens; from += block) {
      int count = Math.min(block, tokens - from);
      Tensor x = rounded.rows(from, count);
      Tensor expected = ids.rows(from, count);
      Tensor p = setLogits(scratch.rows(0, count), x).softmax(); // [count, size]
      likelihoods.rows(from, count).setPicked(p, expected);
      if (dOutputs != null) {
        Tensor dLogits = p.addToPicked(expected, smoothing - 1);
        if (smoothing > 0) {
          dLogits.add(-smoothing / size);
        }
        dOutputs.rows(from, count).setMatmul(dLogits, operand());
        table.gradient().rows(0, size).addMatmul(dLogits.transposed(), x);
        bias.gradient().addColumnSums(dLogits);
      }
    }
    return Arrays.stream(likelihoods.toDoubles())
        .map(p -> -Math.log(Math.max(p, Float.MIN_NORMAL)))
        .sum();
  }
}
