package dev.llano.training.internal.rnn;

import dev.llano.bpe.BpeTokenizer;
import dev.llano.training.internal.data.Batch;
import dev.llano.training.internal.data.Example;
import dev.llano.training.internal.tensor.Parameters.Parameter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bytedeco.pytorch.Scalar;
import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.TensorVector;
import org.bytedeco.pytorch.global.torch;

/** The model's equations for one sentence at a time, with libtorch's autograd behind them. */
final class AutogradModel {
  private record State(Tensor h, Tensor c) {}

  private final RecurrentModel model;
  private final Pass pass;
  private final Decoder decoder;
  private final Map<Parameter, Tensor> leaves = new HashMap<>();

  AutogradModel(RecurrentModel model, Batch batch) {
    this.model = model;
    pass = model.begin(batch, model.dropout);
    decoder = model.decoders.get(batch.decoder());
    for (Parameter parameter : model.parameters().all()) {
      leaves.put(parameter, parameter.value().torch().clone().set_requires_grad(true));
    }
    for (int sentence = 0; sentence < batch.examples().size(); sentence++) {
      loss(sentence).backward();
    }
  }

  double[] gradient(Parameter parameter) {
    Tensor leaf = leaves.get(parameter);
    double[] values = new double[(int) leaf.numel()];
    if (leaf.grad().defined()) {
      leaf.grad().contiguous().data_ptr_double().get(values);
    }
    return values;
  }

  private Tensor loss(int sentence) {
    Example example = pass.examples().get(sentence);
    List<State> states = new ArrayList<>();
    Tensor memory = encode(sentence, states);
    Tensor fed = torch.zeros_like(states.get(0).h());
    Tensor loss = fed.sum();
    for (int t = 0; t < example.target().length; t++) {
      Tensor x = embed(decoder.embedding, t == 0 ? BpeTokenizer.START : example.target()[t - 1]);
      for (int i = 0; i < states.size(); i++) {
        Lstm lstm = decoder.layers.get(i);
        Tensor gates = times(x, lstm.input);
        states.set(
            i, step(lstm, i == 0 ? gates.add(times(fed, decoder.feed)) : gates, states.get(i)));
        x = states.get(i).h();
        if (i == states.size() - 1) {
          Attention attention = decoder.attention;
          Tensor a = x.mm(times(memory, attention.key).t()).softmax(1);
          x = times(a.mm(memory), attention.context).add(times(x, attention.query)).tanh();
        }
        x = x.mul(mask(pass.target(), "decoder." + i, sentence, t));
      }
      fed = x;
      Generator generator = decoder.generator;
      Tensor table = leaves.get(generator.table()).narrow(0, 0, generator.size());
      Tensor logs = x.mm(table.t()).add(leaves.get(generator.bias())).log_softmax(1);
      double smoothing = model.config.labelSmoothing();
      loss = loss.sub(logs.select(1, example.target()[t]).sum(), new Scalar(1 - smoothing));
      loss = loss.sub(logs.mean(), new Scalar(smoothing));
    }
    return loss;
  }

  private Tensor encode(int sentence, List<State> lastStates) {
    int[] ids = pass.examples().get(sentence).source();
    Tensor[] x = new Tensor[ids.length];
    for (int t = 0; t < ids.length; t++) {
      x[t] = embed(model.encoder.embedding, ids[t]);
    }
    Tensor embedded = torch.cat(new TensorVector(x), 0);
    for (EncoderLayer layer : model.encoder.layers) {
      int depth = lastStates.size();
      Tensor[] y = new Tensor[ids.length];
      State last = null;
      for (Lstm lstm : layer.directions) {
        Tensor zeros = torch.zeros_like(x[0].narrow(1, 0, lstm.width));
        State state = new State(zeros, zeros);
        for (int i = 0; i < ids.length; i++) {
          int t = last == null ? i : ids.length - 1 - i;
          Tensor input =
              depth == 0 ? x[t] : x[t].mul(mask(pass.source(), "encoder." + depth, sentence, t));
          state = step(lstm, times(input, lstm.input), state);
          y[t] = last == null ? state.h() : beside(y[t], state.h());
        }
        last =
            last == null
                ? state
                : new State(beside(last.h(), state.h()), beside(last.c(), state.c()));
      }
      lastStates.add(last);
      x = y;
    }
    Tensor memory = torch.cat(new TensorVector(x), 0);
    return model.encoder.shortcut ? memory.add(embedded, new Scalar(Encoder.SHORTCUT)) : memory;
  }

  private State step(Lstm lstm, Tensor fromInput, State state) {
    Tensor gates = fromInput.add(times(state.h(), lstm.recurrent)).add(leaves.get(lstm.bias));
    TensorVector iofg = gates.chunk(4, 1);
    Tensor c =
        iofg.get(2).sigmoid().mul(state.c()).add(iofg.get(0).sigmoid().mul(iofg.get(3).tanh()));
    return new State(iofg.get(1).sigmoid().mul(c.tanh()), c);
  }

  private Tensor embed(Embedding embedding, int id) {
    return leaves.get(embedding.table()).narrow(0, id, 1).mul(new Scalar(embedding.scale()));
  }

  private Tensor times(Tensor x, Linear linear) {
    return x.mm(leaves.get(linear.weight()));
  }

  private Tensor mask(Packing side, String place, int sentence, int step) {
    return pass.mask(side, place).rows(side.row(sentence, step), 1).torch().clone();
  }

  private static Tensor beside(Tensor left, Tensor right) {
    return torch.cat(new TensorVector(left, right), 1);
  }
}
