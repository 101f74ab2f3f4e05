package dev.llano.internal.text;

/**
 * Words of a sentence whose English is fixed.
 *
 * @param english empty if they are kept as they are
 * @param raised whether the sentence has them in capitals, and their list does not
 */
public record Term(Span span, String english, boolean raised) {}
