package dev.llano.training.internal.rnn;

import dev.llano.training.internal.tensor.Parameters;
import dev.llano.training.internal.tensor.Parameters.Parameter;
import dev.llano.training.internal.tensor.Tensor;
import dev.llano.training.internal.tensor.Workspace;

/**
 * One LSTM layer (Hochreiter and Schmidhuber 1997), with its gates in ONNX's order.
 *
 * <pre>
 * i, o, f, g = σ, σ, σ, tanh of  x·W + h·U + b
 * c' = f c + i g
 * h' = o tanh(c')
 * </pre>
 */
final class Lstm {
  final Linear input;
  final Linear recurrent;
  final Parameter bias;
  final int width;

  Lstm(Parameters parameters, String name, int inputs, int width) {
    this.width = width;
    input = new Linear(parameters, name + ".input", inputs, 4 * width);
    recurrent = new Linear(parameters, name + ".recurrent", width, 4 * width);
    bias = parameters.declare(name + ".bias", 1, 4 * width, Linear.INITIAL_RANGE);
  }

  /** The layer's activations for one batch. The caller adds x·W to the gates before each step. */
  final class Run {
    final Tensor gates; // [tokens, 4 × width]
    final Tensor hidden; // [sentences + tokens, width]
    final Tensor cells; // [sentences + tokens, width]
    private final Tensor squashedCells; // [tokens, width]
    private final Workspace space;
    private final Packing packing;

    Run(Workspace space, Packing packing) {
      this.space = space;
      this.packing = packing;
      gates = space.take(packing.tokens(), 4L * width).set(bias.value());
      hidden = space.zeros((long) packing.sentences() + packing.tokens(), width);
      cells = space.zeros(hidden.size(0), width);
      squashedCells = space.take(packing.tokens(), width);
    }

    /** Runs one step and returns its h'. */
    Tensor step(int step) {
      Gates gate = new Gates(packing.at(gates, step), width);
      recurrent.add(gate.all, packing.before(hidden, step));
      gate.sigmoids.setSigmoid(gate.sigmoids);
      gate.g.setTanh(gate.g);
      Tensor cell = packing.after(cells, step);
      cell.setProduct(gate.f, packing.before(cells, step)).addProduct(gate.i, gate.g);
      Tensor squashed = packing.at(squashedCells, step).setTanh(cell);
      return packing.after(hidden, step).setProduct(gate.o, squashed);
    }

    /** The gradients of a run. The caller adds to {@code dHidden} before each step. */
    final class Back {
      final Tensor dGates = space.take(packing.tokens(), 4L * width);
      final Tensor dHidden = space.zeros(hidden.size(0), width);
      final Tensor dCells = space.zeros(hidden.size(0), width);

      /** Runs one step backwards and returns the gradient of its gates, before their squashing. */
      Tensor step(int step) {
        Gates gate = new Gates(packing.at(gates, step), width);
        Gates dGate = new Gates(packing.at(dGates, step), width);
        Tensor squashed = packing.at(squashedCells, step);
        Tensor dh = packing.after(dHidden, step);
        dGate.o.setProduct(dh, squashed);
        Tensor dc = packing.after(dCells, step);
        dc.add(dh.multiply(gate.o).multiplyByTanhSlope(squashed));
        dGate.i.setProduct(dc, gate.g);
        dGate.f.setProduct(dc, packing.before(cells, step));
        dGate.g.setProduct(dc, gate.i).multiplyByTanhSlope(gate.g);
        dGate.sigmoids.multiplyBySigmoidSlope(gate.sigmoids);
        packing.before(dCells, step).addProduct(dc, gate.f);
        recurrent.addInputGradient(packing.before(dHidden, step), dGate.all);
        return dGate.all;
      }

      /** Adds up the gradients of W, U and b, given the inputs of all the steps. */
      void finish(Tensor inputs) {
        Tensor rounded = space.operand(dGates);
        input.addWeightGradient(space, inputs, rounded);
        recurrent.addWeightGradient(
            space, space.rowsOf(hidden, space.indices(packing.previousRows())), rounded);
        bias.gradient().addColumnSums(dGates);
      }
    }
  }

  private static final class Gates {
    final Tensor all;
    final Tensor sigmoids;
    final Tensor i;
    final Tensor o;
    final Tensor f;
    final Tensor g;

    Gates(Tensor all, long width) {
      this.all = all;
      sigmoids = all.columns(0, 3 * width);
      i = all.columns(0, width);
      o = all.columns(width, width);
      f = all.columns(2 * width, width);
      g = all.columns(3 * width, width);
    }
  }

  Run run(Workspace space, Packing packing) {
    return new Run(space, packing);
  }
}
