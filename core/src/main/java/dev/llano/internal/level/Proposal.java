package dev.llano.internal.level;

/** A rewrite that a search found, and how much the model may doubt it. */
record Proposal(Revision revision, Leeway leeway) {
  static Proposal of(Licence licence, String rewrite, Aim aim) {
    Revision revision = Revision.of(licence.text(), rewrite);
    // A split that changes other words rebuilds a clause, whatever its joint.
    if (!aim.splits() || !licence.changesOnlyListedWords(revision.awayFromJoints())) {
      return new Proposal(revision, aim.leeway());
    }
    // The next search makes the replacements again, and each is then proofread by itself.
    Revision split = Revision.of(licence.text(), revision.withoutReplacements());
    return new Proposal(split, split.weakestJoint().leeway());
  }
}
