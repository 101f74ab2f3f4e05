import static java.nio.charset.StandardCharsets.UTF_8;

import dev.llano.bpe.BpeCodes;
import dev.llano.bpe.Moses;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives check_tokenization.py the bpe module: {@code STEP FILE ARGUMENT}. */
final class BpeDriver {
  public static void main(String[] arguments) throws IOException {
    PrintStream out = new PrintStream(System.out, false, UTF_8);
    Duration before = processorTime();
    List<String> lines = Files.readAllLines(Path.of(arguments[1]));
    switch (arguments[0]) {
      case "tokenize" -> {
        Moses rules = Moses.valueOf(arguments[2]);
        lines.forEach(line -> out.println(String.join(" ", rules.tokenize(rules.normalize(line)))));
      }
      case "segment" -> {
        BpeCodes codes = BpeCodes.read(Path.of(arguments[2]));
        for (String line : lines) {
          List<String> words = Arrays.asList(line.split(" "));
          out.println(
              String.join(" ", words.stream().map(codes::segment).flatMap(List::stream).toList()));
        }
      }
      case "learn" -> {
        Map<String, Long> counts = new HashMap<>();
        for (String line : lines) {
          for (String word : line.split(" ")) {
            counts.merge(word, 1L, Long::sum);
          }
        }
        List<String> codes = BpeCodes.learn(counts, Integer.parseInt(arguments[2])).lines();
        out.println(processorTime().minus(before).toMillis() / 1000.0);
        codes.forEach(out::println);
      }
      default -> throw new IllegalArgumentException(arguments[0]);
    }
    out.flush();
  }

  /** Of all threads, so compiling and garbage collection count. */
  private static Duration processorTime() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }
}
