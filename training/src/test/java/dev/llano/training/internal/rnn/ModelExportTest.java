package dev.llano.training.internal.rnn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.llano.Level;
import dev.llano.bpe.BpeTokenizer;
import dev.llano.bpe.BpeTokenizerLearner;
import dev.llano.inference.internal.model.ModelFolder;
import dev.llano.inference.internal.runtime.Network;
import dev.llano.inference.internal.runtime.Provider;
import dev.llano.inference.internal.search.Decoding;
import dev.llano.inference.internal.search.Prefix;
import dev.llano.training.internal.config.LevelConfig.Control;
import dev.llano.training.internal.config.ModelConfig;
import dev.llano.training.internal.data.Batch;
import dev.llano.training.internal.data.Example;
import dev.llano.training.internal.data.LevelCoding;
import dev.llano.training.internal.tensor.Scope;
import dev.llano.training.internal.tensor.Tensor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ModelExportTest {
  @ParameterizedTest
  @MethodSource("dev.llano.training.internal.rnn.Fixtures#configs")
  void onnxRuntimeGivesTheTrainersLogitsAndAttention(ModelConfig config, @TempDir Path folder)
      throws IOException {
    BpeTokenizerLearner learner = new BpeTokenizerLearner();
    learner.add(List.of("xy"), List.of("ab"));
    BpeTokenizer tokenizer = learner.learn(learner.learnCodes(0), 1);
    LevelCoding coding =
        new LevelCoding(
            Control.DECODERS, List.of(Level.SIMPLE, Level.COMPLEX), tokenizer.size(), 2);
    RecurrentModel.Size size = new RecurrentModel.Size(tokenizer.size(), tokenizer.targetSize(), 2);
    Batch batch = Fixtures.batch(1);
    try (Scope scope = new Scope();
        RecurrentModel model = Fixtures.model(Fixtures.CPU, config, size)) {
      new ModelExport("tiny", "es", "en", model, tokenizer, coding, 20).writeTo(folder);
      Pass pass = model.begin(batch, model.noDropout);
      Decoder decoder = model.decoders.get(1);
      Decoder.Run run = decoder.new Run(pass, model.encoder.new Run(pass));
      Tensor logits = Fixtures.CPU.zeros(pass.target().tokens(), size.targetIds());
      decoder.generator.setLogits(logits, run.outputs());

      try (Network network = Network.load(ModelFolder.open(folder), Provider.CPU);
          Network.Encoded encoded =
              network.encode(batch.examples().stream().map(Example::source).toList())) {
        for (int s = 0; s < batch.examples().size(); s++) {
          try (Decoding decoding = encoded.decode("complex-decoder.onnx", s)) {
            List<Prefix> prefixes = prefixes(batch.examples().get(s).target());
            Decoding.Predictions predicted = decoding.advance(List.of(prefixes));
            for (int t = 0; t < prefixes.size(); t++) {
              int row = pass.target().row(s, t);
              assertThat(predicted.logProbabilities(0, t))
                  .containsExactly(normalised(logits.rows(row, 1).toFloats()), within(1e-4f));
              float[] attention = predicted.attention(0, t);
              float[] expected = run.attended.weights.rows(row, 1).toFloats();
              assertThat(attention)
                  .containsExactly(Arrays.copyOf(expected, attention.length), within(1e-5f));
            }
          }
        }
      }
    }
  }

  private static List<Prefix> prefixes(int[] target) {
    List<Prefix> prefixes = new ArrayList<>(List.of(Prefix.start(BpeTokenizer.START)));
    for (int t = 1; t < target.length; t++) {
      prefixes.add(prefixes.get(t - 1).then(target[t - 1]));
    }
    return prefixes;
  }

  private static float[] normalised(float[] logits) {
    double sum = 0;
    for (float logit : logits) {
      sum += Math.exp(logit);
    }
    for (int i = 0; i < logits.length; i++) {
      logits[i] -= (float) Math.log(sum);
    }
    return logits;
  }
}
