package dev.llano.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.llano.Translation;
import dev.llano.Warning;
import dev.llano.WordChange;
import dev.llano.cli.TranslateCommand.LevelName;
import java.util.List;

/** Writes a translation as one line of JSON. */
final class TranslationJson {
  private TranslationJson() {}

  static String of(String source, String text, Translation translation) {
    ObjectNode root = JsonNodeFactory.instance.objectNode().put("text", text);
    root.putNull("readability");
    translation
        .readability()
        .ifPresent(
            score ->
                root.putObject("readability")
                    .put("daleChall", score.daleChall())
                    .put("fleschKincaidGrade", score.fleschKincaidGrade())
                    .put("fleschReadingEase", score.fleschReadingEase()));
    root.put("maxGradeReached", translation.maxGradeReached());
    translation.warnings().forEach(root.putArray("warnings")::add);
    add(translation.warningDetails(), root.putArray("warningDetails"));
    ArrayNode sentences = root.putArray("sentences");
    for (Translation.Sentence sentence : translation.sentences()) {
      ObjectNode node =
          sentences
              .addObject()
              .put("source", source.substring(sentence.sourceStart(), sentence.sourceEnd()))
              .put("sourceStart", sentence.sourceStart())
              .put("sourceEnd", sentence.sourceEnd())
              .put("text", sentence.text())
              .put("level", LevelName.of(sentence.level()))
              .put("confidence", sentence.confidence())
              .put("needsReview", sentence.needsReview());
      ArrayNode changes = node.putArray("changes");
      for (WordChange change : sentence.changes()) {
        changes
            .addObject()
            .put("neutral", change.neutral())
            .put("replacement", change.replacement())
            .put("start", change.start());
      }
      sentence.warnings().forEach(node.putArray("warnings")::add);
      add(sentence.warningDetails(), node.putArray("warningDetails"));
    }
    return root.toString();
  }

  private static void add(List<Warning> warnings, ArrayNode array) {
    for (Warning warning : warnings) {
      array
          .addObject()
          .put("kind", warning.kind().name())
          .put("message", warning.message())
          .put("sourceStart", warning.sourceStart())
          .put("sourceEnd", warning.sourceEnd());
    }
  }
}
