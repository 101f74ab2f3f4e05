package dev.llano.cli;

import dev.llano.ReadabilityTranslator;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;

/** Loads a model when the first input needs it, and keeps it for the others. */
final class SharedModel implements AutoCloseable {
  private final TranslatorOptions options;
  private final PrintWriter err;
  private @Nullable ReadabilityTranslator translator;

  SharedModel(TranslatorOptions options, PrintWriter err) {
    this.options = options;
    this.err = err;
  }

  /** Returns the translator. Only the first call's {@code shortText} counts. */
  ReadabilityTranslator open(boolean shortText) {
    if (translator == null) {
      translator = options.open(err, shortText);
    }
    return translator;
  }

  void rehearseIfAsked() {
    if (translator != null) {
      Rehearsal.runIfAsked(translator);
    }
  }

  @Override
  public void close() {
    if (translator != null) {
      translator.close();
    }
  }
}
