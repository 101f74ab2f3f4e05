package dev.llano.training.lexicon;

import dev.llano.internal.lexicon.Lexicon.Gloss;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * IBM model 1 with a prior for the diagonal, trained in both directions in agreement.
 *
 * <p>A link counts by the product of its posteriors in the two directions. That keeps a rare word
 * from claiming the untranslated words around it, and lets one table of counts serve both.
 */
final class WordAligner {
  /** The most words on either side of a pair. */
  static final int LONGEST_SENTENCE = 100;

  private static final float DIAGONAL_TENSION = 4;
  private static final float UNLINKED_PRIOR = 0.08f;
  private static final float SURE_LINK = 0.15f;
  private static final float NEGLIGIBLE = 1e-6f;

  private final NumberedText source;
  private final NumberedText target;
  private Counts counts;
  private boolean trained;

  // For the pair in hand: [source position * target length + target position].
  private final float[] forward = new float[LONGEST_SENTENCE * LONGEST_SENTENCE];
  private final float[] backward = new float[forward.length];
  private final float[] links = new float[forward.length];

  /** What one pass expects: links, their sums by word, and words that link to nothing. */
  private final class Counts {
    final LinkRow[] links = new LinkRow[source.vocabularySize()];
    final Side sources = new Side(source.vocabularySize());
    final Side targets = new Side(target.vocabularySize());

    Counts() {
      Arrays.setAll(links, id -> new LinkRow());
    }
  }

  private static final class Side {
    final double[] linked;
    final double[] unlinked;
    double allUnlinked;

    Side(int words) {
      linked = new double[words];
      unlinked = new double[words];
    }

    float fromNothing(int word) {
      return (float) ((unlinked[word] + NEGLIGIBLE) / (allUnlinked + 1));
    }

    void count(int word, float links) {
      linked[word] += links;
      unlinked[word] += Math.max(0, 1 - links);
      allUnlinked += Math.max(0, 1 - links);
    }
  }

  WordAligner(NumberedText source, NumberedText target) {
    this.source = source;
    this.target = target;
    this.counts = new Counts();
  }

  /** Runs one pass of expectation and maximisation. */
  void train() {
    Counts next = new Counts();
    for (int pair = 0; pair < source.sentences().size(); pair++) {
      count(source.sentences().get(pair), target.sentences().get(pair), next);
    }
    counts = next;
    trained = true;
  }

  /** Returns the target position that each source word links to, or -1. */
  int[] align(int[] sources, int[] targets) {
    expect(sources, targets);
    int[] places = new int[sources.length];
    for (int i = 0; i < sources.length; i++) {
      places[i] = -1;
      float best = SURE_LINK;
      for (int j = 0; j < targets.length; j++) {
        if (links[i * targets.length + j] > best) {
          best = links[i * targets.length + j];
          places[i] = j;
        }
      }
    }
    return places;
  }

  /** Fills {@link #links} for a pair. */
  private void expect(int[] sources, int[] targets) {
    int m = sources.length;
    int n = targets.length;
    // exp(-tension * |x - y|) is the smaller of two ratios of exponentials, one for each word.
    float[] sourcePlaces = places(m);
    float[] targetPlaces = places(n);
    float[] sourceSums = new float[m];
    float[] targetSums = new float[n];
    float[] perTarget = new float[n];
    for (int j = 0; j < n; j++) {
      perTarget[j] = (float) (1 / (counts.targets.linked[targets[j]] + NEGLIGIBLE));
      targetSums[j] = unlinkedWeight(counts.targets, targets[j], m);
    }
    for (int i = 0; i < m; i++) {
      LinkRow row = counts.links[sources[i]];
      float perSource = (float) (1 / (counts.sources.linked[sources[i]] + NEGLIGIBLE));
      sourceSums[i] = unlinkedWeight(counts.sources, sources[i], n);
      for (int j = 0; j < n; j++) {
        float prior =
            Math.min(sourcePlaces[i], targetPlaces[j]) / Math.max(sourcePlaces[i], targetPlaces[j]);
        float weight = trained ? prior * row.get(targets[j]) : prior;
        forward[i * n + j] = trained ? weight * perSource : weight; // prior * p(target | source)
        backward[i * n + j] = trained ? weight * perTarget[j] : weight;
        targetSums[j] += forward[i * n + j];
        sourceSums[i] += backward[i * n + j];
      }
    }
    for (int i = 0; i < m; i++) {
      for (int j = 0; j < n; j++) {
        links[i * n + j] =
            forward[i * n + j] / targetSums[j] * (backward[i * n + j] / sourceSums[i]);
      }
    }
  }

  private void count(int[] sources, int[] targets, Counts next) {
    expect(sources, targets);
    int m = sources.length;
    int n = targets.length;
    float[] targetLinks = new float[n];
    for (int i = 0; i < m; i++) {
      float sourceLinks = 0;
      for (int j = 0; j < n; j++) {
        float link = links[i * n + j];
        if (link > NEGLIGIBLE) {
          next.links[sources[i]].add(targets[j], link);
          sourceLinks += link;
          targetLinks[j] += link;
        }
      }
      next.sources.count(sources[i], sourceLinks);
    }
    for (int j = 0; j < n; j++) {
      next.targets.count(targets[j], targetLinks[j]);
    }
  }

  /** The weight of linking to nothing, on the scale of the unnormalised prior (mean 0.4). */
  private float unlinkedWeight(Side side, int word, int otherLength) {
    return UNLINKED_PRIOR * 0.4f * otherLength * (trained ? side.fromNothing(word) : 1);
  }

  private static float[] places(int length) {
    float[] places = new float[length];
    for (int i = 0; i < length; i++) {
      places[i] = (float) Math.exp(DIAGONAL_TENSION * (i + 0.5) / length);
    }
    return places;
  }

  /** Returns the translations of a source word that are at least this likely, best first. */
  List<Gloss> translations(int sourceWord, double least) {
    List<Gloss> glosses = new ArrayList<>();
    counts.links[sourceWord].forEach(
        (word, weight) -> {
          double probability = weight / counts.sources.linked[sourceWord];
          if (probability >= least) {
            glosses.add(new Gloss(target.word(word), probability));
          }
        });
    glosses.sort(
        Comparator.comparingDouble(Gloss::probability).reversed().thenComparing(Gloss::english));
    return glosses;
  }

  /** Returns how many times a source word is expected to link to anything. */
  double links(int sourceWord) {
    return counts.sources.linked[sourceWord];
  }
}
