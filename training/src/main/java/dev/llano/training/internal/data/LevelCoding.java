package dev.llano.training.internal.data;

import com.google.common.primitives.Ints;
import dev.llano.Level;
import dev.llano.training.internal.config.LevelConfig;
import dev.llano.training.internal.config.LevelConfig.Control;
import java.util.List;
import java.util.Locale;

/**
 * How a model is told each level, in training and in its manifest alike.
 *
 * @param firstTag the first id that the tokenizer does not use
 * @param end the id that ends a sentence
 */
public record LevelCoding(Control control, List<Level> levels, int firstTag, int end) {
  public LevelCoding(LevelConfig config, int firstTag, int end) {
    this(config.control(), config.levels(), firstTag, end);
  }

  /** Returns the ids that follow the source at a level. */
  public List<Integer> tags(Level level) {
    return control == Control.TAGS ? List.of(firstTag + levels.indexOf(level)) : List.of();
  }

  public int decoder(Level level) {
    return control == Control.DECODERS ? levels.indexOf(level) : 0;
  }

  /** Returns each decoder's name. */
  public List<String> decoders() {
    return control == Control.DECODERS
        ? levels.stream().map(level -> name(level) + "-decoder").toList()
        : List.of("decoder");
  }

  /** Returns how many ids the encoder can be given. */
  public int sourceIds() {
    return firstTag + (control == Control.TAGS ? levels.size() : 0);
  }

  Example example(int[] source, int[] target, Level level, long seed) {
    int[] last = {end};
    return new Example(
        Ints.concat(source, Ints.toArray(tags(level)), last),
        Ints.concat(target, last),
        decoder(level),
        seed);
  }

  static String name(Level level) {
    return level.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
