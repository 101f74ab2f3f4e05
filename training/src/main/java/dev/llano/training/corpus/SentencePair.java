package dev.llano.training.corpus;

/** A sentence and its translation. */
public record SentencePair(String source, String target) {}
