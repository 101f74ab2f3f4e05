package dev.llano.internal.document;

import dev.llano.internal.sentence.SentenceSplitter;
import dev.llano.internal.text.LanguageRules;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tells a line that was wrapped from one that its writer ended. */
public record Wrapping(LanguageRules language) {
  private static final Pattern FIELD = Pattern.compile("\\p{Lu}[\\p{L} -]{0,20}: |[-–—]\\P{Ll}");
  private static final int NARROWEST = 20;
  private static final int WIDEST = 130;

  /** Whether plain text can be cut after this line without changing its translation. */
  public boolean endsPassage(String line) {
    return line.isBlank() || new SentenceSplitter(language).endsSentence(line);
  }

  /**
   * Whether a sentence runs on from one line to the next. Both are given without their margins.
   *
   * @param prose whether the lines that follow come to the end of a sentence, as a list would not
   */
  boolean continues(String line, String next, boolean prose) {
    if (endsPassage(line)
        || next.chars().noneMatch(Character::isLetterOrDigit)
        || line.chars().noneMatch(Character::isLetter)
        || FIELD.matcher(next).lookingAt()) {
      return false;
    }
    boolean lower = startsInLowerCase(next);
    boolean capitals = next.chars().noneMatch(Character::isLowerCase);
    String tail = line.substring(Math.max(0, line.length() - 8));
    if (line.endsWith(",") || language.dangles(capitals ? tail.toLowerCase(Locale.ROOT) : tail)) {
      // "Querida Ana," is a line of its own.
      return !line.endsWith(",") || line.length() >= (lower ? NARROWEST : 2 * NARROWEST);
    }
    int firstWord = (next + " ").indexOf(' ');
    boolean full = line.length() + 1 + firstWord >= 0.7 * Math.min(next.length(), WIDEST);
    if (lower) {
      return isHyphenated(line, next) || (full && line.length() >= (prose ? 12 : 2 * NARROWEST));
    }
    return prose
        && full
        && line.length() >= (capitals ? NARROWEST + 10 : 2 * NARROWEST)
        && line.length() <= WIDEST
        && !line.endsWith(":")
        && (capitals || line.chars().anyMatch(Character::isLowerCase))
        && (capitals || !new SentenceSplitter(language).opensSentence(next));
  }

  static boolean isHyphenated(String line, String next) {
    int length = line.length();
    return length > 2
        && (line.endsWith("-") || line.endsWith("\u00AD"))
        && Character.isLowerCase(line.charAt(length - 2))
        && Character.isLowerCase(next.charAt(0))
        && !line.substring(line.lastIndexOf(' ') + 1).matches(".*[/@].*");
  }

  /** Whether the first letter, after any quote or bracket, is a small one. */
  static boolean startsInLowerCase(String text) {
    int at = 0;
    while (at < text.length() && "\"'“‘«(¿¡—…. ".indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    return at < text.length() && Character.isLowerCase(text.charAt(at));
  }
}
