package dev.llano.internal.text;

/** A word of a source, and the word of its translation that stands for it. */
public record Link(Span source, Span target) {}
