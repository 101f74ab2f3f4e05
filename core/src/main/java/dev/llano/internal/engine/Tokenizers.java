package dev.llano.internal.engine;

import dev.llano.LlanoException;
import dev.llano.bpe.BpeTokenizer;
import dev.llano.bpe.MarianTokenizer;
import dev.llano.bpe.SentencePiece;
import dev.llano.bpe.Tokenizer;
import dev.llano.inference.internal.model.ModelFolder;
import java.io.IOException;
import java.nio.file.Path;

/** Opens the tokenizer that a model's manifest names. */
final class Tokenizers {
  private Tokenizers() {}

  static Tokenizer open(ModelFolder folder) throws IOException {
    String kind = folder.manifest().tokenizer().kind();
    return switch (kind) {
      case "sentencepiece" -> SentencePiece.load(file(folder, "model"));
      case "bpe" -> BpeTokenizer.read(file(folder, "model"));
      case "marian" ->
          MarianTokenizer.load(
              file(folder, "source"), file(folder, "target"), file(folder, "vocabulary"));
      default ->
          throw new LlanoException(
              folder.path() + " needs a tokenizer of the kind '" + kind + "'. Upgrade Llano.");
    };
  }

  private static Path file(ModelFolder folder, String role) {
    String name = folder.manifest().tokenizer().files().get(role);
    if (name == null) {
      throw new LlanoException(
          folder.file(ModelFolder.MANIFEST) + " names no '" + role + "' file for its tokenizer.");
    }
    return folder.file(name);
  }
}
