package dev.llano.internal.pipeline;

import com.google.common.collect.Streams;
import dev.llano.Level;
import dev.llano.internal.check.Alignment;
import dev.llano.internal.level.AcceptedDraft;
import dev.llano.internal.level.Rewriter;
import dev.llano.internal.sentence.ModelInput;
import dev.llano.internal.sentence.Protector;
import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Deadline;
import dev.llano.internal.text.Link;
import dev.llano.internal.text.Span;
import dev.llano.internal.text.Word;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Sets the level of sentences that were English already, and so are their own drafts. */
record EnglishLeveller(Rewriter rewriter, Protector protector, Set<Level> levels) {
  /** Returns each sentence's renditions, at those levels that change it and the neutral one. */
  List<Map<Level, Rendition>> render(List<String> sentences, Deadline deadline) {
    if (sentences.isEmpty() || levels.isEmpty()) {
      return sentences.stream().map(unused -> Map.<Level, Rendition>of()).toList();
    }
    List<AcceptedDraft> drafts =
        sentences.stream()
            .map(
                it ->
                    new AcceptedDraft(
                        it, ModelInput.withPlainPunctuation(it), protector.kept(it), null))
            .toList();
    return Streams.zip(
            drafts.stream(),
            rewriter.rewrite(drafts, levels, deadline).stream(),
            EnglishLeveller::changed)
        .toList();
  }

  private static Map<Level, Rendition> changed(AcceptedDraft draft, Map<Level, String> wordings) {
    List<Link> own =
        Word.in(draft.source()).stream().map(it -> new Link(it.span(), it.span())).toList();
    Map<Level, Rendition> renditions = new EnumMap<>(Level.class);
    wordings.forEach(
        (level, wording) -> {
          if (!wording.equals(draft.english())
              && draft.verbatim().stream().allMatch(wording::contains)) {
            AlignedText text = AlignedText.of(wording);
            Alignment.carried(draft.source(), own, wording)
                .forEach(link -> text.link(link.target(), link.source().start()));
            draft.verbatim().forEach(part -> markAsCopy(text, part, draft.source()));
            renditions.put(level, Rendition.unchanged(text, List.of()));
          }
        });
    if (!renditions.isEmpty()) {
      AlignedText copy = AlignedText.copyOf(draft.source(), new Span(0, draft.source().length()));
      renditions.put(Level.NEUTRAL, Rendition.unchanged(copy, List.of()));
    }
    return renditions;
  }

  /** Has each use of a link, a placeholder or the like written as the source wrote it. */
  private static void markAsCopy(AlignedText text, String part, String source) {
    Pattern pattern = Pattern.compile(part, Pattern.LITERAL);
    Streams.forEachPair(
        Span.matches(pattern, text.toString()).stream(),
        Span.matches(pattern, source).stream(),
        (use, own) -> text.replace(use.start(), use.end(), AlignedText.copyOf(source, own)));
  }
}
