package dev.llano.documents;

import dev.llano.LlanoException;
import org.jspecify.annotations.Nullable;

/** What is wrong with the file being read, in words that follow its name. */
final class FaultyFileException extends LlanoException {
  private static final long serialVersionUID = 1L;

  FaultyFileException(String fault) {
    super(fault);
  }

  FaultyFileException(String fault, @Nullable Throwable cause) {
    super(fault, cause);
  }
}
