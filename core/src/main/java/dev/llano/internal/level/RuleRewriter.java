package dev.llano.internal.level;

import dev.llano.Level;
import dev.llano.internal.engine.Engine;
import dev.llano.internal.engine.Probe;
import dev.llano.internal.text.Deadline;
import dev.llano.internal.text.Word;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Rewords by rule, and lets the model that wrote a draft weigh each edit. */
record RuleRewriter(Engine engine) implements Rewriter {
  @Override
  public List<Map<Level, String>> rewrite(
      List<AcceptedDraft> drafts, Set<Level> levels, Deadline deadline) {
    return engine.probe(drafts.stream().map(draft -> probe(draft, levels)).toList(), deadline);
  }

  private Probe<Map<Level, String>> probe(AcceptedDraft draft, Set<Level> levels) {
    return new Probe<>(
        draft.input(),
        scorer ->
            Reworder.shipped()
                .reword(
                    spanish(draft),
                    draft.english(),
                    draft.verbatim(),
                    levels,
                    prefixes ->
                        scorer.logProbabilities(
                            prefixes.stream().map(engine.codec()::targetIds).toList())));
  }

  /** The rules read only Spanish. Of another language they get the words that English copied. */
  private String spanish(AcceptedDraft draft) {
    if (engine.codec().manifest().sourceLanguage().equals("es")) {
      return draft.source();
    }
    List<String> english = Word.in(draft.english()).stream().map(Word::text).toList();
    return Word.in(draft.source()).stream()
        .map(Word::text)
        .filter(english::contains)
        .collect(Collectors.joining(" "));
  }
}
