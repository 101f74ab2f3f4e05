package dev.llano.inference.internal.runtime;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.runAsync;

import com.google.common.base.Throwables;
import com.google.common.math.IntMath;
import dev.llano.inference.internal.model.Manifest;
import dev.llano.inference.internal.model.ModelFolder;
import dev.llano.inference.internal.model.Ports;
import dev.llano.inference.internal.search.BeamSearch;
import dev.llano.inference.internal.search.Decoding;
import dev.llano.inference.internal.search.Hypothesis;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;

/**
 * A model's graphs, loaded. Thread-safe. Unless it is given more cores, it computes on the calling
 * thread alone. An interrupt stops the work at the next step, with a {@link
 * java.util.concurrent.CancellationException}. Close it only when no call is running.
 */
public final class Network implements AutoCloseable {
  private static final int LENGTH_STEP = 16;

  private final Manifest manifest;
  private final Map<String, Session> graphs = new ConcurrentHashMap<>();
  private final Rearranger rearranger = new Rearranger();
  private final Queue<StepOutput> spareOutputs = new ConcurrentLinkedQueue<>();

  private Network(Manifest manifest) {
    this.manifest = manifest;
  }

  /** Loads the encoder and every decoder. */
  public static Network load(ModelFolder folder, Provider provider) {
    return load(folder, provider, false, 1, Runnable::run);
  }

  /**
   * The same, and the search graph too if it is wanted and the model has one.
   *
   * @param cores how many work together on a call
   * @param threads loads the graphs, each as a task of its own
   */
  public static Network load(
      ModelFolder folder, Provider provider, boolean searchGraph, int cores, Executor threads) {
    Provider chosen = provider.resolve();
    Network network = new Network(folder.manifest());
    Set<String> files = new LinkedHashSet<>();
    folder.manifest().levels().values().forEach(control -> files.add(control.decoder()));
    files.add(folder.manifest().encoder());
    if (searchGraph && folder.files().containsKey(Ports.SEARCH_GRAPH)) {
      files.add(Ports.SEARCH_GRAPH);
    }
    try {
      CompletableFuture.allOf( // It waits for every task, even once one has failed.
              files.stream()
                  .map(file -> runAsync(() -> network.add(folder, file, chosen, cores), threads))
                  .toArray(CompletableFuture<?>[]::new))
          .join();
      return network;
    } catch (CompletionException e) {
      network.close();
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw e;
    }
  }

  /**
   * The length that sources and caches are padded to: whole vectors, on any processor. A batch mate
   * can then add only trailing vectors of exact zeros to a sum, which leave every bit as it was.
   */
  public static int paddedLength(int length) {
    return IntMath.divide(length, LENGTH_STEP, RoundingMode.CEILING) * LENGTH_STEP;
  }

  /** Whether {@link Encoded#search} can be used. */
  public boolean hasSearchGraph() {
    return graphs.containsKey(Ports.SEARCH_GRAPH);
  }

  /** Encodes sources, each with its end token. */
  public Encoded encode(List<int[]> sources) {
    return encode(sources, sources.stream().map(ids -> new int[ids.length]).toList());
  }

  /** The same, with each token's {@link Ports#HINT_MARKS mark}, for an encoder that takes them. */
  public Encoded encode(List<int[]> sources, List<int[]> hintMarks) {
    int length = paddedLength(sources.stream().mapToInt(ids -> ids.length).max().orElseThrow());
    long[] ids = new long[sources.size() * length];
    long[] marks = new long[ids.length];
    float[] mask = new float[ids.length];
    Arrays.fill(ids, manifest.tokens().pad());
    for (int s = 0; s < sources.size(); s++) {
      int[] source = sources.get(s);

      checkArgument(
          0 < source.length && source.length <= manifest.tokens().maxLength(),
          "A source has %s ids, and the model takes 1 to %s",
          source.length,
          manifest.tokens().maxLength());
      for (int t = 0; t < source.length; t++) {
        ids[s * length + t] = source[t];
        marks[s * length + t] = hintMarks.get(s)[t];
        mask[s * length + t] = 1;
      }
    }
    try (Values inputs =
        new Values()
            .put(Ports.SOURCE_IDS, ids, sources.size(), length)
            .put(Ports.HINT_MARKS, marks, sources.size(), length)
            .put(Ports.SOURCE_MASK, mask, sources.size(), length)) {
      Values memory = graph(manifest.encoder()).run(inputs.asMap());
      return new Encoded(memory.put(Ports.SOURCE_MASK, mask, sources.size(), length));
    }
  }

  @Override
  public void close() {
    graphs.values().forEach(Session::close);
    rearranger.close();
    spareOutputs.clear();
  }

  private void add(ModelFolder folder, String file, Provider provider, int cores) {
    Session session = Session.load(folder.file(file), provider, cores);
    if (file.equals(Ports.SEARCH_GRAPH) && !session.inputs().contains(Ports.SCORE_FLOOR)) {
      session.close(); // An older one, which gives TopK infinities. The host searches instead.
    } else {
      graphs.put(file, session);
    }
  }

  private Session graph(String file) {
    Session session = graphs.get(file);
    checkArgument(session != null, "The model has no graph %s", file);
    return session;
  }

  /** A batch of encoded sentences, which any number of decodings can read. */
  public final class Encoded implements AutoCloseable {
    private final Values memory;

    private Encoded(Values memory) {
      this.memory = memory;
    }

    /** Starts one of the model's decoders on the sentences at the given indices. */
    public Decoding decode(String decoder, int... sentences) {
      StepOutput spare = spareOutputs.poll();
      StepOutput output = spare == null ? new StepOutput(manifest.tokens().vocabulary()) : spare;
      Stepper stepper = new Stepper(graph(decoder), memory, rearranger, output, spareOutputs);
      try {
        long count = memory.get(Ports.SOURCE_MASK).getInfo().getShape()[0];
        if (!Arrays.equals(sentences, IntStream.range(0, (int) count).toArray())) {
          stepper.retain(sentences);
        }
        return switch (manifest.architecture()) {
          case TRANSFORMER -> new TransformerDecoding(stepper, sentences.length);
          case RECURRENT -> new RecurrentDecoding(stepper);
        };
      } catch (RuntimeException e) {
        stepper.close();
        throw e;
      }
    }

    /**
     * Searches for every sentence inside the search graph, and returns full n-best lists. The
     * goals' processors take no part; see {@link BeamSearch#rerank}.
     */
    public List<List<Hypothesis>> search(BeamSearch search, List<BeamSearch.Goal> goals) {
      long[] caps = goals.stream().mapToLong(BeamSearch.Goal::maxLength).toArray();
      return new GraphSearch(graph(Ports.SEARCH_GRAPH), search).run(memory, caps);
    }

    @Override
    public void close() {
      memory.close();
    }
  }
}
