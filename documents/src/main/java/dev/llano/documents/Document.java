package dev.llano.documents;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/**
 * A file that has been read. Each unit is given its translation, and then the writer runs.
 *
 * @param warnings about the whole file; units may add to them as they get their translations
 */
record Document(List<Unit> units, List<String> warnings, Writer writer) {
  interface Writer {
    /** Writes the translated file, and leaves the stream open. */
    void write(OutputStream out) throws IOException;
  }
}
