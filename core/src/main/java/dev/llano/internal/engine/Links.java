package dev.llano.internal.engine;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import dev.llano.internal.engine.SentenceResult.Link;
import dev.llano.internal.lexicon.Evidence;
import dev.llano.internal.lexicon.Expectation;
import dev.llano.internal.text.Word;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Pairs source words with their translations: the likeliest and nearest first, each word once. */
final class Links {
  private static final double DISTANCE_COST = 6;

  private record Pair(int source, Word target, double score) {}

  private Links() {}

  static List<Link> between(String sentence, Evidence evidence, String translation) {
    List<Pair> pairs = new ArrayList<>();
    for (Word word : Word.in(translation)) {
      for (Evidence.Match match : evidence.matches(Word.plain(word.text()))) {
        double place =
            (double) evidence.expectations().get(match.index()).start() / sentence.length();
        double distance = Math.abs(place - (double) word.start() / translation.length());
        pairs.add(
            new Pair(
                match.index(), word, Math.log(match.probability()) - DISTANCE_COST * distance));
      }
    }
    pairs.sort(comparingDouble(Pair::score).reversed());
    BitSet sources = new BitSet();
    BitSet targets = new BitSet();
    List<Link> links = new ArrayList<>();
    for (Pair pair : pairs) {
      if (!sources.get(pair.source()) && !targets.get(pair.target().start())) {
        sources.set(pair.source());
        targets.set(pair.target().start());
        Expectation source = evidence.expectations().get(pair.source());
        links.add(
            new Link(source.start(), source.end(), pair.target().start(), pair.target().end()));
      }
    }
    links.sort(comparingInt(Link::targetStart));
    return links;
  }
}
