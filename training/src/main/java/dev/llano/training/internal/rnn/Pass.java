package dev.llano.training.internal.rnn;

import dev.llano.training.internal.data.Example;
import dev.llano.training.internal.tensor.Tensor;
import dev.llano.training.internal.tensor.Workspace;
import java.util.List;

/** What every layer needs to know about the batch that is passing through. */
record Pass(
    Workspace space, List<Example> examples, Packing source, Packing target, Dropout dropout) {
  Pass(Workspace space, List<Example> examples, Dropout dropout) {
    this(
        space,
        examples,
        new Packing(examples.stream().mapToInt(example -> example.source().length).toArray()),
        new Packing(examples.stream().mapToInt(example -> example.target().length).toArray()),
        dropout);
  }

  Tensor mask(Packing side, String place) {
    return dropout.mask(space, side, examples, place);
  }
}
