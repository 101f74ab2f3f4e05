package dev.llano.internal.pipeline;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.llano.Level;
import dev.llano.internal.sentence.PreparedSentence;
import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Doubt;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A sentence, or a part of one, on its way to the levels that share one draft. For one thread. */
final class Job {
  final InContext sentence;
  final Level draftedAt;
  final boolean isPart;
  final List<Attempt> attempts = new ArrayList<>();

  /** Whether it needs no translation, and may still need its level. */
  boolean isEnglish;

  /** The parts that it was translated in after all, by their place in the sentence. */
  final Map<Span, Job> parts = new LinkedHashMap<>();

  /** The result at each level; empty for a sentence that stays as it is. */
  final Map<Level, Rendition> renditions = new EnumMap<>(Level.class);

  Job(InContext sentence, Level draftedAt, boolean isPart) {
    this.sentence = sentence;
    this.draftedAt = draftedAt;
    this.isPart = isPart;
  }

  SentenceRequest request(Trial trial) {
    PreparedSentence prepared = trial.sentence();
    return new SentenceRequest(
        prepared.input().toString(),
        sentence.before(),
        prepared.verbatim(),
        draftedAt,
        trial.insistent());
  }

  /** This and its parts. */
  Stream<Job> withParts() {
    return Stream.concat(Stream.of(this), parts.values().stream());
  }

  /** The renditions, with the text and the warnings of the parts if there are any. */
  Map<Level, Rendition> joined() {
    return parts.isEmpty() ? renditions : Maps.toMap(renditions.keySet(), this::joined);
  }

  private Rendition joined(Level level) {
    AlignedText text = new AlignedText();
    List<Doubt> warnings = new ArrayList<>();
    parts.forEach(
        (span, part) -> {
          text.append(AlignedText.of(text.isEmpty() ? "" : " "), 0);
          Rendition rendition = part.renditions.get(level);
          if (rendition == null) {
            text.append(AlignedText.copyOf(sentence.text(), span), 0);
          } else {
            text.append(rendition.text(), span.start());
            rendition.warnings().forEach(doubt -> warnings.add(doubt.within(span)));
          }
        });
    Rendition whole = requireNonNull(renditions.get(level));
    return new Rendition(
        text, whole.alternatives(), whole.attention(), whole.confidence(), List.copyOf(warnings));
  }
}
