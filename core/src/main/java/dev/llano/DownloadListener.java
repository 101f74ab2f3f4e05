package dev.llano;

/** Hears how a model's download is going. It is called on the thread that asked for the model. */
@FunctionalInterface
public interface DownloadListener {
  /** A listener that does nothing. */
  DownloadListener NONE = (file, bytesDone, bytesTotal) -> {};

  /**
   * Reports progress on one file. The last call for a file has {@code bytesDone == bytesTotal}. The
   * count starts above zero when a download resumes, and falls back when it has to start again.
   *
   * @param bytesTotal the file's size, or -1 while that is unknown
   */
  void onProgress(String file, long bytesDone, long bytesTotal);
}
