package dev.llano.readability;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The standard rules: counts as a careful person would, and rounds nothing. */
final class StandardScorer implements ReadabilityScorer {
  static final StandardScorer INSTANCE = new StandardScorer();

  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
  private static final Pattern MARKS = Pattern.compile("[\\p{M}\\p{Cf}]");

  private StandardScorer() {}

  @Override
  public Optional<Readability> score(String text) {
    String visible = INVISIBLE.matcher(text).replaceAll("");
    Words words = new Words(visible.replace("\r\n", "\n").replace('\r', '\n'));
    Tally tally = new Tally();
    String previous = "";
    boolean afterListNumber = false;
    while (words.advance()) {
      String word = words.word();
      if (previous.isEmpty()
          || words.isListNumber()
          || (!afterListNumber && SentenceEnds.between(previous, words.gap(), word))) {
        tally.sentences++;
      }
      tally.add(word);
      previous = word;
      afterListNumber = words.isListNumber();
    }
    return tally.words == 0 ? Optional.empty() : Optional.of(tally.scores());
  }

  @Override
  public int syllables(String word) {
    return Syllables.count(plain(word));
  }

  @Override
  public boolean isDifficult(String word) {
    return !word.isEmpty() && !EasyWords.covers(plain(word));
  }

  /** A word in lower case, with no accents, and with ASCII apostrophes and hyphens. */
  static String plain(String word) {
    return MARKS
        .matcher(Normalizer.normalize(word, Normalizer.Form.NFKD))
        .replaceAll("")
        .toLowerCase(Locale.ROOT)
        .replace('’', '\'')
        .replace('‘', '\'')
        .replace('ʼ', '\'')
        .replace('‐', '-')
        .replace('⁄', '/');
  }

  private static final class Tally {
    final List<String> difficult = new ArrayList<>();
    int sentences;
    int words;
    int syllables;
    int polysyllables;
    int complexWords;
    int longWords;
    long characters;

    void add(String word) {
      String plain = plain(word);
      int count = Math.max(1, Syllables.count(plain));
      long length = plain.codePoints().filter(Words::isLetterOrDigit).count();
      words++;
      syllables += count;
      characters += length;
      polysyllables += count >= 3 ? 1 : 0;
      complexWords += count >= 3 && isComplex(plain) ? 1 : 0;
      longWords += length > 6 ? 1 : 0;
      if (!EasyWords.covers(plain)) {
        difficult.add(word);
      }
    }

    /** Gunning leaves out words that reach three syllables by a hyphen or by an ending. */
    private static boolean isComplex(String word) {
      for (String part : word.split("-", -1)) {
        int count = Syllables.count(part);
        if (count > 3 || (count == 3 && !endingIsASyllable(part))) {
          return true;
        }
      }
      return false;
    }

    private static boolean endingIsASyllable(String word) {
      return word.matches(".*(ing|[td]ed|([sxzcg]|[cs]h)es)");
    }

    Readability scores() {
      double sentenceLength = (double) words / sentences;
      double wordLength = (double) syllables / words;
      return new Readability(
          sentences,
          words,
          syllables,
          difficult,
          Formulas.daleChall(percent(difficult.size()), sentenceLength),
          Formulas.fleschKincaidGrade(sentenceLength, wordLength),
          Formulas.fleschReadingEase(sentenceLength, wordLength),
          Formulas.smog((double) polysyllables / sentences),
          Formulas.gunningFog(sentenceLength, percent(complexWords)),
          Formulas.automatedReadabilityIndex((double) characters / words, sentenceLength),
          0.0588 * percent(characters) - 0.296 * percent(sentences) - 15.8,
          sentenceLength + percent(longWords));
    }

    private double percent(long count) {
      return 100.0 * count / words;
    }
  }
}
