package dev.llano.internal.level;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import dev.llano.Level;
import dev.llano.inference.internal.model.Manifest;
import dev.llano.inference.internal.search.Hypothesis;
import dev.llano.internal.engine.Answer;
import dev.llano.internal.engine.Codec;
import dev.llano.internal.engine.Engine;
import dev.llano.internal.engine.Input;
import dev.llano.internal.engine.Query;
import dev.llano.internal.engine.Search;
import dev.llano.internal.text.Deadline;
import dev.llano.readability.Readability;
import dev.llano.readability.ReadabilityScorer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Has a model write each draft again, within its {@link Licence}. A model that has learnt the
 * levels reads the draft after a level's tag. Any other reads its source once more, and only the
 * guard's rewards move it.
 */
record LicensedRewriter(Engine engine) implements Rewriter {
  private static final Search SEARCH = new Search(4, 2, 3, 0, true, false);

  /** What a grade towards the level is worth, in log-probability. */
  private static final double REWARD_A_GRADE = 0.3;

  private static final CharMatcher APOSTROPHE = CharMatcher.is('\'');

  /** The level next to each one, on the way to the draft. */
  private static final Map<Level, Level> MILDER =
      Map.of(Level.VERY_SIMPLE, Level.SIMPLE, Level.VERY_COMPLEX, Level.COMPLEX);

  /** One draft's search at one level, and the draft's wordings, which it may add to. */
  private record Attempt(Level level, Licence licence, Query query, Map<Level, String> chosen) {}

  /**
   * A rewrite that the search found.
   *
   * @param earned whether it splits, replaces or writes out a contraction. Anything else only
   *     pleases the formulas
   */
  private record Candidate(String text, double score, double reach, boolean earned) {}

  @Override
  public List<Map<Level, String>> rewrite(
      List<AcceptedDraft> drafts, Set<Level> levels, Deadline deadline) {
    List<Level> needed = mildestFirst(levels);
    List<Attempt> attempts = new ArrayList<>();
    List<Map<Level, String>> results = new ArrayList<>();
    for (AcceptedDraft draft : drafts) {
      Map<Level, String> chosen = new EnumMap<>(Level.class);
      results.add(chosen);
      for (Level level : needed) {
        deadline.check();
        chosen.put(level, draft.english());
        input(draft, level).ifPresent(input -> attempts.add(attempt(draft, level, input, chosen)));
      }
    }
    Iterator<Answer> answers =
        engine.search(attempts.stream().map(Attempt::query).toList(), deadline).iterator();
    for (Attempt it : attempts) {
      deadline.check();
      String toBeat = requireNonNull(it.chosen.get(MILDER.getOrDefault(it.level, it.level)));
      it.chosen.put(it.level, choose(answers.next(), it.licence, Aim.of(it.level), toBeat));
    }
    results.forEach(chosen -> chosen.keySet().retainAll(levels));
    return results;
  }

  private static List<Level> mildestFirst(Set<Level> levels) {
    Set<Level> mild = EnumSet.noneOf(Level.class);
    levels.forEach(level -> mild.add(MILDER.getOrDefault(level, level)));
    List<Level> needed = new ArrayList<>(mild);
    needed.addAll(Sets.difference(levels, mild));
    return needed;
  }

  /** Returns what the model is to read; nothing if it could not write the draft again. */
  private Optional<Input> input(AcceptedDraft draft, Level level) {
    Codec codec = engine.codec();
    Manifest.Control control = control(level);
    if (control.rewriteTag().isEmpty()) {
      return Optional.ofNullable(draft.input());
    }
    int[] ids = codec.targetIds(Manifest.Control.tagged(control.rewriteTag(), draft.english()));
    return Ints.contains(ids, codec.tokenizer().unknownId())
            || ids.length >= codec.tokens().maxLength()
        ? Optional.empty()
        : Optional.of(
            Input.unmarked(control.decoder(), Ints.concat(ids, new int[] {codec.tokens().end()})));
  }

  private Attempt attempt(
      AcceptedDraft draft, Level level, Input input, Map<Level, String> chosen) {
    Codec codec = engine.codec();
    Licence licence = Licences.of(draft.english(), draft.verbatim(), level);
    Aim aim = control(level).rewriteTag().isEmpty() ? Aim.of(level).untaught() : Aim.of(level);
    int cap = codec.lengthCap(codec.targetIds(draft.english()).length);
    Query query = new Query(input, SEARCH, cap, new LicenceGuard(licence, aim, codec).start());
    return new Attempt(level, licence, query, chosen);
  }

  private Manifest.Control control(Level level) {
    return requireNonNull(engine.codec().manifest().levels().get(level.name()));
  }

  /** Returns the best sound rewrite that goes further than a wording, or else that wording. */
  private String choose(Answer answer, Licence licence, Aim aim, String toBeat) {
    double least = aim.reach(toBeat);
    return answer.hypotheses().stream()
        .filter(Hypothesis::ended)
        .map(it -> candidate(it, licence, aim))
        .filter(it -> it.score >= aim.leastScore(licence.draft().size()))
        .filter(Candidate::earned)
        .filter(it -> it.reach > least && licence.fault(it.text).isEmpty())
        .max(comparingDouble(it -> it.score + REWARD_A_GRADE * it.reach))
        .map(Candidate::text)
        .orElse(toBeat);
  }

  private Candidate candidate(Hypothesis output, Licence licence, Aim aim) {
    String text = licence.respell(engine.codec().text(output));
    double reward = output.score() - output.logProbability();
    boolean earned =
        reward > 0
            || sentences(text) > sentences(licence.text())
            || (aim.sign() > 0 && APOSTROPHE.countIn(text) < APOSTROPHE.countIn(licence.text()));
    return new Candidate(
        text, output.logProbability() + aim.rewardShare() * reward, aim.reach(text), earned);
  }

  private static int sentences(String text) {
    return ReadabilityScorer.standard().score(text).map(Readability::sentences).orElse(0);
  }
}
