package dev.llano.internal.pipeline;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import dev.llano.Level;
import dev.llano.internal.assist.EncodedSentence;
import dev.llano.internal.level.Rewriter;
import dev.llano.internal.text.Deadline;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;

/**
 * A model as the pipeline sees it: sentences in, drafts out. Thread-safe. Each method that takes a
 * list returns a result for each item, in order, which depends on that item alone.
 */
public interface SentenceModel extends AutoCloseable {
  /**
   * How a level is reached.
   *
   * @param draftedAt the level whose draft it starts from; levels with the same tags and decoder
   *     share one
   * @param rewritten whether the {@link #rewriter} then changes that draft
   */
  record Route(Level draftedAt, boolean rewritten) {}

  /** A translation and the search's score for it, a mean log-probability a token. */
  record Wording(String text, double score) {}

  /** Attention: one row for each target piece, holding one weight for each source piece. */
  record Weights(List<String> source, List<String> target, List<List<Float>> rows) {}

  /** The ISO 639 code of the language that it reads. */
  String sourceLanguage();

  /** The levels that the model has. */
  Map<Level, Route> routes();

  /** Returns those of some levels that the {@link #rewriter} sets. */
  default Set<Level> rewritten(Set<Level> levels) {
    return Sets.immutableEnumSet(
        Sets.filter(levels, level -> requireNonNull(routes().get(level)).rewritten()));
  }

  /** Whether a sentence is within the model's length limit. */
  boolean fits(String sentence);

  /** Whether the model can carry a character from source to translation. */
  boolean carries(int codePoint);

  /** Whether the lexicon aligns its drafts, which shows for sure where a clause was skipped. */
  boolean isGuarded();

  /**
   * Translates sentences that {@link #fits fit}, telling {@code drafted} how many more are done.
   */
  List<Draft> draft(List<SentenceRequest> sentences, Deadline deadline, IntConsumer drafted);

  /** What gives an accepted draft its levels. */
  Rewriter rewriter();

  /**
   * Returns some of the best translations, enough to leave {@code count} beside a draft. They come
   * from a search of their own, so that asking for them never changes the translation.
   */
  List<List<Wording>> alternatives(List<EncodedSentence> sentences, int count, Deadline deadline);

  /** Returns the attention that the model pays to each sentence as it writes a given text. */
  List<Weights> attention(List<EncodedSentence> sentences, List<String> texts, Deadline deadline);

  /** Fails the work in progress, waits for it to stop and frees the model. Idempotent. */
  @Override
  void close();
}
