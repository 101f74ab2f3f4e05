package dev.llano.internal.store;

/** Hears how a download is going. */
@FunctionalInterface
public interface Progress {
  /** Hears nothing. */
  Progress NONE = (file, done, total) -> {};

  /** Reports the bytes of one file so far; {@code total} is -1 while it is unknown. */
  void onProgress(String file, long done, long total);
}
