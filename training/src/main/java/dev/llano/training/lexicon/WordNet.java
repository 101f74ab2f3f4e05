package dev.llano.training.lexicon;

import com.google.common.base.Splitter;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.llano.LlanoException;
import dev.llano.internal.lexicon.Lemma;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.io.LineReader;
import dev.llano.io.TextFiles;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** The lemmas of WordNet 3, from its {@code index.*} and {@code cntlist.rev}. */
final class WordNet {
  private final Set<Lemma> lemmas = new LinkedHashSet<>();
  private final Multiset<Lemma> uses = HashMultiset.create();

  void read(Path folder) {
    readIndex(folder.resolve("index.noun"));
    readIndex(folder.resolve("index.verb"));
    readIndex(folder.resolve("index.adj"));
    readIndex(folder.resolve("index.adv"));
    // lemma%type:... sense_number tag_count, where types 1 to 5 are n, v, a, r and a again.
    forEachRow(
        folder.resolve("cntlist.rev"),
        row -> {
          int mark = row.get(0).indexOf('%');
          char part = "nvara".charAt(row.get(0).charAt(mark + 1) - '1');
          uses.add(lemma(row.get(0).substring(0, mark), part), Integer.parseInt(row.get(2)));
        });
  }

  // lemma class ...
  private void readIndex(Path file) {
    forEachRow(file, row -> lemmas.add(lemma(row.get(0), row.get(1).charAt(0))));
  }

  private static Lemma lemma(String word, char part) {
    return new Lemma(word.replace('_', ' '), PartOfSpeech.of(part));
  }

  private static void forEachRow(Path file, Consumer<List<String>> action) {
    try (LineReader lines = TextFiles.open(file)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        try {
          if (!line.isBlank() && !line.startsWith("  ")) { // the licence is indented
            action.accept(Splitter.on(' ').omitEmptyStrings().splitToList(line));
          }
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
          throw new LlanoException(
              file + ", line " + lines.lineNumber() + ": not in the format of WordNet 3", e);
        }
      }
    }
  }

  Set<Lemma> lemmas() {
    return lemmas;
  }

  /** Returns how often a lemma occurs in the texts whose senses WordNet tagged. */
  int uses(Lemma lemma) {
    return uses.count(lemma);
  }
}
