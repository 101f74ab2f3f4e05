package dev.llano.internal.check;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import com.google.common.collect.Iterables;
import dev.llano.internal.lexicon.Evidence;
import dev.llano.internal.lexicon.Expectation;
import dev.llano.internal.text.Link;
import dev.llano.internal.text.Span;
import dev.llano.internal.text.Word;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Pairs source words with their translations: the likeliest pair first, and each word once. */
public final class Alignment {
  private static final double DISTANCE_COST = 6;

  /** A piece is looked for no further than this past the one before it. */
  private static final int REACH = 12;

  /** A link that may be made. Two with the same {@code source} exclude each other. */
  private record Pair(int source, Link link, double score) {}

  private Alignment() {}

  /** Aligns by what the lexicon expects of each word, and by nearness. */
  public static List<Link> byLexicon(String sentence, Evidence evidence, String translation) {
    List<Pair> pairs = new ArrayList<>();
    for (Word word : Word.in(translation)) {
      for (Evidence.Match match : evidence.matches(Word.plain(word.text()))) {
        Expectation source = evidence.expectations().get(match.index());
        double place = (double) source.start() / sentence.length();
        double distance = Math.abs(place - (double) word.start() / translation.length());
        pairs.add(
            new Pair(
                match.index(),
                new Link(new Span(source.start(), source.end()), word.span()),
                Math.log(match.probability()) - DISTANCE_COST * distance));
      }
    }
    return likeliest(pairs);
  }

  /**
   * Aligns by where the model looked as it wrote each word. A word that is spelt alike on both
   * sides needs no more proof.
   *
   * @param attention a row for each target piece, with a weight for each source piece
   */
  public static List<Link> byAttention(
      String sentence,
      List<String> sourcePieces,
      String translation,
      List<String> targetPieces,
      List<float[]> attention) {
    List<Word> sources = Word.in(sentence);
    List<Word> targets = Word.in(translation);
    int[] from = wordOfEach(sourcePieces, sentence, sources);
    int[] to = wordOfEach(targetPieces, translation, targets);
    double[][] paid = new double[targets.size()][sources.size()];
    int[] pieces = new int[targets.size()];
    for (int t = 0; t < to.length; t++) {
      if (to[t] >= 0) {
        pieces[to[t]]++;
        for (int s = 0; s < from.length; s++) {
          if (from[s] >= 0) {
            paid[to[t]][from[s]] += attention.get(t)[s];
          }
        }
      }
    }
    List<Pair> pairs = new ArrayList<>();
    for (int t = 0; t < targets.size(); t++) {
      for (int s = 0; s < sources.size(); s++) {
        String word = targets.get(t).text();
        boolean copied = word.length() > 2 && word.equals(sources.get(s).text());
        double score = paid[t][s] / Math.max(1, pieces[t]) + (copied ? 1 : 0);
        if (score > 1.0 / sourcePieces.size()) {
          pairs.add(new Pair(s, new Link(sources.get(s).span(), targets.get(t).span()), score));
        }
      }
    }
    return likeliest(pairs);
  }

  /**
   * Carries a translation's links over to another wording of it. A word keeps its link wherever it
   * has moved, and a new word takes that of the word that it replaced.
   */
  public static List<Link> carried(String draft, List<Link> links, String wording) {
    if (draft.equals(wording)) {
      return links;
    }
    List<Word> before = Word.in(draft);
    List<Word> after = Word.in(wording);
    List<Pair> pairs = new ArrayList<>();
    for (int i = 0; i < links.size(); i++) {
      Link link = links.get(i);
      int b = indexAt(before, link.target().start());
      for (int a = 0; b >= 0 && a < after.size(); a++) {
        boolean same = isSame(before, b, after, a);
        int neighbours =
            (isSame(before, b - 1, after, a - 1) ? 1 : 0)
                + (isSame(before, b + 1, after, a + 1) ? 1 : 0);
        if (same || neighbours > 0) {
          double distance = Math.abs((double) b / before.size() - (double) a / after.size());
          Link moved = new Link(link.source(), after.get(a).span());
          pairs.add(new Pair(i, moved, (same ? 4 : 0) + neighbours - distance));
        }
      }
    }
    return likeliest(pairs);
  }

  /** Past their ends, two texts are alike. */
  private static boolean isSame(List<Word> one, int i, List<Word> other, int j) {
    return lowerAt(one, i).equals(lowerAt(other, j));
  }

  private static String lowerAt(List<Word> words, int index) {
    return index < 0 || index >= words.size() ? "" : words.get(index).lower();
  }

  /** Returns the index of the word that each piece is a part of, or -1. */
  private static int[] wordOfEach(List<String> pieces, String text, List<Word> words) {
    int[] indexes = new int[pieces.size()];
    int done = 0;
    for (int i = 0; i < indexes.length; i++) {
      String piece = pieces.get(i).replace("▁", "").replace("@@", "");
      int at = done;
      while (at <= done + REACH && !text.regionMatches(true, at, piece, 0, piece.length())) {
        at++;
      }
      boolean found = !piece.isEmpty() && at <= done + REACH;
      indexes[i] = found ? indexAt(words, at + piece.length() - 1) : -1;
      done = found ? at + piece.length() : done;
    }
    return indexes;
  }

  private static int indexAt(List<Word> words, int character) {
    return Iterables.indexOf(words, word -> word.span().contains(character));
  }

  private static List<Link> likeliest(List<Pair> pairs) {
    pairs.sort(comparingDouble(Pair::score).reversed());
    BitSet sources = new BitSet();
    BitSet targets = new BitSet();
    List<Link> links = new ArrayList<>();
    for (Pair pair : pairs) {
      int target = pair.link().target().start();
      if (!sources.get(pair.source()) && !targets.get(target)) {
        sources.set(pair.source());
        targets.set(target);
        links.add(pair.link());
      }
    }
    links.sort(comparingInt(link -> link.target().start()));
    return links;
  }
}
