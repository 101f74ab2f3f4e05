package dev.llano.training.internal.rnn;

import dev.llano.bpe.BpeTokenizer;
import dev.llano.training.internal.config.ModelConfig;
import dev.llano.training.internal.tensor.Parameters;
import dev.llano.training.internal.tensor.Tensor;
import dev.llano.training.internal.tensor.Workspace;
import java.util.ArrayList;
import java.util.List;

/**
 * A stack of LSTMs with attention and input feeding: the first layer reads the previous token and
 * the previous output of attention. Each layer starts from the last state of the encoder's.
 */
final class Decoder {
  final Embedding embedding;
  final List<Lstm> layers = new ArrayList<>();
  final Linear feed;
  final Attention attention;
  final Generator generator;
  private final int width;

  Decoder(
      Parameters parameters,
      String name,
      ModelConfig config,
      Embedding embedding,
      Generator generator) {
    this.embedding = embedding;
    this.generator = generator;
    width = config.width();
    for (int i = 0; i < config.layers(); i++) {
      layers.add(new Lstm(parameters, name + "." + i, width, width));
    }
    feed = new Linear(parameters, name + ".feed", width, 4 * width);
    attention = new Attention(parameters, name + ".attention", width);
  }

  /** The decoder's activations for one batch, with the reference as its input. */
  final class Run {
    final Attention.Run attended;
    private final Workspace space;
    private final Packing packing;
    private final Encoder.Run encoded;
    private final Tensor ids;
    private final List<Lstm.Run> runs = new ArrayList<>();
    private final List<Tensor> inputs = new ArrayList<>(); // of each layer: [tokens, width]
    private final List<Tensor> masks = new ArrayList<>(); // over what each layer passes up
    private final Tensor fed; // [sentences + tokens, width]

    Run(Pass pass, Encoder.Run encoded) {
      this.encoded = encoded;
      space = pass.space();
      packing = pass.target();
      ids =
          space.indices(
              packing.eachToken(
                  (s, t) -> t == 0 ? BpeTokenizer.START : pass.examples().get(s).target()[t - 1]));
      for (int i = 0; i < layers.size(); i++) {
        Lstm.Run run = layers.get(i).run(space, packing);
        initial(run.hidden).set(encoded.runs.get(i).lastHidden);
        initial(run.cells).set(encoded.runs.get(i).lastCells);
        runs.add(run);
        inputs.add(i == 0 ? embedding.forward(space, ids) : space.take(packing.tokens(), width));
        masks.add(pass.mask(packing, "decoder." + i));
      }
      attended = attention.run(pass, encoded.memory);
      fed = space.zeros((long) packing.sentences() + packing.tokens(), width);
      layers.get(0).input.add(runs.get(0).gates, inputs.get(0));
      for (int step = 0; step < packing.steps(); step++) {
        forward(step);
      }
    }

    /** Returns what the generator reads: {@code [tokens, width]}. */
    Tensor outputs() {
      return packing.outputs(fed);
    }

    /** Carries the gradient of the outputs back through this decoder and the encoder. */
    void backward(Tensor dOutputs) {
      List<Lstm.Run.Back> backs = runs.stream().map(run -> run.new Back()).toList();
      Attention.Run.Back dAttended = attended.new Back();
      Tensor dFed = space.zeros(fed.size(0), width);
      packing.outputs(dFed).set(dOutputs);
      Tensor scratch = space.take(packing.sentences(), width);
      int top = layers.size() - 1;
      for (int step = packing.steps() - 1; step >= 0; step--) {
        Tensor dOutput = packing.after(dFed, step).multiply(packing.at(masks.get(top), step));
        dAttended.step(step, dOutput, packing.after(backs.get(top).dHidden, step));
        for (int i = top; i > 0; i--) {
          Tensor dx = scratch.rows(0, packing.running(step)).zero();
          layers.get(i).input.addInputGradient(dx, backs.get(i).step(step));
          Tensor dBelow = packing.after(backs.get(i - 1).dHidden, step);
          dBelow.addProduct(dx, packing.at(masks.get(i - 1), step));
        }
        feed.addInputGradient(packing.before(dFed, step), backs.get(0).step(step));
      }
      for (int i = 0; i <= top; i++) {
        backs.get(i).finish(inputs.get(i));
      }
      Tensor dGates = backs.get(0).dGates;
      feed.addWeightGradient(
          space, space.rowsOf(fed, space.indices(packing.previousRows())), dGates);
      Tensor dEmbedded = space.zeros(packing.tokens(), width);
      embedding.backward(ids, layers.get(0).input.addInputGradient(dEmbedded, dGates));
      encoded.backward(
          dAttended.finish(packing.outputs(runs.get(top).hidden)),
          backs.stream().map(back -> initial(back.dHidden)).toList(),
          backs.stream().map(back -> initial(back.dCells)).toList());
    }

    private void forward(int step) {
      feed.add(packing.at(runs.get(0).gates, step), packing.before(fed, step));
      Tensor h = runs.get(0).step(step);
      for (int i = 1; i < layers.size(); i++) {
        Tensor x = packing.at(inputs.get(i), step);
        x.setProduct(h, packing.at(masks.get(i - 1), step));
        layers.get(i).input.add(packing.at(runs.get(i).gates, step), x);
        h = runs.get(i).step(step);
      }
      Tensor mask = packing.at(masks.get(layers.size() - 1), step);
      packing.after(fed, step).setProduct(attended.step(step, h), mask);
    }

    private Tensor initial(Tensor states) {
      return states.rows(0, packing.sentences());
    }
  }
}
