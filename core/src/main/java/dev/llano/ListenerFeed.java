package dev.llano;

import dev.llano.internal.document.Document;
import dev.llano.internal.pipeline.Observer;
import dev.llano.internal.pipeline.Rendition;
import dev.llano.internal.text.Deadline;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Passes what the pipeline reports to one call's listener, from one thread at a time. */
final class ListenerFeed implements Observer, AutoCloseable {
  private final TranslationListener listener;
  private final TranslateOptions options;
  private final Deadline deadline;

  /** The documents that have sentences to come, and how far the first of them has got. */
  private final Queue<Document> unfinished = new ArrayDeque<>();

  private final List<Map<Level, Rendition>> arrived = new ArrayList<>();
  private @Nullable ExplainedText explained;
  private int total;
  private int done;
  private volatile boolean closed;

  ListenerFeed(TranslationListener listener, TranslateOptions options, Deadline deadline) {
    this.listener = listener;
    this.options = options;
    this.deadline = deadline;
  }

  /** A maximum grade may change any sentence's level until the last is known. */
  @Override
  public boolean wantsEarlyResults() {
    return !(listener instanceof ProgressOnly) && options.maxGrade().isEmpty();
  }

  @Override
  public synchronized void onRead(List<Document> documents) {
    documents.stream().filter(it -> !it.segments().isEmpty()).forEach(unfinished::add);
    total = documents.stream().mapToInt(it -> it.segments().size()).sum();
    tell(() -> listener.onProgress(0, total));
  }

  @Override
  public synchronized void onDrafted(int sentences) {
    progress(Math.min(sentences, total - 1));
  }

  @Override
  public synchronized void onFinished(List<Map<Level, Rendition>> renditions) {
    if (!wantsEarlyResults()) {
      return;
    }
    for (Map<Level, Rendition> next : renditions) {
      Document document = unfinished.element();
      ExplainedText texts = explained == null ? new ExplainedText(document, options) : explained;
      arrived.add(next);
      Translation.Sentence sentence =
          new TranslatedDocument(document, arrived, options, deadline).next(options.level(), texts);
      explained = texts;
      if (arrived.size() == document.segments().size()) {
        unfinished.remove();
        arrived.clear();
        explained = null;
      }
      tell(() -> listener.onSentence(sentence));
    }
  }

  /**
   * Sends the sentences that were held back, and the last of the progress. Returns its argument.
   */
  synchronized List<Translation> finish(List<Translation> translations) {
    if (!wantsEarlyResults()) {
      for (Translation translation : translations) {
        translation.sentences().forEach(sentence -> tell(() -> listener.onSentence(sentence)));
      }
    }
    progress(total);
    return translations;
  }

  /** Silences the threads that a failed call leaves behind. It does not wait for the listener. */
  @Override
  public void close() {
    closed = true;
  }

  private void progress(int sentences) {
    if (sentences > done) {
      done = sentences;
      tell(() -> listener.onProgress(sentences, total));
    }
  }

  private void tell(Runnable call) {
    if (!closed) {
      call.run();
    }
  }
}
