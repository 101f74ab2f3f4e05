package dev.llano.inference.internal;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A Marian checkpoint with random weights, written by {@code scripts/check_marian.py}. */
public final class TinyMarian {
  private TinyMarian() {}

  /** Writes a checkpoint from {@code model.safetensors}, {@code zip.bin} or {@code legacy.bin}. */
  public static Path write(Path folder, String weights) throws IOException {
    Files.createDirectories(folder);
    Files.write(folder.resolve("config.json"), read("marian/config.json"));
    Files.write(
        folder.resolve(weights.endsWith(".bin") ? "pytorch_model.bin" : weights),
        read("marian/" + weights));
    for (String side : List.of("source.spm", "target.spm")) {
      Files.write(folder.resolve(side), read("spiece.model"));
    }
    Map<String, Integer> ids = new TreeMap<>(Map.of("</s>", 0, "<unk>", 1, "<pad>", 99));
    for (char letter = 'a'; letter <= 'z'; letter++) {
      ids.put("" + letter, letter - 'a' + 2);
      ids.put("▁" + letter, letter - 'a' + 28);
    }
    ids.putAll(Map.of("▁", 54, ".", 55));
    new ObjectMapper().writeValue(folder.resolve("vocab.json").toFile(), ids);
    return folder;
  }

  /** Reads one of the test resources. */
  public static byte[] read(String name) throws IOException {
    return Resources.toByteArray(Resources.getResource(TinyMarian.class, name));
  }
}
