package dev.llano.training.internal.rnn;

import dev.llano.training.internal.tensor.Parameters;
import dev.llano.training.internal.tensor.Tensor;
import dev.llano.training.internal.tensor.Workspace;
import java.util.ArrayList;
import java.util.List;

/**
 * An LSTM over the source or, if bidirectional, two of half the width side by side. The second
 * reads each sentence reversed, which has the same packing.
 */
final class EncoderLayer {
  final List<Lstm> directions = new ArrayList<>();
  private final int width;

  EncoderLayer(Parameters parameters, String name, int width, boolean bidirectional) {
    this.width = width;
    directions.add(new Lstm(parameters, name + ".forward", width, width / (bidirectional ? 2 : 1)));
    if (bidirectional) {
      directions.add(new Lstm(parameters, name + ".reverse", width, width / 2));
    }
  }

  /** The layer's activations for one batch. */
  final class Run {
    final Tensor outputs; // [source tokens, width]
    final Tensor lastHidden; // [sentences, width], in the order of the target's packing
    final Tensor lastCells;
    private final List<Direction> runs = new ArrayList<>();
    private final Workspace space;
    private final Packing packing;
    private final Tensor lastRows;

    /** {@code order} maps rows to the order of reading, and back again. */
    private record Direction(Lstm lstm, Lstm.Run run, Tensor order, Tensor inputs, int column) {
      Tensor half(Tensor both) {
        return both.columns(column, lstm.width);
      }
    }

    Run(Pass pass, Tensor inputs) {
      space = pass.space();
      packing = pass.source();
      outputs = space.take(packing.tokens(), width);
      lastHidden = space.take(packing.sentences(), width);
      lastCells = space.take(packing.sentences(), width);
      lastRows =
          space.indices(
              pass.target().eachCell(1, (s, unused) -> packing.stateRow(s, packing.length(s) - 1)));
      for (Lstm lstm : directions) {
        boolean reverse = !runs.isEmpty();
        Tensor order =
            space.indices(
                packing.eachToken(
                    (s, t) -> packing.row(s, reverse ? packing.length(s) - 1 - t : t)));
        Lstm.Run run = lstm.run(space, packing);
        Direction direction =
            new Direction(lstm, run, order, space.rowsOf(inputs, order), reverse ? lstm.width : 0);
        runs.add(direction);
        lstm.input.add(run.gates, direction.inputs());
        for (int step = 0; step < packing.steps(); step++) {
          run.step(step);
        }
        direction.half(outputs).set(space.rowsOf(packing.outputs(run.hidden), order));
        direction.half(lastHidden).set(space.rowsOf(run.hidden, lastRows));
        direction.half(lastCells).set(space.rowsOf(run.cells, lastRows));
      }
    }

    /** Returns the gradient of the inputs. */
    Tensor backward(Tensor dOutputs, Tensor dLastHidden, Tensor dLastCells) {
      Tensor dInputs = space.zeros(packing.tokens(), width);
      for (Direction direction : runs) {
        Lstm.Run.Back back = direction.run().new Back();
        packing.outputs(back.dHidden).addToRows(direction.order(), direction.half(dOutputs));
        back.dHidden.addToRows(lastRows, direction.half(dLastHidden));
        back.dCells.addToRows(lastRows, direction.half(dLastCells));
        for (int step = packing.steps() - 1; step >= 0; step--) {
          back.step(step);
        }
        back.finish(direction.inputs());
        Tensor dRead = space.zeros(packing.tokens(), width);
        direction.lstm().input.addInputGradient(dRead, back.dGates);
        dInputs.addToRows(direction.order(), dRead);
      }
      return dInputs;
    }
  }
}
