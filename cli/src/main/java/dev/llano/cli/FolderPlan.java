package dev.llano.cli;

import static com.google.common.base.Preconditions.checkArgument;

import dev.llano.LlanoException;
import dev.llano.cli.FolderOptions.Existing;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What is to become of each file of a folder. All that would stop a run, or make it destroy
 * something, is found here, before a model is loaded or a file written.
 *
 * @param steps by path from the input folder, in order
 * @param hidden how many hidden files and folders are passed over
 */
record FolderPlan(Path input, Path output, NavigableMap<Path, Step> steps, int hidden) {
  enum Action {
    TRANSLATE,
    COPY,
    KEEP,
    SKIP,
    FAIL
  }

  /** An action, and why it is not a translation. */
  record Step(Action action, String reason) {
    boolean writes() {
      return action == Action.TRANSLATE || action == Action.COPY;
    }
  }

  /**
   * Plans a run.
   *
   * @param oneFormat whether every file is to be read in a format that was given
   * @param tables the glossary and the like, which are no part of the text wherever they lie
   */
  static FolderPlan of(
      Path input,
      Path output,
      FolderOptions options,
      boolean oneFormat,
      List<Path> tables,
      @Nullable Path review) {
    checkArgument(
        !Files.exists(output) || Files.isDirectory(output),
        "--input is a folder, so --output must be one, but %s is a file",
        output);
    checkArgument(
        !FolderListing.resolved(input).equals(FolderListing.resolved(output)),
        "--output is the same folder as --input, whose files would be lost");
    FolderListing listing = FolderListing.of(input, output);
    NavigableMap<Path, Step> steps = new TreeMap<>();
    for (Path name : listing.files) {
      steps.put(name, oneFormat ? new Step(Action.TRANSLATE, "") : byFormat(name, options));
    }
    listing.others.forEach((name, kind) -> steps.put(name, new Step(Action.SKIP, kind)));
    listing.unreadable.forEach(name -> steps.put(name, new Step(Action.FAIL, "it cannot be read")));
    tables.forEach(table -> listing.find(table).ifPresent(steps::remove));
    FolderPlan plan = new FolderPlan(input, output, steps, listing.hidden);
    if (review != null) {
      plan.makeRoomFor(review, listing);
    }
    if (plan.names(step -> step.action() == Action.TRANSLATE || step.action() == Action.FAIL)
        .isEmpty()) {
      throw new LlanoException(
          input
              + " holds no file of a format that Llano knows by its extension."
              + " Give --format to read every file in one format");
    }
    plan.protectInputs(listing, tables);
    plan.settleExisting(options.existing);
    return plan;
  }

  List<Path> names(Predicate<Step> wanted) {
    return steps.keySet().stream().filter(name -> wanted.test(step(name))).toList();
  }

  boolean needsModel() {
    return !names(step -> step.action() == Action.TRANSLATE).isEmpty();
  }

  private Step step(Path name) {
    return steps.getOrDefault(name, new Step(Action.SKIP, ""));
  }

  private static Step byFormat(Path name, FolderOptions options) {
    if (InputFormat.isKnown(name)) {
      return new Step(Action.TRANSLATE, "");
    }
    Optional<String> unread = InputFormat.unreadDocument(name);
    String reason = unread.orElse("its extension names no format that Llano reads");
    Action leftOut = unread.isPresent() ? Action.FAIL : Action.SKIP;
    return new Step(options.copyOthers ? Action.COPY : leftOut, reason);
  }

  /** The page of an earlier run may lie among the inputs. Any other input has to stay. */
  private void makeRoomFor(Path review, FolderListing listing) {
    Optional<Path> listed = listing.find(review);
    if (listed.isPresent()) {
      checkArgument(ReviewPage.isOne(review), "--review would replace the input %s", review);
      steps.remove(listed.get());
    }
    Path place = FolderListing.resolved(review);
    Path folder = FolderListing.resolved(output);
    checkArgument(!place.equals(folder), "--review names the output folder. Give it a file");
    checkArgument(
        !place.startsWith(folder) || !step(folder.relativize(place)).writes(),
        "--review would replace the output %s",
        review);
  }

  /** An output is an input if it is a link to one, or if the output folder holds the input. */
  private void protectInputs(FolderListing listing, List<Path> tables) {
    List<Path> read = tables.stream().map(FolderListing::resolved).toList();
    steps.replaceAll(
        (name, step) -> {
          Path target = output.resolve(name);
          return step.writes()
                  && (listing.find(target).isPresent()
                      || read.contains(FolderListing.resolved(target)))
              ? new Step(Action.FAIL, "its output, " + target + ", is a file that is being read")
              : step;
        });
  }

  /** An output may hold a person's corrections, or be of another level: only the user knows. */
  private void settleExisting(@Nullable Existing existing) {
    List<Path> taken =
        names(Step::writes).stream()
            .filter(name -> Files.exists(output.resolve(name), LinkOption.NOFOLLOW_LINKS))
            .toList();
    if (existing == null && !taken.isEmpty()) {
      throw new IllegalArgumentException(
          "%s exists%s. Give --existing keep to translate only what is missing, or --existing replace"
              .formatted(
                  output.resolve(taken.get(0)),
                  taken.size() == 1 ? "" : ", and so do " + (taken.size() - 1) + " more outputs"));
    }
    if (existing == Existing.KEEP) {
      taken.forEach(name -> steps.put(name, new Step(Action.KEEP, "its output was there already")));
    }
  }
}
