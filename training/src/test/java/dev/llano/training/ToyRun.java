package dev.llano.training;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A run of {@code configs/toy.yaml}, made smaller, in this process or in one of its own. */
record ToyRun(Path config, Path output) {
  private static final Path TOY = Path.of("../configs/toy.yaml").toAbsolutePath();
  private static final String SMALLER =
      """
      base: '%s'
      model.width: 32
      training: {batch_size: 150, steps: 30, learning_rate: 0.01, decay_from: 100, average_over: 5}
      run: {device: cpu, validate_every: 10, checkpoint_every: 5, patience: 0, max_minutes: 0}
      """;

  /** Writes a config with the given lines, such as {@code seed: 2}. */
  static ToyRun in(Path folder, String name, String... keys) throws IOException {
    Files.writeString(folder.resolve("smaller.yaml"), SMALLER.formatted(TOY));
    Path config = folder.resolve(name + ".yaml");
    Files.writeString(config, "base: smaller.yaml\n" + String.join("\n", keys));
    return new ToyRun(config, folder.resolve(name));
  }

  Trainer trainer() {
    return Trainer.of(config).output(output);
  }

  Path checkpoint() {
    return output.resolve("training/checkpoint.bin");
  }

  Path weights() {
    return output.resolve("weights.bin");
  }

  /** Starts a JVM that trains, and that prints "paused" and waits for input after a given step. */
  Process spawn(int rank, int pauseAfter) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), ToyRun.class.getName()));
    command.addAll(List.of(config.toString(), output.toString(), "" + rank, "" + pauseAfter));
    return new ProcessBuilder(command).redirectErrorStream(true).start();
  }

  public static void main(String[] arguments) {
    new ToyRun(Path.of(arguments[0]), Path.of(arguments[1]))
        .trainer()
        .rank(Integer.parseInt(arguments[2]))
        .listener(
            new TrainingListener() {
              @Override
              public void onStep(Progress progress) {
                if (progress.step() == Integer.parseInt(arguments[3])) {
                  System.out.println("paused");
                  try {
                    System.in.readAllBytes();
                  } catch (IOException e) {
                    throw new UncheckedIOException(e);
                  }
                }
              }
            })
        .train();
  }
}
