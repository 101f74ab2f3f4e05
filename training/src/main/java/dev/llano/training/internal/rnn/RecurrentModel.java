package dev.llano.training.internal.rnn;

import dev.llano.bpe.BpeTokenizer;
import dev.llano.training.internal.config.ModelConfig;
import dev.llano.training.internal.data.Batch;
import dev.llano.training.internal.data.LevelCoding;
import dev.llano.training.internal.data.Mix;
import dev.llano.training.internal.loop.Model;
import dev.llano.training.internal.tensor.Backend;
import dev.llano.training.internal.tensor.Parameters;
import dev.llano.training.internal.tensor.Parameters.Parameter;
import dev.llano.training.internal.tensor.Scope;
import dev.llano.training.internal.tensor.Tensor;
import dev.llano.training.internal.tensor.Workspace;
import java.util.ArrayList;
import java.util.List;

/** The paper's model: one encoder, and one decoder or several. Not thread-safe. */
public final class RecurrentModel implements Model, AutoCloseable {
  private static final double TIED_RANGE = 0.2;

  final ModelConfig config;
  final Encoder encoder;
  final List<Decoder> decoders = new ArrayList<>();
  final Dropout dropout;
  final Dropout noDropout;
  private final Parameters parameters = new Parameters();
  private final Workspace space;

  /**
   * How many ids each side has, and how many decoders there are.
   *
   * @param sourceIds all the ids; the target's come first
   */
  public record Size(int sourceIds, int targetIds, int decoders) {
    public static Size of(BpeTokenizer tokenizer, LevelCoding coding) {
      return new Size(coding.sourceIds(), tokenizer.targetSize(), coding.decoders().size());
    }
  }

  /** Creates a model with random weights. */
  public RecurrentModel(Backend backend, ModelConfig config, Size size, long seed) {
    this.config = config;
    boolean tied = config.tiedEmbeddings();
    Parameter shared =
        parameters.declare(
            "embedding",
            size.sourceIds(),
            config.width(),
            tied ? TIED_RANGE : Linear.INITIAL_RANGE);
    // A tied table grows to suit the output. Scaled by the usual √width, it saturates the gates.
    Embedding source = new Embedding(shared, tied ? Math.pow(config.width(), 0.25) : 1);
    encoder = new Encoder(parameters, config, source);
    for (int i = 0; i < size.decoders(); i++) {
      String name = decoderName(i);
      Embedding target =
          tied ? source : new Embedding(table(name + ".embedding", size.targetIds()), 1);
      Generator generator =
          new Generator(
              tied ? shared : table(name + ".generator", size.targetIds()),
              parameters.declare(name + ".bias", 1, size.targetIds(), Linear.INITIAL_RANGE),
              size.targetIds());
      decoders.add(new Decoder(parameters, name, config, target, generator));
    }
    parameters.allocate(backend, Mix.of(seed, 0));
    dropout = new Dropout(backend, config.dropout(), config.width(), Mix.of(seed, 1));
    noDropout = new Dropout(backend, 0, config.width(), 0);
    space = new Workspace(backend);
  }

  @Override
  public Parameters parameters() {
    return parameters;
  }

  @Override
  public double addGradient(Batch batch) {
    try (Scope scope = new Scope()) {
      Pass pass = begin(batch, dropout);
      Decoder decoder = decoders.get(batch.decoder());
      Decoder.Run run = decoder.new Run(pass, encoder.new Run(pass));
      Tensor dOutputs = space.take(pass.target().tokens(), config.width());
      double loss = decoder.generator.loss(pass, run.outputs(), dOutputs, config.labelSmoothing());
      run.backward(dOutputs);
      return loss;
    }
  }

  @Override
  public double loss(Batch batch) {
    return loss(batch, noDropout);
  }

  double loss(Batch batch, Dropout masks) {
    try (Scope scope = new Scope()) {
      Pass pass = begin(batch, masks);
      Decoder decoder = decoders.get(batch.decoder());
      Decoder.Run run = decoder.new Run(pass, encoder.new Run(pass));
      return decoder.generator.loss(pass, run.outputs(), null, 0);
    }
  }

  @Override
  public void close() {
    space.close();
  }

  Pass begin(Batch batch, Dropout masks) {
    space.reset();
    parameters.refreshOperands();
    return new Pass(space, batch.examples(), masks);
  }

  static String decoderName(int decoder) {
    return "decoder" + decoder;
  }

  private Parameter table(String name, int ids) {
    return parameters.declare(name, ids, config.width(), Linear.INITIAL_RANGE);
  }
}
