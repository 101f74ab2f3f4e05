package dev.llano.training.internal.rnn;

import dev.llano.training.internal.tensor.Parameters;
import dev.llano.training.internal.tensor.Tensor;
import dev.llano.training.internal.tensor.Workspace;

/**
 * Global attention with the "general" score (Luong, Pham and Manning 2015).
 *
 * <pre>
 * a = softmax over the source of  (m·K)·h
 * output = tanh((Σ a m)·C + h·Q)
 * </pre>
 */
final class Attention {
  /** Added to the score of padding. */
  static final float EXCLUDED = -1e9f;

  final Linear key;
  final Linear context;
  final Linear query;
  private final int width;

  Attention(Parameters parameters, String name, int width) {
    this.width = width;
    key = new Linear(parameters, name + ".key", width, width);
    context = new Linear(parameters, name + ".context", width, width);
    query = new Linear(parameters, name + ".query", width, width);
  }

  /** The activations for one batch. Sentences are in the order of the target's packing. */
  final class Run {
    final Tensor weights; // [target tokens, source steps]
    private final Workspace space;
    private final Packing source;
    private final Packing target;
    private final Tensor memory; // [source tokens, width]
    private final Tensor memoryRows; // [sentences × source steps]
    private final Tensor values; // [sentences, source steps, width]
    private final Tensor keys; // [sentences, source steps, width]
    private final Tensor padding; // [sentences, source steps]
    private final Tensor contexts; // [target tokens, width]
    private final Tensor outputs; // [target tokens, width]

    Run(Pass pass, Tensor memory) {
      this.memory = memory;
      space = pass.space();
      source = pass.source();
      target = pass.target();
      memoryRows = paddedRows(source);
      Tensor packedKeys = key.set(space.take(source.tokens(), width), memory);
      values = bySentence(space.rowsOf(memory, memoryRows));
      keys = bySentence(space.rowsOf(packedKeys, memoryRows));
      padding = marks(source, 0, EXCLUDED).view(target.sentences(), source.steps());
      weights = space.take(target.tokens(), source.steps());
      contexts = space.take(target.tokens(), width);
      outputs = space.take(target.tokens(), width);
    }

    /** Returns the output of one step, given the decoder's state h. */
    Tensor step(int step, Tensor h) {
      int running = target.running(step);
      Tensor a = target.at(weights, step).setMatrixVectorProducts(keys.rows(0, running), h);
      a.add(padding.rows(0, running)).softmax();
      Tensor c = target.at(contexts, step).setVectorMatrixProducts(a, values.rows(0, running));
      Tensor output = query.add(context.set(target.at(outputs, step), c), h);
      return output.setTanh(output);
    }

    /** The gradients of a run. */
    final class Back {
      private final Tensor dSums = space.take(target.tokens(), width);
      private final Tensor dContexts = space.zeros(target.tokens(), width);
      private final Tensor dScores = space.take(target.tokens(), source.steps());
      private final Tensor products = space.take(target.sentences(), source.steps());
      private final Tensor means = space.take(target.sentences(), 1);
      private final Tensor dQueries = space.take(target.sentences(), width);

      /** Adds to dh what follows from the gradient of one step's output. */
      void step(int step, Tensor dOutput, Tensor dh) {
        int running = target.running(step);
        Tensor dSum = target.at(dSums, step).set(dOutput);
        dSum.multiplyByTanhSlope(target.at(outputs, step));
        query.addInputGradient(dh, dSum);
        Tensor dContext = context.addInputGradient(target.at(dContexts, step), dSum);
        Tensor a = target.at(weights, step);
        Tensor da = target.at(dScores, step);
        da.setMatrixVectorProducts(values.rows(0, running), dContext);
        Tensor mean = means.rows(0, running);
        mean.setRowSums(products.rows(0, running).setProduct(a, da));
        Tensor dScore = da.add(mean, -1).multiply(a); // The softmax: a (da − Σ a da).
        dh.add(dQueries.rows(0, running).setVectorMatrixProducts(dScore, keys.rows(0, running)));
      }

      /** Adds up the gradients of K, C and Q, given every h, and returns that of the memory. */
      Tensor finish(Tensor states) {
        context.addWeightGradient(space, contexts, dSums);
        query.addWeightGradient(space, states, dSums);
        Tensor dKeys = sumOverSteps(dScores, states);
        key.addWeightGradient(space, memory, dKeys);
        return key.addInputGradient(sumOverSteps(weights, dContexts), dKeys);
      }
    }

    /** Returns, for each source token, the sum over target steps of its share of their vectors. */
    private Tensor sumOverSteps(Tensor shares, Tensor vectors) {
      Tensor rows = paddedRows(target);
      Tensor left = bySentence(space.rowsOf(shares, rows).multiply(marks(target, 1, 0)));
      Tensor right = bySentence(space.rowsOf(vectors, rows)); // [sentences, target steps, width]
      Tensor sums = space.take(target.sentences(), source.steps(), width);
      sums.setMatmul(left.transposed(), right);
      return space.zeros(source.tokens(), width).addToRows(memoryRows, sums.view(-1, width));
    }

    /** Returns one side's rows sentence by sentence, padded with row 0. */
    private Tensor paddedRows(Packing side) {
      return space.indices(
          target.eachCell(side.steps(), (s, t) -> t < side.length(s) ? side.row(s, t) : 0));
    }

    /** Returns a column that tells the tokens of {@link #paddedRows} from its padding. */
    private Tensor marks(Packing side, float token, float pad) {
      int[] isToken = target.eachCell(side.steps(), (s, t) -> t < side.length(s) ? 1 : 0);
      float[] marks = new float[isToken.length];
      for (int i = 0; i < marks.length; i++) {
        marks[i] = isToken[i] == 1 ? token : pad;
      }
      return space.take(marks.length, 1).set(marks);
    }

    private Tensor bySentence(Tensor padded) {
      return padded.view(target.sentences(), -1, padded.size(1));
    }
  }

  Run run(Pass pass, Tensor memory) {
    return new Run(pass, memory);
  }
}
