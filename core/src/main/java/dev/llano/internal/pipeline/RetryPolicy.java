package dev.llano.internal.pipeline;

import static java.util.Comparator.comparingInt;

import dev.llano.internal.sentence.Protector;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Decides whether a sentence is drafted again, and which draft is accepted. In this order:
 *
 * <ol>
 *   <li>A draft that lacks many of the words that the lexicon expects gets an insistent search.
 *   <li>One that lost a figure, a term or a stand-in is drafted with all of them masked. That reads
 *       less well, but they are copied more surely. The first rule applies to it too.
 *   <li>If the best of these skipped a clause, the sentence is cut around that clause, and each
 *       part starts afresh. A part is not cut again.
 * </ol>
 */
record RetryPolicy(SentenceModel model, Protector protector) {
  /** Returns the next way to draft a job that has been attempted, if one may do better. */
  Optional<Trial> next(Job job) {
    Attempt last = job.attempts.get(job.attempts.size() - 1);
    Trial trial = last.trial();
    if (!trial.insistent() && last.omissions().coverage().isPoor()) {
      return Optional.of(new Trial(trial.sentence(), trial.masked(), true));
    }
    if (trial.masked() || accepted(job).faults() == 0) {
      return Optional.empty();
    }
    return Optional.of(protector.mask(job.sentence.text(), job.sentence.notation()))
        .filter(masked -> masked.needsModel() && model.fits(masked.input().toString()))
        .map(masked -> new Trial(masked, true, false));
  }

  /** Returns where to cut a job that has no {@link #next} trial; empty if it stays whole. */
  List<Span> parts(Job job) {
    Attempt best = accepted(job);
    return best.omissions()
        .clause()
        .filter(unused -> model.isGuarded() && !job.isPart)
        .map(best.trial().sentence()::partsAround)
        .filter(parts -> parts.size() > 1)
        .orElse(List.of());
  }

  /** Returns the best attempt so far: of those with the fewest faults, the first. */
  static Attempt accepted(Job job) {
    List<Attempt> rivals = new ArrayList<>();
    for (Attempt attempt : job.attempts) {
      int last = rivals.size() - 1;
      if (!attempt.trial().insistent()) {
        rivals.add(attempt);
      } else if (attempt.draft().ended()
          && attempt.omissions().coverage().isBetterThan(rivals.get(last).omissions().coverage())) {
        rivals.set(last, attempt);
      }
    }
    return Collections.min(rivals, comparingInt(Attempt::faults));
  }
}
