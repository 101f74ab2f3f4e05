package dev.llano.internal.engine;

/** One sentence's share of a batch. */
sealed interface Task permits Query, Probe {
  Input input();
}
