package dev.llano.benchmarks;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.llano.Device;
import dev.llano.Level;
import dev.llano.Models;
import dev.llano.Precision;
import dev.llano.ReadabilityTranslator;
import dev.llano.bpe.SentencePiece;
import dev.llano.bpe.Tokenizer;
import dev.llano.inference.internal.model.ModelFolder;
import dev.llano.inference.internal.runtime.Network;
import dev.llano.inference.internal.runtime.Provider;
import dev.llano.inference.internal.search.BeamSearch;
import dev.llano.inference.internal.search.Decoding;
import dev.llano.inference.internal.search.Hypothesis;
import dev.llano.inference.internal.search.ScoreProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Checks both searches on a device against the host's search on the CPU, and times them. */
public final class DeviceCheck {
  private static final int BEAM = 4;
  private static final int BATCH = 4;
  private static final int COMPARED = 20;

  /** In log-probability a token. Rounding may swap two outputs that are this close. */
  private static final double TOLERANCE = 0.05;

  private DeviceCheck() {}

  /**
   * Takes {@code cpu|cuda fp16|fp32 LINES}, and uses the default model, which must be a T5. Exits
   * with 1 if a search disagrees with the CPU in more than a tenth of the sentences compared.
   */
  public static void main(String[] args) throws IOException {
    checkArgument(
        args.length == 3 && args[0].matches("cpu|cuda") && args[1].matches("fp16|fp32"),
        "Usage: cpu|cuda fp16|fp32 LINES");
    Device device = Device.valueOf(args[0].toUpperCase(Locale.ROOT));
    Precision precision = Precision.valueOf(args[1].toUpperCase(Locale.ROOT));
    List<String> lines =
        Files.readAllLines(Path.of(args[2])).stream().filter(line -> !line.isBlank()).toList();
    checkArgument(!lines.isEmpty(), "%s has no sentences", args[2]);
    Provider provider = Provider.valueOf(device.name()).resolve(); // Before any download.
    ModelFolder folder =
        ModelFolder.describe(
            Models.create().withPrecision(precision).pull(Models.DEFAULT).folder());
    List<int[]> sources = encode(folder, lines.subList(0, Math.min(COMPARED, lines.size())));

    List<Hypothesis> expected = search(folder, Provider.CPU, false, sources);
    boolean hostAgrees = agree(expected, search(folder, provider, false, sources));
    boolean graphAgrees = agree(expected, search(folder, provider, true, sources));
    translate(Device.CPU, Precision.INT8, lines);
    translate(device, precision, lines);
    System.exit(hostAgrees && graphAgrees ? 0 : 1);
  }

  private static List<int[]> encode(ModelFolder folder, List<String> lines) throws IOException {
    int[] end = {folder.manifest().tokens().end()};
    try (Tokenizer tokenizer = SentencePiece.load(folder.file("spiece.model"))) {
      return lines.stream()
          .map(line -> Ints.concat(tokenizer.encode(folder.manifest().prompt() + line), end))
          .toList();
    }
  }

  /** Returns each sentence's best output, found with no processor. */
  private static List<Hypothesis> search(
      ModelFolder folder, Provider provider, boolean inGraph, List<int[]> sources) {
    try (Network network = Network.load(folder, provider, inGraph, 1, Runnable::run)) {
      return timed(
          (inGraph ? "Graph search on " : "Host search on ") + provider,
          sources,
          all ->
              Lists.partition(all, BATCH).stream()
                  .flatMap(batch -> nBest(folder, network, inGraph, batch).stream())
                  .map(outputs -> outputs.get(0))
                  .toList());
    }
  }

  private static List<List<Hypothesis>> nBest(
      ModelFolder folder, Network network, boolean inGraph, List<int[]> batch) {
    BeamSearch search = new BeamSearch(folder.manifest().tokens(), BEAM, BEAM, 1);
    List<BeamSearch.Goal> goals = new ArrayList<>();
    batch.forEach(
        ids -> goals.add(new BeamSearch.Goal(search.lengthCap(ids.length), ScoreProcessor.NONE)));
    try (Network.Encoded encoded = network.encode(batch)) {
      if (inGraph) {
        return encoded.search(search, goals);
      }
      String decoder = folder.manifest().levels().values().iterator().next().decoder();
      try (Decoding steps = encoded.decode(decoder, IntStream.range(0, batch.size()).toArray())) {
        return search.run(steps, goals);
      }
    }
  }

  private static boolean agree(List<Hypothesis> expected, List<Hypothesis> found) {
    int equal = 0;
    int close = 0;
    for (int i = 0; i < expected.size(); i++) {
      equal += expected.get(i).ids().equals(found.get(i).ids()) ? 1 : 0;
      close += Math.abs(expected.get(i).score() - found.get(i).score()) <= TOLERANCE ? 1 : 0;
    }
    System.out.printf(
        "  of %d outputs, %d equal the CPU's, and %d score within %s of it%n",
        expected.size(), equal, close, TOLERANCE);
    return close >= 0.9 * expected.size();
  }

  private static void translate(Device device, Precision precision, List<String> lines) {
    try (ReadabilityTranslator translator =
        ReadabilityTranslator.builder().device(device).precision(precision).build()) {
      timed(
          "Translator on " + device + " at " + precision,
          lines,
          all -> translator.translateAll(all, Level.NEUTRAL));
    }
  }

  /** Warms up on the first sentence, and then prints the speed on all. */
  private static <S, T> T timed(String name, List<S> sentences, Function<List<S>, T> work) {
    T unused = work.apply(sentences.subList(0, 1));
    long start = System.nanoTime();
    T result = work.apply(sentences);
    double rate = sentences.size() * 1e9 / (System.nanoTime() - start);
    System.out.printf(Locale.ROOT, "%s: %.2f sentences/s%n", name, rate);
    return result;
  }
}
