package dev.llano.benchmarks;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.Ints;
import dev.llano.Device;
import dev.llano.inference.internal.importer.WeightType;
import dev.llano.bpe.SentencePiece;
import dev.llano.bpe.Tokenizer;
import dev.llano.inference.internal.model.ModelFolder;
import dev.llano.inference.internal.runtime.Network;
import dev.llano.inference.internal.runtime.Provider;
import dev.llano.inference.internal.search.BeamSearch;
import dev.llano.inference.internal.search.Decoding;
import dev.llano.inference.internal.search.Hypothesis;
import dev.llano.inference.internal.search.ScoreProcessor;
import dev.llano.internal.engine.EngineSettings;
import dev.llano.internal.engine.Folding;
import dev.llano.internal.engine.ModelEngine;
import dev.llano.internal.store.ModelStore;
import dev.llano.internal.store.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import java.util.stream.IntStream;

/** Checks the search graph against the host's search on one device, and then times both. */
public final class DeviceCheck {
  private static final int BEAM = 4;
  private static final int COMPARED = 20;

  private DeviceCheck() {}

  /**
   * Takes {@code cpu|cuda fp16|fp32 LINES OUTPUT}. Writes the two searches' translations to {@code
   * host.txt} and {@code graph.txt} in OUTPUT, and exits with 1 if their n-best lists differ in
   * more than a tenth of the sentences compared.
   */
  public static void main(String[] args)
      throws IOException, ExecutionException, InterruptedException {
    checkArgument(args.length == 4, "Usage: cpu|cuda fp16|fp32 LINES OUTPUT");
    Device device = Device.valueOf(args[0].toUpperCase(Locale.ROOT));
    int threads = Math.min(2, Runtime.getRuntime().availableProcessors());
    EngineSettings.of(device, threads, BEAM); // Fails before any download if there is no CUDA.
    ModelFolder folder =
        new ModelStore(null, false, Progress.NONE)
            .open(ModelStore.DEFAULT_MODEL, WeightType.valueOf(args[1].toUpperCase(Locale.ROOT)));
    List<String> lines = Files.readAllLines(Path.of(args[2]));
    Path output = Files.createDirectories(Path.of(args[3]));

    List<String> sample = lines.subList(0, Math.min(COMPARED, lines.size()));
    long equal = equalLists(folder, Provider.valueOf(device.name()), sample);
    System.out.printf("Processors off: %d of %d n-best lists are equal%n", equal, sample.size());
    for (boolean inGraph : new boolean[] {false, true}) {
      String name = inGraph ? "graph" : "host";
      try (ModelEngine engine =
          ModelEngine.open(folder, new EngineSettings(device, threads, BEAM, inGraph, false))) {
        EngineRun.translate(engine, lines.subList(0, 1));
        long start = System.nanoTime();
        Files.write(output.resolve(name + ".txt"), EngineRun.translate(engine, lines));
        double rate = lines.size() / EngineRun.secondsSince(start);
        System.out.printf(Locale.ROOT, "%s search on %s: %.2f sentences/s%n", name, device, rate);
      }
    }
    System.exit(equal >= 0.9 * sample.size() ? 0 : 1);
  }

  private static long equalLists(ModelFolder folder, Provider provider, List<String> lines)
      throws IOException {
    BeamSearch search = new BeamSearch(folder.manifest().tokens(), BEAM, BEAM, 1);
    String decoder = folder.manifest().levels().values().iterator().next().decoder();
    try (Tokenizer tokenizer = SentencePiece.load(folder.file("spiece.model"));
        Network network = Network.load(folder, provider, true, 1, Runnable::run)) {
      Folding folding = Folding.of(tokenizer);
      long equal = 0;
      for (List<String> batch : Lists.partition(lines, 4)) {
        List<int[]> sources =
            batch.stream()
                .map(line -> tokenizer.encode(folder.manifest().prompt() + folding.apply(line)))
                .map(ids -> Ints.concat(ids, new int[] {search.tokens().end()}))
                .toList();
        List<BeamSearch.Goal> goals =
            sources.stream()
                .map(ids -> new BeamSearch.Goal(search.lengthCap(ids.length), ScoreProcessor.NONE))
                .toList();
        int[] all = IntStream.range(0, batch.size()).toArray();
        try (Network.Encoded encoded = network.encode(sources);
            Decoding decoding = encoded.decode(decoder, all)) {
          List<List<Hypothesis>> host = search.run(decoding, goals);
          List<List<Hypothesis>> graph = encoded.search(search, goals);
          equal +=
              IntStream.of(all).filter(i -> ids(host.get(i)).equals(ids(graph.get(i)))).count();
        }
      }
      return equal;
    }
  }

  private static List<ImmutableIntArray> ids(List<Hypothesis> outputs) {
    return outputs.stream().map(Hypothesis::ids).toList();
  }
}
