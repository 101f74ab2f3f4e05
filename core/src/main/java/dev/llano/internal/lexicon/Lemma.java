package dev.llano.internal.lexicon;

/** A dictionary headword in one word class. */
public record Lemma(String word, PartOfSpeech partOfSpeech) {}
