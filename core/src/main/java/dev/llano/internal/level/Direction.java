package dev.llano.internal.level;

import dev.llano.Level;
import java.util.List;

/** Which way a level moves away from the plain translation. */
enum Direction {
  EASIER("easier.txt", -1),
  HARDER("harder.txt", 1);

  /** The resource that holds this direction's rules. */
  final String rules;

  /** The sign of the change in difficulty that this direction wants. */
  final int sign;

  Direction(String rules, int sign) {
    this.rules = rules;
    this.sign = sign;
  }

  List<Level> levels() {
    return this == EASIER
        ? List.of(Level.SIMPLE, Level.VERY_SIMPLE)
        : List.of(Level.COMPLEX, Level.VERY_COMPLEX);
  }
}
