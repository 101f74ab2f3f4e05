package dev.llano.cli;

import static com.google.common.base.Preconditions.checkArgument;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that apply when the input is a folder. */
final class FolderOptions {
  /** What becomes of a file that the output folder already has. */
  enum Existing {
    KEEP,
    REPLACE
  }

  @Option(
      names = "--existing",
      paramLabel = "keep|replace",
      description = "What to do with files that the output folder has. Default: refuse to start.")
  @Nullable Existing existing;

  @Option(
      names = "--copy-others",
      description = "Copy the files of a folder that Llano cannot translate, such as images.")
  boolean copyOthers;

  /** See {@link FolderPlan#of}. */
  FolderPlan plan(InputOutput files, boolean oneFormat, List<Path> tables, @Nullable Path review) {
    checkArgument(files.words.isEmpty(), "Give TEXT or --input, not both");
    if (files.input == null || files.output == null) {
      throw new IllegalArgumentException("--input is a folder, so give --output a folder too");
    }
    return FolderPlan.of(files.input, files.output, this, oneFormat, tables, review);
  }
}
