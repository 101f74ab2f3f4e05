package dev.llano.training.internal.adapter;

import dev.llano.internal.level.Revision;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** Whether a change to some English keeps its meaning and its grammar. */
record Verdict(boolean sound, String neutral, String rewritten) implements Exercise {
  private static final Rows ROWS =
      new Rows(
          "\"sound\" or \"unsound\", English, and the same with a change",
          cells ->
              cells.size() == 3 && !cells.contains("") && cells.get(0).matches("(?i)(un)?sound"));

  /** Passes each verdict of a file to an action. */
  static void forEach(Path file, Consumer<Verdict> action) {
    ROWS.forEach(
        file,
        cells ->
            action.accept(
                new Verdict(cells.get(0).equalsIgnoreCase("sound"), cells.get(1), cells.get(2))));
  }

  @Override
  public String question() {
    return Revision.of(neutral, rewritten).question();
  }

  @Override
  public String answer() {
    return sound ? Revision.SOUND : Revision.UNSOUND;
  }

  @Override
  public Optional<String> fault() {
    return neutral.equals(rewritten)
        ? Optional.of("an edit that changes nothing")
        : Optional.empty();
  }
}
