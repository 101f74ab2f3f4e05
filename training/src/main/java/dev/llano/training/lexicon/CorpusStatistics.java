package dev.llano.training.lexicon;

import dev.llano.internal.lexicon.Lexicon.Gloss;
import dev.llano.internal.text.Word;
import dev.llano.training.corpus.SentencePair;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Holds a corpus as numbers, and learns from it the rows of the tables that need nothing else. */
final class CorpusStatistics {
  private static final int PASSES = 6;
  private static final int MOST_TRANSLATIONS = 16;
  private static final double LEAST_PROBABILITY = 0.005;

  /** A translation other than the best needs this many expected links. */
  private static final double LEAST_LINKS = 0.25;

  /** Stands for the evidence that is missing when a word links to almost nothing. */
  private static final double DOUBT = 0.1;

  private final NumberedText spanish = new NumberedText();
  private final NumberedText english = new NumberedText();
  private final CollocationCounter collocations = new CollocationCounter();

  /** Adds a pair, unless a side has no words or too many, and returns whether it did. */
  boolean add(SentencePair pair) {
    List<String> source = Word.forms(pair.source());
    List<String> target = Word.forms(pair.target());
    if (source.isEmpty()
        || target.isEmpty()
        || Math.max(source.size(), target.size()) > WordAligner.LONGEST_SENTENCE) {
      return false;
    }
    spanish.add(source);
    english.add(target);
    collocations.add(pair.target());
    return true;
  }

  WordAligner align(Consumer<String> progress) {
    WordAligner aligner = new WordAligner(spanish, english);
    for (int pass = 1; pass <= PASSES; pass++) {
      progress.accept("Aligning words, pass " + pass + " of " + PASSES);
      aligner.train();
    }
    return aligner;
  }

  Map<String, String> senseRows(WordAligner aligner) {
    return new SenseCounter(spanish, english, aligner).rows();
  }

  Map<String, String> translationRows(WordAligner aligner) {
    Map<String, String> rows = new HashMap<>();
    for (int id = 0; id < spanish.vocabularySize(); id++) {
      String word = spanish.word(id);
      if (Word.isAlphabetic(word)) {
        List<Gloss> glosses = aligner.translations(id, LEAST_PROBABILITY);
        rows.put(word, spanish.count(word) + fields(glosses, aligner.links(id)));
      }
    }
    return rows;
  }

  private static String fields(List<Gloss> glosses, double links) {
    StringBuilder fields = new StringBuilder();
    for (int rank = 0; rank < Math.min(glosses.size(), MOST_TRANSLATIONS); rank++) {
      Gloss gloss = glosses.get(rank);
      double linked = gloss.probability() * links;
      long thousandths = Math.round(1000 * linked / (links + DOUBT));
      if ((rank == 0 || linked >= LEAST_LINKS)
          && thousandths > 0
          && Word.isAlphabetic(gloss.english())) {
        fields.append('\t').append(gloss.english()).append(' ').append(thousandths);
      }
    }
    return fields.toString();
  }

  Map<String, String> englishRows() {
    Map<String, String> rows = new HashMap<>();
    for (int id = 0; id < english.vocabularySize(); id++) {
      String word = english.word(id);
      if (english.count(word) > 1 && Word.isAlphabetic(word)) {
        rows.put(word, Integer.toString(english.count(word)));
      }
    }
    return rows;
  }

  Map<String, String> collocationRows() {
    return collocations.rows();
  }
}
