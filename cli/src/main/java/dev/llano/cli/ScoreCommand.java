package dev.llano.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.llano.io.LineReader;
import dev.llano.readability.Readability;
import dev.llano.readability.ReadabilityScorer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code llano score}. */
@Command(
    name = "score",
    description = "Score how hard English text is to read.",
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ScoreCommand implements Runnable {
  private static final int MAX_CHARACTERS = 10_000_000;
  private static final int DIFFICULT_WORDS_SHOWN = 30;
  private static final String NO_SCORE = "No words, so no score.";

  private record Formula(String key, String label, ToDoubleFunction<Readability> value) {}

  private static final List<Formula> FORMULAS =
      List.of(
          new Formula("daleChall", "Dale-Chall", Readability::daleChall),
          new Formula(
              "fleschKincaidGrade", "Flesch-Kincaid grade", Readability::fleschKincaidGrade),
          new Formula("fleschReadingEase", "Flesch reading ease", Readability::fleschReadingEase),
          new Formula("smog", "SMOG", Readability::smog),
          new Formula("gunningFog", "Gunning fog", Readability::gunningFog),
          new Formula("automatedReadabilityIndex", "ARI", Readability::automatedReadabilityIndex),
          new Formula("colemanLiau", "Coleman-Liau", Readability::colemanLiau),
          new Formula("lix", "LIX", Readability::lix));

  enum Rules {
    STANDARD,
    TEXTSTAT
  }

  @ParentCommand Main main;
  @Spec CommandSpec spec;

  @Option(
      names = "--rules",
      paramLabel = "standard|textstat",
      description = "Count as a person would (the default), or as textstat 0.5.6 and the paper do.")
  Rules rules = Rules.STANDARD;

  @Option(names = "--lines", description = "Score each line alone, and write one line for each.")
  boolean lines;

  @Option(names = "--json", description = "Write a JSON object, or one for each line.")
  boolean json;

  @Mixin InputOutput files;

  @Override
  public void run() {
    try (LineReader reader = files.open(main)) {
      files.write(spec.commandLine(), out -> score(reader, out));
    }
  }

  private void score(LineReader reader, Consumer<String> out) {
    if (lines) {
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        out.accept(describe(line) + "\n");
      }
    } else if (files.words.isEmpty()) {
      out.accept(describe(reader.readAll(MAX_CHARACTERS).replace("\r\n", "\n")) + "\n");
    } else { // As typed: a final newline would change a count under the textstat rules.
      out.accept(describe(String.join(" ", files.words)) + "\n");
    }
  }

  private String describe(String text) {
    ReadabilityScorer scorer =
        rules == Rules.STANDARD ? ReadabilityScorer.standard() : ReadabilityScorer.textstat();
    Optional<Readability> scores = scorer.score(text);
    if (json) {
      return toJson(scores).toString();
    }
    return scores.map(lines ? ScoreCommand::toLine : ScoreCommand::toTable).orElse(NO_SCORE);
  }

  /** A text without a score has counts of 0 and scores of null. */
  static ObjectNode toJson(Optional<Readability> scores) {
    List<String> difficult = scores.map(Readability::difficultWords).orElse(List.of());
    ObjectNode object =
        JsonNodeFactory.instance
            .objectNode()
            .put("sentences", scores.map(Readability::sentences).orElse(0))
            .put("words", scores.map(Readability::words).orElse(0))
            .put("syllables", scores.map(Readability::syllables).orElse(0))
            .put("difficultWords", difficult.size());
    for (Formula formula : FORMULAS) {
      object.put(formula.key, scores.map(formula.value::applyAsDouble).orElse(null));
    }
    difficult.forEach(object.putArray("difficultWordList")::add);
    return object;
  }

  private static String toLine(Readability scores) {
    StringJoiner line = new StringJoiner("  ");
    for (Formula formula : FORMULAS.subList(0, 3)) {
      line.add(
          String.format(
              Locale.ROOT, "%s %6.2f", formula.label, formula.value.applyAsDouble(scores)));
    }
    return line.toString();
  }

  private static String toTable(Readability scores) {
    StringJoiner table = new StringJoiner("\n");
    for (Formula formula : FORMULAS) {
      table.add(
          String.format(
              Locale.ROOT, "%-21s %8.2f", formula.label, formula.value.applyAsDouble(scores)));
    }
    table.add(count("Sentences", scores.sentences()));
    table.add(count("Words", scores.words()));
    table.add(count("Syllables", scores.syllables()));
    table.add(count("Difficult words", scores.difficultWords().size()));
    List<String> distinct = scores.difficultWords().stream().distinct().toList();
    if (!distinct.isEmpty()) {
      int shown = Math.min(distinct.size(), DIFFICULT_WORDS_SHOWN);
      String rest = shown < distinct.size() ? ", and more (--json lists them all)" : "";
      table.add("  " + String.join(", ", distinct.subList(0, shown)) + rest);
    }
    return table.toString();
  }

  private static String count(String label, int count) {
    return String.format(Locale.ROOT, "%-21s %8d", label, count);
  }
}
