package dev.llano;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;

/**
 * Something that may be wrong with a translation. Its span is the figure, date, term or clause that
 * it is about, where that is known, and otherwise the sentence.
 *
 * @param kind what sort of thing, for a program to act on
 * @param message what it is, for a person to read; its wording may change between releases
 * @param sourceStart the index in the source text of the first character that it is about
 * @param sourceEnd the index after the last one
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record Warning(Kind kind, String message, int sourceStart, int sourceEnd) {
  /** The sorts of warning. Later releases may add more. */
  public enum Kind {
    /** Nothing is known to be wrong, but the model's confidence is low. */
    UNSURE,
    /** A word, a clause or the end of the sentence seems to be missing. */
    OMISSION,
    /**
     * The model lost, changed, moved or added a figure, a unit, a term or a protected span. The
     * message says whether it was mended.
     */
    ALTERED,
    /** A figure of the source can be read in two ways, and is kept as written. */
    AMBIGUOUS_FIGURE,
    /** A date of the source can be read in two ways, and is kept as written. */
    AMBIGUOUS_DATE,
    /** The sentence is not in the model's source language, and is left as it was. */
    OTHER_LANGUAGE,
    /** The model gave no translation, so the sentence is left as it was. */
    UNTRANSLATED,
    /** The easiest wording is still above {@link TranslateOptions#withMaxGrade}. */
    GRADE_NOT_REACHED,
    /** None of the above. */
    OTHER
  }

  /** Checks that the span is one. */
  public Warning {
    requireNonNull(kind, "kind");
    requireNonNull(message, "message");
    checkSpan(sourceStart, sourceEnd);
  }

  static void checkSpan(int start, int end) {
    checkArgument(start >= 0 && start <= end, "No span runs from %s to %s", start, end);
  }
}
