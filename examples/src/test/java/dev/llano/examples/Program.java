package dev.llano.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Runs an example in a process of its own, as a user would. */
final class Program {
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private Program() {}

  static List<String> output(Class<?> example, String... arguments)
      throws IOException, InterruptedException {
    ProcessBuilder command =
        new ProcessBuilder(JAVA, "-cp", System.getProperty("java.class.path"), example.getName());
    command.command().addAll(List.of(arguments));
    return output(command);
  }

  static List<String> output(ProcessBuilder command) throws IOException, InterruptedException {
    Process process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    try {
      String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
      assertThat(process.waitFor()).as("exit status after %s", printed).isZero();
      return printed.lines().toList();
    } finally {
      process.destroy();
    }
  }
}
