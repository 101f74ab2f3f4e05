package dev.llano.readability;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The rules of textstat 0.5.6, oddities included. The order of each floating-point operation is
 * part of the rules, because a last bit can decide a rounding.
 */
final class TextstatScorer implements ReadabilityScorer {
  static final TextstatScorer INSTANCE = new TextstatScorer();

  private static final Pattern ASCII_PUNCTUATION = Pattern.compile("\\p{Punct}");
  // Python's white space takes in the four information separators.
  private static final Pattern CHUNK = Pattern.compile("[^\\p{IsWhite_Space}\\x1c-\\x1f]+");
  private static final Pattern SENTENCE_END = Pattern.compile("[.?!]['\")\\]]*+[ |\\n](?=[A-Z])");
  private static final Pattern WORD_RUN = Pattern.compile("[\\p{L}\\p{N}_='‘’]+");

  private TextstatScorer() {}

  @Override
  public Optional<Readability> score(String text) {
    int words = words(text);
    int sentences = sentences(text);
    int syllables = syllables(text);
    Set<String> runs = new LinkedHashSet<>(find(WORD_RUN, text.toLowerCase(Locale.ROOT)));
    List<String> difficult = runs.stream().filter(this::isDifficult).toList();
    List<String> chunks = find(CHUNK, text);
    long polysyllables = chunks.stream().filter(chunk -> syllables(chunk) >= 3).count();
    long complex = difficult.stream().filter(word -> syllables(word) >= 3).count();
    long longChunks = chunks.stream().filter(chunk -> length(chunk) > 6).count();
    String unspaced = text.replace(" ", "");

    double sentenceLength = round(ratio(words, sentences), 1);
    double wordLength = round(ratio(syllables, words), 1);
    double percentDifficult = 100 - ratio(words - difficult.size(), words) * 100;
    double daleChall = Formulas.daleChall(percentDifficult, sentenceLength);
    double fog = Formulas.gunningFog(sentenceLength, ratio((double) complex, words) * 100);
    double ari =
        Formulas.automatedReadabilityIndex(
            round(ratio(length(unspaced), words), 2), round(ratio(words, sentences), 2));
    double colemanLiau =
        0.058 * perHundred(length(withoutPunctuation(unspaced)), words)
            - 0.296 * perHundred(sentences, words)
            - 15.8;
    return Optional.of(
        new Readability(
            sentences,
            words,
            syllables,
            difficult,
            words == 0 ? 0 : round(daleChall, 2),
            round(Formulas.fleschKincaidGrade(sentenceLength, wordLength), 1),
            round(Formulas.fleschReadingEase(sentenceLength, wordLength), 2),
            sentences < 3 ? 0 : round(Formulas.smog(ratio((double) polysyllables, sentences)), 1),
            round(fog, 2),
            words == 0 ? 0 : round(ari, 1),
            round(colemanLiau, 2),
            round(sentenceLength + ratio(longChunks * 100.0, chunks.size()), 2)));
  }

  @Override
  public int syllables(String word) {
    String letters = withoutPunctuation(word.toLowerCase(Locale.ROOT));
    if (letters.isEmpty()) {
      return 0;
    }
    int syllables = 0;
    for (String piece : letters.split(" ", -1)) {
      syllables += Hyphenation.points(piece) + 1;
    }
    return syllables;
  }

  @Override
  public boolean isDifficult(String word) {
    return find(WORD_RUN, word.toLowerCase(Locale.ROOT)).stream()
        .anyMatch(run -> !EasyWords.lists(run) && syllables(run) >= 2);
  }

  private static int words(String text) {
    return (int) CHUNK.matcher(withoutPunctuation(text)).results().count();
  }

  private static int sentences(String text) {
    return (int) Math.max(1, SENTENCE_END.splitAsStream(text).filter(s -> words(s) > 2).count());
  }

  private static String withoutPunctuation(String text) {
    return ASCII_PUNCTUATION.matcher(text).replaceAll("");
  }

  private static List<String> find(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(MatchResult::group).toList();
  }

  private static int length(String text) {
    return text.codePointCount(0, text.length());
  }

  private static double perHundred(int count, int words) {
    return round(round(ratio(count, words), 2) * 100, 2);
  }

  private static double ratio(double count, int total) {
    return total == 0 ? 0 : count / total;
  }

  private static double round(double value, int decimals) {
    double scale = Math.pow(10, decimals);
    return Math.floor(value * scale + Math.copySign(0.5, value)) / scale;
  }
}
