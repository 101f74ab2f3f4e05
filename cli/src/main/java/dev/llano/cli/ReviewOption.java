package dev.llano.cli;

import dev.llano.Level;
import dev.llano.io.OutputFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The option that asks for a review page. */
final class ReviewOption {
  @Option(
      names = "--review",
      paramLabel = "FILE.html",
      description = "Also write Spanish and English side by side, marking what needs review.")
  @Nullable Path file;

  /** Refuses a page that would replace one of these files, which need not exist yet. */
  void checkDistinct(List<Path> others) {
    if (file == null) {
      return;
    }
    for (Path other : others) {
      OutputFile.checkDistinct(file, other);
      if (!Files.exists(file)
          && FolderListing.resolved(file).equals(FolderListing.resolved(other))) {
        throw new IllegalArgumentException("--review needs a file of its own, not " + other);
      }
    }
  }

  /** Runs {@code work}, which gets a page to fill if one is wanted, then writes that page. */
  void write(Level level, CommandLine command, Consumer<@Nullable ReviewPage> work) {
    if (file == null) {
      work.accept(null);
      return;
    }
    InputOutput.write(
        file,
        command,
        out -> {
          ReviewPage page = new ReviewPage(level);
          work.accept(page);
          out.accept(page.html());
        });
  }
}
