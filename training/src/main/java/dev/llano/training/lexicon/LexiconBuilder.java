package dev.llano.training.lexicon;

import static com.google.common.base.Preconditions.checkArgument;

import dev.llano.LlanoException;
import dev.llano.internal.lexicon.Collocations;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.Senses;
import dev.llano.internal.lexicon.Table;
import dev.llano.internal.lexicon.WordClasses;
import dev.llano.io.AtomicFile;
import dev.llano.training.corpus.ParallelCorpus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Builds the word tables of llano-core. The same inputs give the same files. */
public final class LexiconBuilder {
  private static final String FROM_CORPUS = "Statistics of a parallel corpus; see NOTICE.";
  private static final String FROM_WIKTIONARY =
      "Adapted from English Wiktionary, under CC BY-SA 3.0; see NOTICE.";
  private static final String FROM_WORDNET =
      "Adapted from WordNet 3.0, copyright 2006 by Princeton University; see NOTICE.";

  private final Path folder;
  private final Consumer<String> progress;

  private LexiconBuilder(Path folder, Consumer<String> progress) {
    this.folder = folder;
    this.progress = progress;
  }

  /**
   * Writes every table to a folder, which is created if need be.
   *
   * @param corpora Spanish to English, at least one
   * @param dictionaries Wiktionary extracts in either direction; with none, that table is empty
   * @param wordNet the folder of WordNet's {@code index.noun}; if null, there are no synonyms
   * @param progress receives a line of text for each step
   */
  public static void build(
      List<ParallelCorpus> corpora,
      List<Path> dictionaries,
      @Nullable Path wordNet,
      Path folder,
      Consumer<String> progress) {
    checkArgument(!corpora.isEmpty(), "A lexicon needs at least one corpus");
    Wiktionary dictionary = new Wiktionary();
    dictionaries.forEach(dictionary::read);
    WordNet senses = new WordNet();
    if (wordNet != null) {
      senses.read(wordNet);
    }
    LexiconBuilder builder = new LexiconBuilder(folder, progress);
    CorpusStatistics statistics = builder.read(corpora);
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw new LlanoException("Cannot create the folder " + folder + ": " + e, e);
    }
    WordAligner aligner = statistics.align(progress);
    Map<String, String> translations = statistics.translationRows(aligner);
    Map<String, String> english = statistics.englishRows();
    builder.write(Lexicon.TRANSLATIONS, FROM_CORPUS, translations);
    builder.write(Senses.TABLE, FROM_CORPUS, statistics.senseRows(aligner));
    builder.write(Lexicon.ENGLISH, FROM_CORPUS, english);
    builder.write(Collocations.TABLE, FROM_CORPUS, statistics.collocationRows());
    // Among a headword's glosses, prefer those that the corpus confirms, then common words.
    builder.write(
        Lexicon.DICTIONARY,
        FROM_WIKTIONARY,
        dictionary.rows(
            (headword, gloss) ->
                (translations.getOrDefault(headword, "").contains('\t' + gloss + ' ') ? 1 : 0)
                    + 0.1 * Math.log(Integer.parseInt(english.getOrDefault(gloss, "1")))));
    WordClassRows classes = new WordClassRows(senses, Lexicon.read(Table.in(folder)));
    builder.write(WordClasses.TABLE, FROM_WORDNET, classes.rows());
  }

  private CorpusStatistics read(List<ParallelCorpus> corpora) {
    CorpusStatistics statistics = new CorpusStatistics();
    long total = 0;
    for (ParallelCorpus corpus : corpora) {
      AtomicLong used = new AtomicLong();
      ParallelCorpus.Tally tally =
          corpus.forEach(pair -> used.addAndGet(statistics.add(pair) ? 1 : 0));
      total += used.get();
      progress.accept(
          "%s: %s pairs used, %s with no words or over %s%s"
              .formatted(
                  corpus.files().get(0),
                  used,
                  tally.pairs() - used.get(),
                  WordAligner.LONGEST_SENTENCE,
                  tally.dropped().isEmpty() ? "" : ", rows dropped " + tally.dropped()));
    }
    if (total == 0) {
      throw new LlanoException(
          "No pair has 1 to " + WordAligner.LONGEST_SENTENCE + " words on each side");
    }
    return statistics;
  }

  private void write(String name, String note, Map<String, String> rows) {
    Path path = folder.resolve(Table.fileName(name));
    try (AtomicFile file = AtomicFile.create(path)) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      Table.write(bytes, name, note, rows);
      bytes.writeTo(file.stream());
      file.commit();
      progress.accept(path + ": " + rows.size() + " rows, " + bytes.size() + " bytes");
    } catch (IOException e) {
      throw new LlanoException("Cannot write " + path + ": " + e.getMessage(), e);
    }
  }
}
