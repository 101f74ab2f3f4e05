package dev.llano.internal.level;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Maps;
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
import java.util.stream.IntStream;

/**
 * Has a model write each draft again, within its {@link Licence}, once for each {@link Aim} on the
 * way to a level. A model that has learnt the levels reads the draft after a level's tag. Any other
 * reads its source once more, and only the guard's rewards move it. The {@link Proofreader} has the
 * last word.
 */
record LicensedRewriter(Engine engine) implements Rewriter {
  private static final Search SEARCH = new Search(4, 2, 3, 0, true, false);

  /** What a grade towards the level is worth, in log-probability. */
  private static final double REWARD_A_GRADE = 0.3;

  private static final CharMatcher APOSTROPHE = CharMatcher.is('\'');

  /** The level next to each one, on the way to the draft. */
  private static final Map<Level, Level> MILDER =
      Map.of(Level.VERY_SIMPLE, Level.SIMPLE, Level.VERY_COMPLEX, Level.COMPLEX);

  /** The search for one of the drafts. */
  private record Attempt(int index, Licence licence, Query query) {}

  /**
   * A rewrite that the search found.
   *
   * @param earned whether it splits, replaces or writes out a contraction. Anything else only
   *     pleases the formulas
   */
  private record Candidate(
      Proposal proposal, double logProbability, double reward, double reach, boolean earned) {
    String text() {
      return proposal.revision().text();
    }
  }

  @Override
  public List<Map<Level, String>> rewrite(
      List<AcceptedDraft> drafts, Set<Level> levels, Deadline deadline) {
    List<String> neutral = drafts.stream().map(AcceptedDraft::english).toList();
    Map<Level, List<String>> wordings = new EnumMap<>(Level.class);
    for (Level level : mildestFirst(levels)) {
      List<String> texts = wordings.getOrDefault(MILDER.getOrDefault(level, level), neutral);
      boolean taught = !control(level).rewriteTag().isEmpty();
      for (Aim aim : Aim.of(level)) {
        if (taught || !aim.splits()) {
          texts = step(drafts, texts, level, taught ? aim : aim.untaught(), deadline);
        }
      }
      wordings.put(level, texts);
    }
    return IntStream.range(0, drafts.size())
        .<Map<Level, String>>mapToObj(
            i -> Maps.toMap(levels, level -> requireNonNull(wordings.get(level)).get(i)))
        .toList();
  }

  /** Returns the drafts' present texts, each taken further if a sound way is found. */
  private List<String> step(
      List<AcceptedDraft> drafts, List<String> texts, Level level, Aim aim, Deadline deadline) {
    List<Attempt> attempts = new ArrayList<>();
    for (int i = 0; i < drafts.size(); i++) {
      deadline.check();
      AcceptedDraft draft = drafts.get(i);
      Licence licence =
          Licences.of(texts.get(i), draft.english(), draft.verbatim(), level, !aim.splits());
      Optional<Input> input =
          hasRoom(licence, aim) ? input(draft, texts.get(i), level) : Optional.empty();
      if (input.isPresent()) {
        attempts.add(new Attempt(i, licence, query(input.get(), licence, aim)));
      }
    }
    List<Answer> answers = engine.search(attempts.stream().map(Attempt::query).toList(), deadline);
    List<Proposal> found = new ArrayList<>();
    for (int i = 0; i < attempts.size(); i++) {
      deadline.check();
      found.add(choose(answers.get(i), attempts.get(i).licence, aim));
    }
    Iterator<String> proofread =
        new Proofreader(engine, control(level).decoder()).keepSound(found, deadline).iterator();
    List<String> further = new ArrayList<>(texts);
    for (Attempt it : attempts) {
      String text = proofread.next();
      if (it.licence.fault(text).isEmpty()) { // Two parts may have needed each other.
        further.set(it.index, text);
      }
    }
    return further;
  }

  private static boolean hasRoom(Licence licence, Aim aim) {
    return aim.splits()
        ? licence.splits().hasJointInSentenceOver(aim.longestSentence())
        : licence.swaps().stream().anyMatch(swap -> aim.reward(swap) > 0)
            || (aim.sign() > 0 && licence.hasContraction());
  }

  private static List<Level> mildestFirst(Set<Level> levels) {
    Set<Level> mild = EnumSet.noneOf(Level.class);
    levels.forEach(level -> mild.add(MILDER.getOrDefault(level, level)));
    List<Level> needed = new ArrayList<>(mild);
    needed.addAll(Sets.difference(levels, mild));
    return needed;
  }

  /** Returns what the model is to read; nothing if it could not write the draft again. */
  private Optional<Input> input(AcceptedDraft draft, String text, Level level) {
    Codec codec = engine.codec();
    Manifest.Control control = control(level);
    if (control.rewriteTag().isEmpty()) {
      return Optional.ofNullable(draft.input());
    }
    int[] ids = codec.targetIds(Manifest.Control.tagged(control.rewriteTag(), text));
    return Ints.contains(ids, codec.tokenizer().unknownId())
            || ids.length >= codec.tokens().maxLength()
        ? Optional.empty()
        : Optional.of(
            Input.unmarked(control.decoder(), Ints.concat(ids, new int[] {codec.tokens().end()})));
  }

  private Query query(Input input, Licence licence, Aim aim) {
    Codec codec = engine.codec();
    int cap = codec.lengthCap(codec.targetIds(licence.text()).length);
    return new Query(input, SEARCH, cap, new LicenceGuard(licence, aim, codec).start());
  }

  private Manifest.Control control(Level level) {
    return requireNonNull(engine.codec().manifest().levels().get(level.name()));
  }

  /** Returns the best sound rewrite that goes further than its text, or else that text. */
  private Proposal choose(Answer answer, Licence licence, Aim aim) {
    double least = aim.reach(licence.text());
    return answer.hypotheses().stream()
        .filter(Hypothesis::ended)
        .map(it -> candidate(it, licence, aim))
        .filter(
            it -> it.proposal.leeway().allows(it.logProbability, licence.draft().size(), it.reward))
        .filter(Candidate::earned)
        .filter(it -> aim.splits() || licence.changesOnlyListedWords(it.text()))
        .filter(it -> it.reach > least && licence.fault(it.text()).isEmpty())
        .max(comparingDouble(it -> it.logProbability + it.reward + REWARD_A_GRADE * it.reach))
        .map(Candidate::proposal)
        .orElseGet(() -> new Proposal(Revision.of(licence.text(), licence.text()), aim.leeway()));
  }

  private Candidate candidate(Hypothesis output, Licence licence, Aim aim) {
    Proposal proposal = Proposal.of(licence, licence.respell(engine.codec().text(output)), aim);
    String text = proposal.revision().text();
    double reward = output.score() - output.logProbability();
    int splits = sentences(text) - sentences(licence.text());
    boolean uncontracted =
        aim.sign() > 0 && APOSTROPHE.countIn(text) < APOSTROPHE.countIn(licence.text());
    boolean earned = aim.splits() ? splits > 0 : splits == 0 && (reward > 0 || uncontracted);
    return new Candidate(proposal, output.logProbability(), reward, aim.reach(text), earned);
  }

  private static int sentences(String text) {
    return ReadabilityScorer.standard().score(text).map(Readability::sentences).orElse(0);
  }
}
