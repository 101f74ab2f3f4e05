package dev.llano.internal.level;

import com.google.common.primitives.Ints;
import dev.llano.inference.internal.model.Manifest;
import dev.llano.inference.internal.search.Hypothesis;
import dev.llano.inference.internal.search.ScoreProcessor;
import dev.llano.internal.engine.Answer;
import dev.llano.internal.engine.Codec;
import dev.llano.internal.engine.Engine;
import dev.llano.internal.engine.Input;
import dev.llano.internal.engine.Query;
import dev.llano.internal.engine.Search;
import dev.llano.internal.text.Deadline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Asks a model whether each part of a rewrite is sound. The search cannot tell: it finds a listed
 * word about as likely in a wrong sense as in the right one.
 */
record Proofreader(Engine engine, String decoder) {
  private static final Search BOTH_ANSWERS = Search.forSeveral(2, 2);

  /** Returns each proposal's text, with only the parts whose log-odds of being sound are enough. */
  List<String> keepSound(List<Proposal> proposals, Deadline deadline) {
    List<List<Revision>> parts = proposals.stream().map(it -> it.revision().parts()).toList();
    Iterator<Double> odds =
        odds(parts.stream().flatMap(List::stream).toList(), deadline).iterator();
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < proposals.size(); i++) {
      List<Revision> sound = new ArrayList<>();
      for (Revision part : parts.get(i)) {
        if (odds.next() >= proposals.get(i).leeway().leastOdds()) {
          sound.add(part);
        }
      }
      texts.add(proposals.get(i).revision().with(sound));
    }
    return texts;
  }

  /** A model that has not learnt to proofread objects to nothing. */
  private List<Double> odds(List<Revision> parts, Deadline deadline) {
    Codec codec = engine.codec();
    if (!codec.has(Manifest.Feature.PROOFREADING)) {
      return Collections.nCopies(parts.size(), Double.POSITIVE_INFINITY);
    }
    OneOf answers =
        new OneOf(codec.targetIds(Revision.SOUND)[0], codec.targetIds(Revision.UNSOUND)[0], 0);
    List<Query> queries =
        parts.stream().map(it -> new Query(input(it), BOTH_ANSWERS, 1, answers)).toList();
    return engine.search(queries, deadline).stream()
        .map(it -> logProbability(it, answers.yes) - logProbability(it, answers.no))
        .toList();
  }

  /** Of a question that is too long for the model, the end is what matters most. */
  private Input input(Revision part) {
    Manifest.Tokens tokens = engine.codec().tokens();
    int[] ids = Ints.concat(engine.codec().targetIds(part.question()), new int[] {tokens.end()});
    return Input.unmarked(
        decoder, Arrays.copyOfRange(ids, Math.max(0, ids.length - tokens.maxLength()), ids.length));
  }

  private static double logProbability(Answer answer, int token) {
    return answer.hypotheses().stream()
        .filter(it -> it.ids().contains(token))
        .mapToDouble(Hypothesis::logProbability)
        .findFirst()
        .orElse(Double.NEGATIVE_INFINITY);
  }

  /** Allows only the two answers. */
  private record OneOf(int yes, int no, double score) implements ScoreProcessor {
    @Override
    public ScoreProcessor after(int token) {
      return new OneOf(yes, no, token == yes || token == no ? 0 : Double.NEGATIVE_INFINITY);
    }

    @Override
    public void propose(IntConsumer tokens) {
      tokens.accept(yes);
      tokens.accept(no);
    }
  }
}
