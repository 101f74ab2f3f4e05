package dev.llano.internal.text;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A run of letters, a run of digits, or one of the marks that a translation must keep.
 *
 * @param start its index in the sentence
 * @param text the word as it is written
 */
public record Word(int start, String text) {
  /** The marks that count as words. */
  public static final String MARKS = "\"()?%";

  private static final Pattern PATTERN =
      Pattern.compile("\\p{L}++(?:'\\p{L}++)?|[0-9]++|[" + MARKS + "]");
  private static final Pattern SPACES = Pattern.compile("[\\h\\v]+");
  private static final Pattern INVISIBLE = Pattern.compile("[\\u00AD\\u200B\\u2060\\uFEFF]");
  private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");

  private static final Map<Integer, String> SPECIAL =
      WordLists.pairs("¿: ¡: ł:l Ł:L ø:o Ø:O đ:d Đ:D ð:d þ:th Þ:Th æ:ae Æ:Ae œ:oe Œ:Oe ı:i ß:ss")
          .entrySet()
          .stream()
          .collect(Collectors.toMap(pair -> pair.getKey().codePointAt(0), Map.Entry::getValue));

  /** Returns the words of a sentence in either language. */
  public static List<Word> in(String sentence) {
    List<Word> words = new ArrayList<>();
    for (Matcher next = PATTERN.matcher(sentence); next.find(); ) {
      words.add(new Word(next.start(), next.group()));
    }
    return Collections.unmodifiableList(words);
  }

  /**
   * Returns the forms by which the learnt tables know a text's words: in lower case, with no marks
   * and no "'s". Letters and digits that touch are one form.
   */
  public static List<String> forms(String text) {
    List<String> forms = new ArrayList<>();
    int end = -1;
    for (Word word : in(Normalizer.normalize(text, Normalizer.Form.NFC).replace('’', '\''))) {
      if (!MARKS.contains(word.text)) {
        String start = word.start == end ? forms.remove(forms.size() - 1) : "";
        String lower = word.lower();
        forms.add(start + (lower.endsWith("'s") ? lower.substring(0, lower.length() - 2) : lower));
        end = word.end();
      }
    }
    return forms;
  }

  /** Returns whether a form has no digit. */
  public static boolean isAlphabetic(String form) {
    return form.chars().noneMatch(Character::isDigit);
  }

  /** Returns a word in lower case and without accents or a possessive ending. */
  public static String plain(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    String bare = lower.endsWith("'s") ? lower.substring(0, lower.length() - 2) : lower;
    return CharMatcher.ascii().matchesAllOf(bare) ? bare : folded(bare);
  }

  /** Returns a text in plain Latin letters, as far as its letters have such forms. */
  public static String folded(String text) {
    return unaccented(text)
        .codePoints()
        .mapToObj(c -> SPECIAL.getOrDefault(c, Character.toString(c)))
        .collect(Collectors.joining());
  }

  /** Whether a character has a plain form other than itself without an accent. */
  public static boolean foldsSpecially(int codePoint) {
    return SPECIAL.containsKey(codePoint);
  }

  /** Returns a text without its accents. */
  public static String unaccented(String text) {
    return CharMatcher.ascii().matchesAllOf(text)
        ? text
        : ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFD)).replaceAll("");
  }

  /** Writes a term as sentences are written: NFC, single spaces, nothing invisible. */
  public static String normalize(String term) {
    String visible = INVISIBLE.matcher(term).replaceAll("");
    return Normalizer.normalize(
        SPACES.matcher(visible).replaceAll(" ").strip(), Normalizer.Form.NFC);
  }

  /** Returns a text with its first letter in upper case. */
  public static String capitalise(String text) {
    return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  /** Returns the first letters of a word, bare and in lower case, which cognates tend to share. */
  public static String opening(String word) {
    String bare = unaccented(word).toLowerCase(Locale.ROOT);
    return bare.substring(0, Math.min(bare.length(), 5));
  }

  public Span span() {
    return new Span(start, end());
  }

  public int end() {
    return start + text.length();
  }

  public String lower() {
    return text.toLowerCase(Locale.ROOT);
  }

  public boolean isLetters() {
    return Character.isLetter(text.codePointAt(0));
  }

  public boolean isCapitalised() {
    return Character.isUpperCase(text.codePointAt(0));
  }
}
