package dev.llano.internal.pipeline;

import dev.llano.Level;
import dev.llano.internal.document.Document;
import java.util.List;
import java.util.Map;

/** Follows a call through the {@link Pipeline}. */
public interface Observer {
  /** Whether to finish the first sentences early, in chunks that batch less well. */
  boolean wantsEarlyResults();

  /** The texts have been read and split. */
  void onRead(List<Document> documents);

  /** So many sentences in all have a first draft, or need none. Called from any thread. */
  void onDrafted(int sentences);

  /** The next sentences are finished. They come in order, one document's after another's. */
  void onFinished(List<Map<Level, Rendition>> renditions);
}
