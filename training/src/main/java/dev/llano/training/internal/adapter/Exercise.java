package dev.llano.training.internal.adapter;

import java.util.Optional;

/** Something to learn about English and a rewrite of it, with no Spanish and no hints. */
sealed interface Exercise permits Rewrite, Verdict {
  String neutral();

  String rewritten();

  /** What the model reads. */
  String question();

  /** What it is to write. */
  String answer();

  /** Returns why this is not worth learning, if it is not. */
  Optional<String> fault();
}
