package dev.llano.internal.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.llano.LlanoException;
import dev.llano.bpe.Tokenizer;
import dev.llano.inference.internal.importer.Adapter;
import dev.llano.inference.internal.model.ModelException;
import dev.llano.inference.internal.model.ModelFolder;
import dev.llano.inference.internal.runtime.InferenceException;
import dev.llano.inference.internal.runtime.Network;
import dev.llano.inference.internal.runtime.Provider;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Loads a model's tokenizer and graphs side by side, and leaves none open if one fails. */
final class ModelLoader {
  private ModelLoader() {}

  static Engine load(ModelFolder folder, EngineSettings settings) {
    ExecutorService threads =
        Executors.newFixedThreadPool(
            settings.threads(),
            new ThreadFactoryBuilder().setDaemon(true).setNameFormat("llano-loader-%d").build());
    try {
      return load(folder, settings, threads);
    } finally {
      threads.shutdown();
    }
  }

  private static Engine load(ModelFolder folder, EngineSettings settings, Executor threads) {
    CompletableFuture<Tokenizer> tokenizer =
        CompletableFuture.supplyAsync(() -> tokenizer(folder), threads);
    try {
      Adapter.checkHintFormat(folder.path(), folder.manifest().hintFormat());
      Provider provider = Provider.valueOf(settings.device().name());
      Network network =
          Network.load(folder, provider, settings.searchInGraph(), settings.coresABatch(), threads);
      try {
        return new Engine(new Codec(folder.manifest(), tokenizer.join()), network, settings);
      } catch (RuntimeException e) {
        network.close();
        throw e;
      }
    } catch (RuntimeException e) {
      tokenizer.thenAccept(Tokenizer::close).exceptionally(failed -> null).join();
      Throwable cause = e instanceof CompletionException ? requireNonNull(e.getCause()) : e;
      if (cause instanceof ModelException || cause instanceof InferenceException) {
        throw new LlanoException(String.valueOf(cause.getMessage()), cause);
      }
      Throwables.throwIfUnchecked(cause);
      throw e;
    }
  }

  private static Tokenizer tokenizer(ModelFolder folder) {
    try {
      return Tokenizers.open(folder);
    } catch (IOException e) {
      throw new LlanoException(String.valueOf(e.getMessage()), e);
    }
  }
}
