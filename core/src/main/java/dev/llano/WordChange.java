package dev.llano;

/**
 * One place where a level's wording differs from the neutral translation.
 *
 * @param neutral the words of the neutral translation; empty if the level only added words
 * @param replacement the level's words; empty if the level only removed words
 * @param start the index of {@code replacement} in the translated sentence
 */
public record WordChange(String neutral, String replacement, int start) {}
