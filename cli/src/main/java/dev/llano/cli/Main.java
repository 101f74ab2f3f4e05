package dev.llano.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.llano.ReadabilityTranslator;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code llano} command: exit 0 on success, 1 for a failure, 2 for misuse. */
@Command(
    name = "llano",
    description = "Translates Spanish to English offline, at a chosen reading level.")
public final class Main {
  /** In the order of the help page. */
  private static final List<Class<?>> COMMANDS =
      List.of(
          TranslateCommand.class,
          ScoreCommand.class,
          EvaluateCommand.class,
          ExplainCommand.class,
          TrainCommand.class,
          ReproduceCommand.class,
          LexiconCommand.class,
          ModelCommand.class);

  private final InputStream standardInput;
  private final OutputStream standardOutput;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = "--verbose",
      scope = ScopeType.INHERIT,
      description = "Show the log, and the stack trace of a failure.")
  boolean verbose;

  private Main(InputStream standardInput, OutputStream standardOutput) {
    this.standardOutput = standardOutput;
    this.standardInput = standardInput;
  }

  /** Runs the command and exits. */
  public static void main(String[] args) {
    if (args.length > 0 && args[0].equals("translate")) {
      ReadabilityTranslator.preload();
    }
    // No option is a date, and picocli is slow to load its converters for them.
    System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
    System.exit(
        run(
            System.in,
            new FileOutputStream(FileDescriptor.out),
            System.err,
            Arguments.recover(args)));
  }

  static int run(InputStream in, OutputStream out, OutputStream err, String... args) {
    Main main = new Main(in, out);
    CommandLine command = new CommandLine(main);
    commandsFor(args).forEach(command::addSubcommand);
    command
        .setOut(new PrintWriter(new OutputStreamWriter(out, UTF_8), true))
        .setErr(new PrintWriter(new OutputStreamWriter(err, UTF_8), true))
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setExecutionExceptionHandler((failure, failed, parsed) -> main.report(failure, failed));
    int status = command.execute(args);
    command.getOut().flush();
    return status;
  }

  /** Picocli is slow to read a command's options, so it gets only the one that is named. */
  private static List<Class<?>> commandsFor(String[] args) {
    for (Class<?> command : COMMANDS) {
      if (args.length > 0 && command.getAnnotation(Command.class).name().equals(args[0])) {
        return List.of(command);
      }
    }
    return COMMANDS;
  }

  InputStream standardInput() {
    return standardInput;
  }

  /** For results that are not text in UTF-8. */
  OutputStream standardOutput() {
    return standardOutput;
  }

  /** Whether the standard streams are those of the process, which may be files. */
  boolean hasOwnStreams() {
    return standardInput.equals(System.in);
  }

  private int report(Exception failure, CommandLine command) {
    PrintWriter err = command.getErr();
    err.println("llano: " + (failure.getMessage() == null ? failure : failure.getMessage()));
    if (verbose) {
      failure.printStackTrace(err);
    }
    return failure instanceof IllegalArgumentException ? ExitCode.USAGE : ExitCode.SOFTWARE;
  }
}
