package dev.llano.training.internal.adapter;

import static java.util.Objects.requireNonNull;

import dev.llano.Level;
import dev.llano.inference.internal.model.Manifest;
import dev.llano.internal.level.Licences;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Some English, and the same at another level. */
record Rewrite(Level level, String neutral, String rewritten) implements Exercise {
  /** The word that asks a model for each level. */
  static final Map<Level, String> TAGS =
      Map.of(
          Level.VERY_SIMPLE, "easiest",
          Level.SIMPLE, "simplify",
          Level.COMPLEX, "formal",
          Level.VERY_COMPLEX, "scholarly");

  private static final Rows ROWS =
      new Rows(
          "English and its four levels, or English and simple English",
          cells -> cells.size() >= 2 && cells.size() <= 5 && !cells.contains(""));
  private static final List<Level> LADDER =
      List.of(Level.VERY_SIMPLE, Level.SIMPLE, Level.COMPLEX, Level.VERY_COMPLEX);
  private static final String UNCHANGED = "=";

  /**
   * Passes each rewrite of a file to an action. A row is neutral English and its four levels, or
   * English and its simple form, or a {@link Documents document}'s row, whose easy English is very
   * simple.
   */
  static void forEach(Path file, Consumer<Rewrite> action) {
    ROWS.forEach(
        file,
        cells -> in(cells).stream().filter(it -> !it.rewritten.equals(UNCHANGED)).forEach(action));
  }

  private static List<Rewrite> in(List<String> cells) {
    return switch (cells.size()) {
      case 2 -> List.of(new Rewrite(Level.SIMPLE, cells.get(0), cells.get(1)));
      case 3 -> List.of();
      case 4 -> List.of(new Rewrite(Level.VERY_SIMPLE, cells.get(2), cells.get(3)));
      default ->
          LADDER.stream()
              .map(level -> new Rewrite(level, cells.get(0), cells.get(1 + LADDER.indexOf(level))))
              .toList();
    };
  }

  @Override
  public String question() {
    return Manifest.Control.tagged(requireNonNull(TAGS.get(level)), neutral);
  }

  @Override
  public String answer() {
    return rewritten;
  }

  /** What the search would not let the model write, it need not learn. */
  @Override
  public Optional<String> fault() {
    return Licences.of(neutral, List.of(), level)
        .fault(rewritten)
        .map(unused -> "a rewrite that is not licensed");
  }
}
