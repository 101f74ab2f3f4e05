package dev.llano.inference.internal.model;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.ImmutableSortedSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * What a model is and how it is driven: the {@code model} object of {@code manifest.json}.
 *
 * @param origin where the weights came from
 * @param sourceLanguage an ISO 639-1 code
 * @param targetLanguage an ISO 639-1 code
 * @param architecture which contract the graphs follow
 * @param precision {@code int8}, {@code fp16} or {@code fp32}
 * @param tokenizer how text becomes ids
 * @param tokens the special ids and the limits
 * @param prompt text put before every source sentence; may be empty
 * @param features the aids that apply to this model
 * @param hintFormat the version of the hints that it reads, or 0 if it has no {@link Feature#HINTS}
 * @param encoder the encoder graph's file
 * @param levels how each level is asked for, by the level's name, such as {@code VERY_SIMPLE}
 */
public record Manifest(
    Origin origin,
    String sourceLanguage,
    String targetLanguage,
    Architecture architecture,
    String precision,
    TokenizerFiles tokenizer,
    Tokens tokens,
    String prompt,
    Set<Feature> features,
    int hintFormat,
    String encoder,
    Map<String, Control> levels) {

  /** The names that a level may have, from the easiest to the hardest. */
  public static final ImmutableList<String> LEVELS =
      ImmutableList.of("VERY_SIMPLE", "SIMPLE", "NEUTRAL", "COMPLEX", "VERY_COMPLEX");

  public Manifest {
    checkArgument(!levels.isEmpty(), "a model needs at least one level");
    checkArgument(LEVELS.containsAll(levels.keySet()), "unknown level in %s", levels.keySet());
    features = ImmutableSortedSet.copyOf(features);
    levels = ImmutableSortedMap.copyOf(levels);
  }

  /** The files that this manifest names. */
  Set<String> files() {
    Set<String> names = new TreeSet<>(tokenizer.files().values());
    names.add(encoder);
    levels.values().forEach(control -> names.add(control.decoder()));
    return names;
  }

  /**
   * Where a model came from.
   *
   * @param name a hub name, or what its trainer called it
   * @param revision the hub's revision; may be empty
   * @param importer the version of the importer that wrote the graphs, or 0 for a trained model
   */
  public record Origin(String name, String revision, int importer) {}

  /** The two contracts between the search and a decoder graph. */
  public enum Architecture {
    TRANSFORMER,
    RECURRENT
  }

  /** An aid to translation that suits some models and not others. */
  public enum Feature {
    /** Letters that the vocabulary lacks are folded to plain ones, and restored in names. */
    FOLDING,

    /** Words are followed by their likely translations, which the encoder is told apart. */
    HINTS,
    /** The search is steered by the lexicon. */
    GUARD,
    /** The model has learnt to say whether a level's change to a sentence is sound. */
    PROOFREADING
  }

  /**
   * A tokenizer.
   *
   * @param kind which one, such as {@code sentencepiece}
   * @param files its files, by their role
   */
  public record TokenizerFiles(String kind, Map<String, String> files) {
    public TokenizerFiles {
      files = ImmutableSortedMap.copyOf(files);
    }
  }

  /**
   * Special ids and limits.
   *
   * @param start the decoder's first input
   * @param end ends every source and every translation
   * @param pad fills a batch
   * @param vocabulary the width of the decoder's output
   * @param banned ids that are never written
   * @param maxLength the most ids on either side
   */
  public record Tokens(
      int start, int end, int pad, int vocabulary, List<Integer> banned, int maxLength) {
    public Tokens {
      banned = ImmutableList.copyOf(banned);
      checkArgument(maxLength > 1, "maxLength is %s", maxLength);
      for (int id : ImmutableList.<Integer>builder().add(start, end).addAll(banned).build()) {
        checkArgument(0 <= id && id < vocabulary, "id %s is outside 0 to %s", id, vocabulary - 1);
      }
    }
  }

  /**
   * How one level is asked for. The three controls combine.
   *
   * @param decoder the decoder graph's file
   * @param tags ids appended to the source, before its end token
   * @param rewording whether the decoder's output is then reworded towards the level
   * @param rewriteTag the word that asks the model to do that rewording itself, or an empty string
   *     if it has not learnt to
   */
  public record Control(String decoder, List<Integer> tags, boolean rewording, String rewriteTag) {
    public Control {
      tags = ImmutableList.copyOf(tags);
    }

    /** Returns what a model reads when it is to rewrite some English. */
    public static String tagged(String rewriteTag, String english) {
      return rewriteTag + ": " + english;
    }
  }
}
