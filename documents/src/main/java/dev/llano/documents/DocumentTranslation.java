package dev.llano.documents;

import java.util.List;

/**
 * What was translated in a file.
 *
 * @param sentences the sentences, in the file's order
 * @param warnings what a person should know of the file as a whole; each sentence has its own
 */
public record DocumentTranslation(List<Sentence> sentences, List<String> warnings) {
  /** Copies the lists. */
  public DocumentTranslation {
    sentences = List.copyOf(sentences);
    warnings = List.copyOf(warnings);
  }

  /** Whether the file or any of its sentences has a warning. */
  public boolean needsReview() {
    return !warnings.isEmpty() || sentences.stream().anyMatch(Sentence::needsReview);
  }

  /**
   * One sentence and its translation, both as plain text that is not escaped.
   *
   * @param location where it is, for a person to read: a paragraph, a cell, a key or a line
   * @param spanish the source
   * @param english the translation
   * @param warnings what may be wrong with the translation
   */
  public record Sentence(String location, String spanish, String english, List<String> warnings) {
    /** Copies the warnings. */
    public Sentence {
      warnings = List.copyOf(warnings);
    }

    /** Whether a person should check this sentence. Other sentences can be wrong too. */
    public boolean needsReview() {
      return !warnings.isEmpty();
    }
  }
}
