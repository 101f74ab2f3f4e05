package dev.llano.cli;

import com.google.common.base.CharMatcher;
import dev.llano.LlanoException;
import dev.llano.cli.FolderPlan.Action;
import dev.llano.cli.FolderPlan.Step;
import dev.llano.io.OutputFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;

/** Carries out a plan file by file, going on past those that fail. */
final class FolderRun {
  private static final int CHUNK_BYTES = 1 << 16;

  private final FolderPlan plan;
  private final NavigableMap<Path, Step> steps;
  private final SharedModel model;
  private final PrintWriter err;
  private final ProgressLine line;

  FolderRun(FolderPlan plan, SharedModel model, PrintWriter err) {
    this.model = model;
    this.plan = plan;
    this.steps = new TreeMap<>(plan.steps());
    this.err = err;
    this.line = ProgressLine.erasable(err);
  }

  /** Makes a folder and those above it. */
  static void create(Path folder) {
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw new LlanoException("Cannot make the folder " + folder + ": " + e, e);
    }
  }

  /** Writes every file, and turns the step of each that fails into a failure. */
  void run(Consumer<FileJob> translate, @Nullable ReviewPage page) {
    List<Path> names = plan.names(Step::writes);
    if (!names.isEmpty()) {
      try (ProgressBar bar = line.bar("Translating files", names.size()).build()) {
        for (Path name : names) {
          steps.computeIfPresent(name, (same, step) -> attempt(name, step, translate, page));
          bar.step();
        }
      }
    }
    steps.forEach(
        (name, step) -> {
          if (page != null && step.action() != Action.TRANSLATE) {
            page.omit(name.toString(), step.reason());
          }
        });
  }

  /** Lists what was not translated, the failures last, and throws if there are any. */
  void finish() {
    list(Action.SKIP, "skipped");
    list(Action.FAIL, "failed");
    String summary =
        "files of %s: %s translated".formatted(plan.input(), count(Action.TRANSLATE))
            + part(count(Action.COPY), "copied untranslated")
            + part(count(Action.KEEP), "kept from before")
            + part(count(Action.SKIP), "skipped")
            + part(plan.hidden(), "hidden")
            + part(count(Action.FAIL), "failed");
    if (count(Action.FAIL) > 0) {
      throw new LlanoException(summary);
    }
    say(summary);
  }

  private Step attempt(
      Path name, Step step, Consumer<FileJob> translate, @Nullable ReviewPage page) {
    Path source = plan.input().resolve(name);
    Path target = plan.output().resolve(name);
    try {
      create(target.resolveSibling(""));
      if (step.action() == Action.COPY) {
        copy(source, target);
        return step;
      }
      Findings findings =
          new Findings(warning -> say("warning: " + name + ": " + warning), page != null);
      PrintWriter unseen = new PrintWriter(Writer.nullWriter()); // The files have the one bar.
      translate.accept(new FileJob(InputOutput.of(source, target), findings, model, unseen));
      if (page != null) {
        page.add(name.toString(), findings.kept());
      }
      return step;
    } catch (RuntimeException e) {
      if (Thread.currentThread().isInterrupted()) {
        throw e;
      }
      return new Step(Action.FAIL, e.getMessage() == null ? e.toString() : e.getMessage());
    }
  }

  private static void copy(Path source, Path target) {
    OutputFile.writeBytes(
        target,
        out -> {
          try (InputStream in = Files.newInputStream(source)) {
            for (byte[] chunk = in.readNBytes(CHUNK_BYTES);
                chunk.length > 0;
                chunk = in.readNBytes(CHUNK_BYTES)) {
              out.accept(chunk);
            }
          } catch (IOException e) {
            throw new LlanoException("Cannot read " + source + ": " + e, e);
          }
        });
  }

  private void list(Action action, String word) {
    steps.forEach(
        (name, step) -> {
          if (step.action() == action) {
            say(word + ": " + name + ": " + step.reason());
          }
        });
  }

  private long count(Action action) {
    return steps.values().stream().filter(step -> step.action() == action).count();
  }

  private static String part(long count, String what) {
    return count == 0 ? "" : ", " + count + " " + what;
  }

  /** A file's name may hold what a terminal would obey. */
  private void say(String message) {
    line.aside(
        () -> err.println("llano: " + CharMatcher.javaIsoControl().replaceFrom(message, '?')));
  }
}
