package dev.llano.internal.pipeline;

import dev.llano.Warning.Kind;
import dev.llano.internal.check.Alignment;
import dev.llano.internal.check.Omissions;
import dev.llano.internal.sentence.Restoration;
import dev.llano.internal.text.Doubt;
import dev.llano.internal.text.Link;
import java.util.ArrayList;
import java.util.List;

/**
 * Some English for a sentence, checked. Restoring it is part of the check, as that shows which
 * stand-ins and figures it has lost.
 *
 * @param english the draft's text, or a level's wording of it
 */
record Attempt(
    Trial trial, Draft draft, String english, Omissions omissions, Restoration restored) {
  /** Checks a draft. */
  static Attempt check(Trial trial, Draft draft) {
    Restoration restored = new Restoration(trial.sentence(), draft.text(), draft.links());
    return new Attempt(trial, draft, draft.text(), draft.omissions(), restored);
  }

  /** Checks another wording of the draft, and returns it unless it has lost more than this. */
  Attempt orReworded(String wording) {
    if (wording.equals(english)) {
      return this;
    }
    List<Link> links = Alignment.carried(draft.text(), draft.links(), wording);
    Omissions lost =
        Omissions.find(draft.source().text(), draft.source().evidence(), wording, links);
    Restoration other = new Restoration(trial.sentence(), wording, links);
    return omissions.areExceededBy(lost) || !restored.faults().containsAll(other.faults())
        ? this
        : new Attempt(trial, draft, wording, lost, other);
  }

  /** How many stand-ins, figures and units had to be mended. */
  int faults() {
    return restored.faults().size();
  }

  /** What is doubtful in the source, and what is known to be wrong with the translation. */
  List<Doubt> warnings() {
    List<Doubt> warnings = new ArrayList<>(trial.sentence().warnings());
    if (!draft.ended()) {
      warnings.add(
          new Doubt(
              Kind.OMISSION,
              "The model did not end this sentence; its translation may be incomplete."));
    } else if (!english.isEmpty() && !omissions.vital().isEmpty()) {
      warnings.add(
          new Doubt(
              Kind.OMISSION,
              "The English has no counterpart of \""
                  + String.join("\", \"", omissions.vital())
                  + "\""));
    }
    warnings.addAll(restored.faults());
    if (omissions.clause().isPresent()) {
      warnings.add(
          new Doubt(
              Kind.OMISSION,
              "The model seems to have left out a clause",
              omissions.clause().flatMap(trial.sentence().input()::origin)));
    } else if (!english.isEmpty() && omissions.tooShort()) {
      warnings.add(
          new Doubt(
              Kind.OMISSION,
              "The translation is much shorter than the sentence; part of it may be missing"));
    }
    return List.copyOf(warnings);
  }
}
