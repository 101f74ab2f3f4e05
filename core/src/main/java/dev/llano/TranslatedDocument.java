package dev.llano;

import dev.llano.internal.check.Confidence;
import dev.llano.internal.document.Document;
import dev.llano.internal.document.Segment;
import dev.llano.internal.pipeline.Rendition;
import dev.llano.internal.pipeline.SentenceModel.Weights;
import dev.llano.internal.sentence.WordDifference;
import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Deadline;
import dev.llano.internal.text.Doubt;
import dev.llano.internal.text.Span;
import dev.llano.readability.Readability;
import dev.llano.readability.ReadabilityScorer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;

/** A document whose sentences are translated at several levels; chooses among them. */
final class TranslatedDocument {
  /** Taking a sentence to an easier level. */
  private record Move(int sentence, Level level, double gain) {}

  private final Document document;
  private final List<Segment> segments;
  private final List<Map<Level, Rendition>> renditions;
  private final TranslateOptions options;
  private final Deadline deadline;

  TranslatedDocument(
      Document document,
      List<Map<Level, Rendition>> renditions,
      TranslateOptions options,
      Deadline deadline) {
    this.document = document;
    this.options = options;
    this.segments = document.segments();
    this.renditions = renditions;
    this.deadline = deadline;
  }

  Translation at(Level level, OptionalDouble maxGrade) {
    List<Level> levels =
        maxGrade.isPresent()
            ? fewestMoves(level, maxGrade.getAsDouble())
            : Collections.nCopies(segments.size(), level);
    ExplainedText texts = new ExplainedText(document, options);
    List<Translation.Sentence> sentences = new ArrayList<>();
    levels.forEach(chosen -> sentences.add(next(chosen, texts)));
    String prose = prose(levels);
    Translation translation =
        Translation.of(document.write(texts.sentences()), sentences)
            .withProse(prose)
            .withExplainedTerms(texts.terms());
    if (maxGrade.isEmpty() || grade(prose) <= maxGrade.getAsDouble()) {
      return translation;
    }
    String message =
        String.format(
            Locale.ROOT,
            "Grade %s was not reached: the easiest wording is at grade %.2f",
            maxGrade.getAsDouble(),
            grade(prose));
    int start = sentences.get(0).sourceStart();
    int end = sentences.stream().mapToInt(Translation.Sentence::sourceEnd).max().orElseThrow();
    return translation.withWarnings(
        List.of(new Warning(Warning.Kind.GRADE_NOT_REACHED, message, start, end)));
  }

  private ExplainedText explained(List<Level> levels) {
    ExplainedText texts = new ExplainedText(document, options);
    for (int i = 0; i < levels.size(); i++) {
      texts.add(rendition(i, levels.get(i)).text());
    }
    return texts;
  }

  private Rendition rendition(int index, Level level) {
    deadline.check(); // Every loop over the sentences comes through here.
    Rendition rendition = renditions.get(index).get(level);
    return rendition != null
        ? rendition
        : Rendition.unchanged(segments.get(index).unchanged(), List.of());
  }

  /**
   * Adds the sentence that follows those in {@code texts}. Later ones need not be translated yet.
   */
  Translation.Sentence next(Level level, ExplainedText texts) {
    int index = texts.sentences().size();
    Rendition rendition = rendition(index, level);
    texts.add(rendition.text());
    Segment segment = segments.get(index);
    String text = segment.display(texts.sentences().get(index));
    Rendition neutral = renditions.get(index).get(Level.NEUTRAL);
    Weights weights = rendition.attention();
    int start = segment.source().start();
    int end = segment.source().end();
    return Translation.Sentence.of(start, end, text, level)
        .withChanges(
            neutral == null
                ? List.of()
                : WordDifference.between(texts.displayAlike(index, neutral.text()), text))
        .withAlternatives(
            rendition.alternatives().stream()
                .map(
                    other ->
                        new Translation.Alternative(
                            texts.displayAlike(index, other.text()), other.score()))
                .toList())
        .withAttention(
            weights == null
                ? null
                : new Translation.Attention(weights.source(), weights.target(), weights.rows()))
        .withConfidence(rendition.confidence())
        .withWarnings(doubts(rendition).stream().map(doubt -> place(doubt, segment)).toList());
  }

  private static List<Doubt> doubts(Rendition rendition) {
    return rendition.warnings().isEmpty() && rendition.confidence() < Confidence.REVIEW_BELOW
        ? List.of(
            new Doubt(
                Warning.Kind.UNSURE, "The model is unsure of this translation; it needs review"))
        : rendition.warnings();
  }

  private static Warning place(Doubt doubt, Segment segment) {
    // The words of a rearranged ICU message may not run forwards through its source.
    Span span =
        doubt
            .span()
            .filter(part -> part.length() > 0)
            .map(segment::source)
            .filter(it -> it.start() < it.end())
            .orElseGet(segment::source);
    return new Warning(doubt.kind(), doubt.message(), span.start(), span.end());
  }

  /** Makes the shortest run of {@link #moves} that reaches the grade, or all if none does. */
  private List<Level> fewestMoves(Level start, double maxGrade) {
    List<Move> moves = moves(start);
    int low = 0;
    int high = moves.size();
    while (low < high) {
      int middle = (low + high) / 2;
      if (grade(prose(apply(start, moves.subList(0, middle)))) <= maxGrade) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return apply(start, moves.subList(0, high));
  }

  /** The moves that help: to the nearest level first, and within a level the greatest first. */
  private List<Move> moves(Level start) {
    List<Move> moves = new ArrayList<>();
    for (int i = 0; i < segments.size(); i++) {
      String plain = rendition(i, start).text().toString();
      int words = ReadabilityScorer.standard().score(plain).map(Readability::words).orElse(0);
      double best = grade(plain);
      List<Level> easier = new ArrayList<>(renditions.get(i).keySet());
      easier.removeIf(level -> level.compareTo(start) >= 0);
      easier.sort(Comparator.reverseOrder());
      for (Level level : easier) {
        double grade = grade(rendition(i, level).text().toString());
        if (grade < best) {
          moves.add(new Move(i, level, (best - grade) * words));
          best = grade;
        }
      }
    }
    moves.sort(Comparator.comparing(Move::level).thenComparingDouble(Move::gain).reversed());
    return moves;
  }

  private List<Level> apply(Level start, List<Move> moves) {
    List<Level> levels = new ArrayList<>(Collections.nCopies(segments.size(), start));
    moves.forEach(move -> levels.set(move.sentence(), move.level()));
    return levels;
  }

  private String prose(List<Level> levels) {
    List<AlignedText> texts = explained(levels).sentences();
    StringBuilder prose = new StringBuilder();
    for (int i = 0; i < segments.size(); i++) {
      prose.append(texts.get(i));
      prose.append(segments.get(i).endsPassage() ? "\n\n" : " ");
    }
    return prose.toString();
  }

  private static double grade(String prose) {
    return ReadabilityScorer.standard()
        .score(prose)
        .map(Readability::fleschKincaidGrade)
        .orElse(Double.NEGATIVE_INFINITY);
  }
}
