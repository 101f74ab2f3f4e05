package dev.llano.training.internal.data;

import dev.llano.Level;
import dev.llano.training.internal.config.LevelConfig;
import dev.llano.training.internal.config.LevelConfig.Control;
import java.util.List;

/** The paper's data selection (section 4.3): from a percentile rank to a level and its copies. */
public final class Selection {
  private final LevelConfig config;
  private final List<Level> levels;

  public Selection(LevelConfig config) {
    this.config = config;
    levels = config.levels();
  }

  public Level level(double rank) {
    double edge = 0;
    for (Level level : Level.values()) {
      edge += config.share(level);
      if (rank < edge) {
        return level;
      }
    }
    return levels.get(levels.size() - 1);
  }

  /** Returns how often a pair occurs in an epoch: 0 if no decoder takes it. */
  public int copies(double rank) {
    Level level = level(rank);
    if (!levels.contains(level)) {
      return 0;
    }
    boolean outermost =
        level != Level.NEUTRAL
            && (level == levels.get(0) || level == levels.get(levels.size() - 1));
    boolean extreme =
        config.extremes() == 0 ? outermost : Math.min(rank, 100 - rank) < config.extremes();
    return extreme && config.control() != Control.NONE ? config.oversample() : 1;
  }
}
