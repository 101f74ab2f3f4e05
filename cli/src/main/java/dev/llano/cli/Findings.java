package dev.llano.cli;

import com.google.common.base.CharMatcher;
import dev.llano.Format;
import dev.llano.Translation;
import dev.llano.cli.Pieces.Piece;
import dev.llano.documents.DocumentTranslation;
import dev.llano.documents.DocumentTranslation.Sentence;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jsoup.Jsoup;

/** Reports the warnings of one input as they come, and keeps its sentences for a review page. */
final class Findings {
  private final Consumer<String> warn;
  private final boolean keep;
  private final List<Sentence> sentences = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  Findings(Consumer<String> warn, boolean keep) {
    this.warn = warn;
    this.keep = keep;
  }

  /** Takes the translation of a piece of text, which is a text of its own if {@code alone}. */
  void add(Piece piece, Translation translation, Format format, boolean alone) {
    long line = piece.firstLine();
    int counted = 0;
    for (Translation.Sentence sentence : translation.sentences()) {
      for (; counted < sentence.sourceStart(); counted++) {
        line += piece.text().charAt(counted) == '\n' ? 1 : 0;
      }
      for (String warning : sentence.warnings()) {
        warn.accept("line " + line + ": " + warning);
      }
      if (keep) {
        String source = piece.text().substring(sentence.sourceStart(), sentence.sourceEnd());
        sentences.add(
            new Sentence(
                "line " + line, readable(source, format), sentence.text(), sentence.warnings()));
      }
    }
    if (!translation.maxGradeReached()) {
      List<String> all = translation.warnings();
      add((alone ? "line " + line + ": " : "") + all.get(all.size() - 1));
    }
  }

  void add(DocumentTranslation document) {
    for (Sentence sentence : document.sentences()) {
      sentence.warnings().forEach(warning -> warn.accept(sentence.location() + ": " + warning));
      if (keep) {
        sentences.add(sentence);
      }
    }
    document.warnings().forEach(this::add);
  }

  private void add(String warning) {
    warn.accept(warning);
    if (keep) {
      warnings.add(warning);
    }
  }

  DocumentTranslation kept() {
    return new DocumentTranslation(sentences, warnings);
  }

  /** A sentence without the tags, or the numbers and times of cues, that lie inside it. */
  private static String readable(String source, Format format) {
    String words =
        switch (format) {
          case TEXT, MARKDOWN -> source;
          case HTML -> Jsoup.parseBodyFragment(source).text();
          case SRT, VTT ->
              source
                  .replaceAll("(?m)(?<=\\n)(?:.++\\R)?.*-->.*+$", " ")
                  .replaceAll("<[/\\w][^<>]*+>|\\{\\\\[^{}]*+\\}", "");
        };
    return CharMatcher.whitespace().trimAndCollapseFrom(words, ' ');
  }
}
