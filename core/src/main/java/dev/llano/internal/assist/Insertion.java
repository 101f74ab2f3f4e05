package dev.llano.internal.assist;

/** English that the model is shown after a place in the source. */
record Insertion(int at, String english, Mark mark) {}
