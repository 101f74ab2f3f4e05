package dev.llano.internal.level;

import dev.llano.Level;
import dev.llano.internal.engine.Engine;
import dev.llano.internal.text.Deadline;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gives accepted drafts their reading levels. Thread-safe. */
public interface Rewriter {
  /** Returns the rewriter that runs a model. */
  static Rewriter of(Engine engine) {
    return new LicensedRewriter(engine);
  }

  /**
   * Returns, for each draft in order, its English at each of some levels. That may be several
   * sentences, and in another order. It depends neither on the other drafts nor on the other
   * levels. The caller checks it, and keeps the draft where it has lost something.
   */
  List<Map<Level, String>> rewrite(
      List<AcceptedDraft> drafts, Set<Level> levels, Deadline deadline);
}
