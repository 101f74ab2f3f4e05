package dev.llano.training.internal.data;

/** Numbered sentence pairs. */
public interface Examples {
  long size();

  /** Returns a pair, with the seed that its dropout is to have this time. */
  Example get(long number, long seed);
}
