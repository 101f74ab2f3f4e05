package dev.llano.internal.document;

import dev.llano.internal.document.Choice.Branch;
import dev.llano.internal.sentence.SentenceSplitter;
import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Deadline;
import dev.llano.internal.text.LanguageRules;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Plain text in which the words around an ICU choice have moved into each of its branches, as ICU
 * recommends. The message means the same, and English can give each wording its own verb and order.
 *
 * @param origin gives a character's index in the text as it was written
 */
record WholeSentences(String text, IntUnaryOperator origin) {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{[\\p{L}\\w., ]{1,80}+\\}");

  /** Signs that would mean something else in a branch, or that are a file's own syntax. */
  private static final Pattern IMMOVABLE = Pattern.compile("[#'\"={}\\r\\n]");

  private record Move(Span sentence, Choice choice) {}

  static WholeSentences asWritten(String text) {
    return new WholeSentences(text, IntUnaryOperator.identity());
  }

  static WholeSentences of(String text, LanguageRules language, Deadline deadline) {
    WholeSentences whole = asWritten(text);
    if (Choice.in(text, new Span(0, text.length())).isEmpty()) {
      return whole;
    }
    // Each pass reaches one level of nesting further.
    for (int pass = 0; pass < Choice.DEEPEST / 2; pass++) {
      List<Move> moves = whole.moves(language, deadline);
      if (moves.isEmpty()) {
        break;
      }
      whole = whole.after(moves);
    }
    return whole;
  }

  private List<Move> moves(LanguageRules language, Deadline deadline) {
    Layout layout = PlainTextReader.read(text, language);
    SentenceSplitter splitter = new SentenceSplitter(language);
    List<Move> moves = new ArrayList<>();
    Stream.concat(
            layout.passages.stream(),
            layout.insets.stream().flatMap(inset -> inset.passages().stream()))
        .filter(passage -> passage.text.indexOf(AlignedText.OBJECT) >= 0)
        .forEach(passage -> addMoves(passage, splitter.split(passage.text, deadline), moves));
    moves.sort(Comparator.comparingInt(move -> move.sentence().start()));
    return moves;
  }

  private void addMoves(Passage passage, List<Span> sentences, List<Move> moves) {
    for (Span range : sentences) {
      Span sentence = new Span(passage.starts[range.start()], passage.ends[range.end() - 1]);
      List<Choice> choices = Choice.in(text, sentence);
      if (choices.size() == 1) {
        Span own = choices.get(0).span();
        String around =
            text.substring(sentence.start(), own.start())
                + text.substring(own.end(), sentence.end());
        if (!around.isEmpty()
            && !IMMOVABLE.matcher(PLACEHOLDER.matcher(around).replaceAll("")).find()) {
          moves.add(new Move(sentence, choices.get(0)));
        }
      }
    }
  }

  private WholeSentences after(List<Move> moves) {
    List<Span> pieces = new ArrayList<>();
    int done = 0;
    for (Move move : moves) {
      if (move.sentence().start() < done) {
        continue; // It lies inside the last, and waits for the next pass.
      }
      Span choice = move.choice().span();
      pieces.add(new Span(done, move.sentence().start()));
      done = choice.start();
      for (Branch branch : move.choice().branches()) {
        pieces.add(new Span(done, branch.body().start()));
        pieces.add(new Span(move.sentence().start(), choice.start()));
        pieces.add(branch.body());
        pieces.add(new Span(choice.end(), move.sentence().end()));
        done = branch.body().end();
      }
      pieces.add(new Span(done, choice.end()));
      done = move.sentence().end();
    }
    pieces.add(new Span(done, text.length()));
    Limits.check(pieces.stream().mapToLong(Span::length).sum(), Limits.CHARACTERS, "characters");
    StringBuilder moved = new StringBuilder();
    pieces.forEach(piece -> moved.append(text, piece.start(), piece.end()));
    int[] origins =
        pieces.stream()
            .flatMapToInt(piece -> IntStream.range(piece.start(), piece.end()))
            .map(origin)
            .toArray();
    return new WholeSentences(moved.toString(), index -> origins[index]);
  }
}
