package dev.llano.training.internal.rnn;

import dev.llano.Level;
import dev.llano.bpe.BpeTokenizer;
import dev.llano.inference.internal.graph.WeightFile;
import dev.llano.inference.internal.model.Manifest;
import dev.llano.inference.internal.model.ModelFolder;
import dev.llano.training.internal.data.LevelCoding;
import dev.llano.training.internal.data.Preparation;
import dev.llano.training.internal.loop.RunFolder;
import dev.llano.training.internal.tensor.Scope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes a recurrent model, as its weights are now, as a model folder. */
public record ModelExport(
    String name,
    String sourceLanguage,
    String targetLanguage,
    RecurrentModel model,
    BpeTokenizer tokenizer,
    LevelCoding coding,
    int maxLength)
    implements RunFolder.Export {
  private static final String ENCODER = "encoder.onnx";

  @Override
  public void writeTo(Path folder) throws IOException {
    List<String> decoders = coding.decoders().stream().map(decoder -> decoder + ".onnx").toList();
    try (Scope scope = new Scope();
        WeightFile weights = new WeightFile(folder.resolve("weights.bin"))) {
      OnnxExport graphs = new OnnxExport(model, weights);
      Files.write(folder.resolve(ENCODER), graphs.encoder());
      for (int i = 0; i < decoders.size(); i++) {
        Files.write(folder.resolve(decoders.get(i)), graphs.decoder(model.decoders.get(i)));
      }
    }
    tokenizer.write(folder.resolve(Preparation.TOKENIZER));
    Map<String, Manifest.Control> levels = new HashMap<>();
    for (Level level : coding.levels()) {
      String decoder = decoders.get(coding.decoder(level));
      levels.put(level.name(), new Manifest.Control(decoder, coding.tags(level), false, ""));
    }
    ModelFolder.seal(
        folder,
        new Manifest(
            new Manifest.Origin(name, "", 0),
            sourceLanguage,
            targetLanguage,
            Manifest.Architecture.RECURRENT,
            "fp32",
            new Manifest.TokenizerFiles("bpe", Map.of("model", Preparation.TOKENIZER)),
            new Manifest.Tokens(
                BpeTokenizer.START,
                BpeTokenizer.END,
                tokenizer.unknownId(),
                tokenizer.targetSize(),
                List.of(tokenizer.unknownId(), BpeTokenizer.START),
                maxLength),
            "",
            Set.of(),
            0,
            ENCODER,
            levels));
  }
}
