package dev.llano.internal.pipeline;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.llano.Level;
import dev.llano.internal.assist.EncodedSentence;
import dev.llano.internal.level.AcceptedDraft;
import dev.llano.internal.pipeline.SentenceModel.Weights;
import dev.llano.internal.pipeline.SentenceModel.Wording;
import dev.llano.internal.sentence.Restoration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Turns the accepted drafts that some levels share into a rendition at each, with the alternatives
 * and the attention that were asked for.
 */
record Leveller(SentenceModel model, Set<Level> levels, Call call) {
  /** Returns the renditions of each draft. A level that has lost something gets the draft. */
  List<Map<Level, Rendition>> render(List<Attempt> drafts) {
    List<Map<Level, String>> wordings =
        rewrite(drafts.stream().map(it -> accepted(it, it.english())).toList());
    List<List<Map<Level, Wording>>> others = alternatives(drafts);
    List<Map<Level, Rendition>> renditions = new ArrayList<>();
    drafts.forEach(unused -> renditions.add(new EnumMap<>(Level.class)));
    for (Level level : levels) {
      List<Attempt> checked = new ArrayList<>();
      for (int i = 0; i < drafts.size(); i++) {
        call.deadline().check();
        checked.add(drafts.get(i).orReworded(requireNonNull(wordings.get(i).get(level))));
      }
      List<Weights> attention = attention(checked);
      for (int i = 0; i < drafts.size(); i++) {
        Attempt attempt = checked.get(i);
        renditions
            .get(i)
            .put(
                level,
                new Rendition(
                    attempt.restored().text(),
                    sound(attempt, others.get(i), level),
                    call.attention() ? attention.get(i) : null,
                    attempt.draft().confidence(),
                    attempt.warnings()));
      }
    }
    return renditions;
  }

  private static AcceptedDraft accepted(Attempt attempt, String english) {
    EncodedSentence source = attempt.draft().source();
    return new AcceptedDraft(
        source.text(), english, attempt.trial().sentence().verbatim(), source.input());
  }

  /** Returns each draft's English at every level, rewritten or not. */
  private List<Map<Level, String>> rewrite(List<AcceptedDraft> drafts) {
    Set<Level> rewritten = model.rewritten(levels);
    Predicate<AcceptedDraft> changes = draft -> !rewritten.isEmpty() && !draft.english().isBlank();
    List<AcceptedDraft> sent = drafts.stream().filter(changes).toList();
    Iterator<Map<Level, String>> results =
        sent.isEmpty()
            ? Collections.emptyIterator()
            : model.rewriter().rewrite(sent, rewritten, call.deadline()).iterator();
    List<Map<Level, String>> wordings = new ArrayList<>();
    for (AcceptedDraft draft : drafts) {
      Map<Level, String> own = changes.test(draft) ? results.next() : Map.of();
      wordings.add(Maps.toMap(levels, level -> own.getOrDefault(level, draft.english())));
    }
    return wordings;
  }

  /** Returns, for each draft, other translations of its source at every level, best first. */
  private List<List<Map<Level, Wording>>> alternatives(List<Attempt> drafts) {
    if (call.alternatives() == 0) {
      return Collections.nCopies(drafts.size(), List.of());
    }
    List<List<Wording>> found =
        model.alternatives(sources(drafts), call.alternatives(), call.deadline());
    List<AcceptedDraft> all = new ArrayList<>();
    for (int i = 0; i < drafts.size(); i++) {
      for (Wording wording : found.get(i)) {
        all.add(accepted(drafts.get(i), wording.text()));
      }
    }
    Iterator<Map<Level, String>> rewritten = rewrite(all).iterator();
    List<List<Map<Level, Wording>>> others = new ArrayList<>();
    for (List<Wording> wordings : found) {
      List<Map<Level, Wording>> own = new ArrayList<>();
      for (Wording wording : wordings) {
        own.add(Maps.transformValues(rewritten.next(), text -> new Wording(text, wording.score())));
      }
      others.add(own);
    }
    return others;
  }

  /** Restores the first alternatives that lose nothing, and differ from the rest. */
  private List<Rendition.Alternative> sound(
      Attempt chosen, List<Map<Level, Wording>> others, Level level) {
    List<Rendition.Alternative> kept = new ArrayList<>();
    Set<String> seen = new HashSet<>(Set.of(chosen.restored().text().toString()));
    for (int i = 0; i < others.size() && kept.size() < call.alternatives(); i++) {
      call.deadline().check();
      Wording wording = requireNonNull(others.get(i).get(level));
      Restoration other = new Restoration(chosen.trial().sentence(), wording.text(), List.of());
      if (other.faults().isEmpty() && seen.add(other.text().toString())) {
        kept.add(new Rendition.Alternative(other.text(), wording.score()));
      }
    }
    return List.copyOf(kept);
  }

  private List<Weights> attention(List<Attempt> attempts) {
    List<String> texts = attempts.stream().map(Attempt::english).toList();
    return call.attention()
        ? model.attention(sources(attempts), texts, call.deadline())
        : List.of();
  }

  private static List<EncodedSentence> sources(List<Attempt> attempts) {
    return attempts.stream().map(attempt -> attempt.draft().source()).toList();
  }
}
