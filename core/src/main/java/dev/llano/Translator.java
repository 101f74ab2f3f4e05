package dev.llano;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/**
 * Translates text at a reading level. {@link ReadabilityTranslator} does it with a model.
 *
 * <p>Only one method is abstract, so a test needs no model:
 *
 * <pre>{@code
 * Translator fake = (text, options) -> Translation.of("Take two tablets.");
 * }</pre>
 *
 * <p>The other methods call that one, text by text. A wrapper around a real translator should
 * forward them too, to keep its batching.
 */
@FunctionalInterface
public interface Translator {
  /** Translates a text or a document. */
  Translation translate(String text, TranslateOptions options);

  /** Translates plain text. The overload that takes options also returns the warnings. */
  default String translate(String text, Level level) {
    return translate(text, TranslateOptions.of(level)).text();
  }

  /** Translates a text or a document, and tells the listener of each sentence on the way. */
  default Translation translate(
      String text, TranslateOptions options, TranslationListener listener) {
    return translateAll(List.of(text), options, listener).get(0);
  }

  /**
   * Translates on another thread, and returns at once. Cancelling the returned future, or ending it
   * in any other way, stops the work; cancelling a stage made from it does not. A failure of any
   * kind comes through the future.
   */
  default CompletableFuture<Translation> translateAsync(String text, TranslateOptions options) {
    requireNonNull(text, "text");
    return AsyncCall.start(() -> translate(text, options), options.timeout());
  }

  /** Does {@link #translateAsync(String, TranslateOptions)} with a listener. */
  default CompletableFuture<Translation> translateAsync(
      String text, TranslateOptions options, TranslationListener listener) {
    requireNonNull(text, "text");
    requireNonNull(listener, "listener");
    return AsyncCall.start(() -> translate(text, options, listener), options.timeout());
  }

  /** Translates texts, each on its own, and keeps their order. */
  default List<Translation> translateAll(List<String> texts, TranslateOptions options) {
    return texts.stream().map(text -> translate(text, options)).toList();
  }

  /**
   * Does {@link #translateAll(List, TranslateOptions)} with a listener, which gets the sentences of
   * one text after those of the one before. By default it gets them all at the end.
   */
  default List<Translation> translateAll(
      List<String> texts, TranslateOptions options, TranslationListener listener) {
    List<Translation> translations = translateAll(texts, options);
    List<Translation.Sentence> sentences =
        translations.stream().flatMap(translation -> translation.sentences().stream()).toList();
    listener.onProgress(0, sentences.size());
    if (!sentences.isEmpty()) {
      sentences.forEach(listener::onSentence);
      listener.onProgress(sentences.size(), sentences.size());
    }
    return translations;
  }

  /** Translates plain texts, each on its own, and keeps their order. */
  default List<String> translateAll(List<String> texts, Level level) {
    return translateAll(texts, TranslateOptions.of(level)).stream().map(Translation::text).toList();
  }

  /** Translates a text at each of the {@link #levels}. The level of {@code options} is not used. */
  default Map<Level, Translation> translateAtAllLevels(String text, TranslateOptions options) {
    return Maps.toMap(levels(), level -> translate(text, options.withLevel(level)));
  }

  /** Does {@link #translateAtAllLevels} for many texts, and keeps their order. */
  default List<Map<Level, Translation>> translateAllAtAllLevels(
      List<String> texts, TranslateOptions options) {
    return texts.stream().map(text -> translateAtAllLevels(text, options)).toList();
  }

  /** The levels that can be asked for, from the easiest to the hardest. By default, all five. */
  default Set<Level> levels() {
    return Sets.immutableEnumSet(EnumSet.allOf(Level.class));
  }
}
