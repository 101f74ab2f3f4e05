package dev.llano.benchmarks;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.llano.Device;
import dev.llano.Level;
import dev.llano.inference.internal.model.ModelFolder;
import dev.llano.internal.engine.EngineSettings;
import dev.llano.internal.pipeline.Draft;
import dev.llano.internal.pipeline.LoadedModel;
import dev.llano.internal.pipeline.SentenceRequest;
import dev.llano.internal.text.Deadline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs the engine alone: each line goes to the model as it is, with no handling of text. */
public final class EngineRun {
  private EngineRun() {}

  /**
   * Takes {@code FOLDER LINES THREADS BEAM SINGLES}. Prints, as JSON, the {@code outputs}, the
   * {@code seconds} that they took together, and the {@code singles}: the seconds that each of the
   * first SINGLES lines takes alone.
   */
  public static void main(String[] args) throws IOException {
    checkArgument(args.length == 5, "Usage: FOLDER LINES THREADS BEAM SINGLES");
    List<String> lines = Files.readAllLines(Path.of(args[1]));
    EngineSettings settings =
        EngineSettings.of(Device.CPU, Integer.parseInt(args[2]), Integer.parseInt(args[3]));
    try (LoadedModel engine = LoadedModel.open(ModelFolder.open(Path.of(args[0])), settings)) {
      translate(engine, lines.subList(0, 1));
      long start = System.nanoTime();
      List<String> outputs = translate(engine, lines);
      double seconds = secondsSince(start);
      List<Double> singles = new ArrayList<>();
      for (String line : lines.subList(0, Integer.parseInt(args[4]))) {
        start = System.nanoTime();
        translate(engine, List.of(line));
        singles.add(secondsSince(start));
      }
      Map<String, Object> result =
          Map.of("outputs", outputs, "seconds", seconds, "singles", singles);
      System.out.write(new ObjectMapper().writeValueAsString(result).getBytes(UTF_8));
      System.out.flush();
    }
  }

  static List<String> translate(LoadedModel model, List<String> lines) {
    List<SentenceRequest> requests =
        lines.stream()
            .map(line -> new SentenceRequest(line, List.of(), List.of(), Level.NEUTRAL, false))
            .toList();
    return model.draft(requests, new Deadline(null), count -> {}).stream()
        .map(Draft::text)
        .toList();
  }

  static double secondsSince(long start) {
    return (System.nanoTime() - start) / 1e9;
  }
}
