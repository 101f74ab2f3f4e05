package dev.llano.training.internal.config;

import com.google.common.io.MoreFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A training config that has a {@code study} section, checked with the config of each model.
 *
 * @param start the model that the others start from, or null
 * @param models those that are compared, from the baseline on
 * @param testLines the most lines of the test set that are measured, or 0 for all
 */
public record StudyConfig(
    @Nullable Member start, List<Member> models, int testLines, PublishedFigures published) {
  private static final String SECTION = "study";
  private static final String START = "start";

  /** A model, named after its file, whose keys are laid over those of the study's file. */
  public record Member(String name, TrainingConfig config) {}

  /** Reads a YAML file and those that it names. A corpus given here replaces theirs. */
  public static StudyConfig read(Path file, @Nullable CorpusSource corpus) {
    Settings study = new Settings(file).only(SECTION);
    Path startFile = study.path("study.start");
    List<Path> files = study.paths("study.models");
    int testLines = study.integer("study.test_lines", 0, 0);
    PublishedFigures published = PublishedFigures.read(study);
    study.require(!files.isEmpty(), "study.models must list the configs of the models to compare");
    Set<String> names = new HashSet<>(Set.of(START, PublishedFigures.REFERENCE));
    for (Path model : files) {
      String name = MoreFiles.getNameWithoutExtension(model);
      study.require(
          name.matches("\\w[\\w-]*") && names.add(name.toLowerCase(Locale.ROOT)),
          "each of study.models needs a name of its own, in letters, digits and hyphens, other than"
              + " start and reference. Rename "
              + model);
    }
    study.finish();

    Member start = startFile == null ? null : member(START, file, startFile, corpus);
    List<Member> models = new ArrayList<>();
    for (Path model : files) {
      models.add(member(MoreFiles.getNameWithoutExtension(model), file, model, corpus));
    }
    study.require(
        models.get(0).config().levels().control() == LevelConfig.Control.NONE,
        "the first of study.models is the baseline, so it needs levels.control: none");
    study.require(
        start == null || models.stream().allMatch(model -> model.config().start().from() == null),
        "study.start and start.from both say where the models start. Give one of them");
    study.finish();
    return new StudyConfig(start, List.copyOf(models), testLines, published);
  }

  private static Member member(String name, Path study, Path own, @Nullable CorpusSource corpus) {
    Settings settings = new Settings(study, own).without(SECTION);
    TrainingConfig config = TrainingConfig.read(settings, corpus);
    settings.require(
        config.run().maxMinutes() == 0,
        "a study compares finished models, so run.max_minutes must be 0");
    settings.require(
        config.run().processes() == 1, "a study runs in one process, so run.processes must be 1");
    settings.finish();
    return new Member(name, config);
  }
}
