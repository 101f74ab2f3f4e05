package dev.llano.internal.language;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import dev.llano.internal.text.FigureRules;
import dev.llano.internal.text.LanguageRules;
import dev.llano.internal.text.ShippedText;
import dev.llano.internal.text.WordLists;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * The sentence rules of a language of which a few lists of words are known, or none.
 *
 * <p>The lists are in {@code CODE.txt} beside this class, in lines of {@code list: word word}. All
 * words are in lower case, and abbreviations lack their last point.
 *
 * <pre>
 * leading    abbreviations that lead into what follows, and so never end a sentence
 * numbered   abbreviations before a number, which may be words elsewhere
 * ordinal    a point, if a figure and a point make an ordinal
 * openers    words that open sentences, and are no names
 * clauses    words that open clauses
 * dangling   words that no sentence ends in
 * </pre>
 */
public final class ListedLanguage implements LanguageRules {
  private static final Pattern INITIALS =
      Pattern.compile("(?:\\p{L}{1,2}\\.){1,8}\\p{L}{1,2}|\\p{L}");

  private final Locale locale;
  private final FigureRules figures;
  private final SetMultimap<String, String> lists = HashMultimap.create();

  /** Reads the lists for an ISO 639 code, if there are any. */
  public ListedLanguage(String code) {
    this.locale = Locale.forLanguageTag(code.matches("[a-z]{2,3}") ? code : "mul");
    this.figures = new LocaleFigures(locale);
    String file = locale.getLanguage() + ".txt";
    if (ListedLanguage.class.getResource(file) != null) {
      for (String line : ShippedText.lines(ListedLanguage.class, file)) {
        int colon = line.indexOf(':');
        lists.putAll(line.substring(0, colon), WordLists.set(line.substring(colon + 1)));
      }
    }
  }

  @Override
  public Locale locale() {
    return locale;
  }

  @Override
  public FigureRules figures() {
    return figures;
  }

  @Override
  public boolean isFullStop(String word, String next) {
    if (has("leading", word)) {
      return false;
    }
    if (next.isEmpty()) {
      return true;
    }
    if (Character.isLowerCase(next.charAt(0))
        || (Character.isDigit(next.charAt(0)) && has("numbered", word))) {
      return false;
    }
    boolean ordinal = has("ordinal", ".") && word.matches("\\d{1,3}");
    return !(ordinal || INITIALS.matcher(word).matches()) || opensSentence(next);
  }

  @Override
  public boolean opensSentence(String word) {
    return has("openers", word);
  }

  @Override
  public boolean opensClause(String word) {
    return has("clauses", word);
  }

  @Override
  public boolean dangles(String line) {
    String last = line.substring(line.lastIndexOf(' ') + 1);
    return last.endsWith(".")
        ? has("leading", last.substring(0, last.length() - 1))
        : lists.containsEntry("dangling", last);
  }

  /** A model copies a name, but nothing would translate a part that was taken for one. */
  @Override
  public boolean namesSpeaker(String word) {
    return Character.isDigit(word.charAt(0));
  }

  private boolean has(String list, String word) {
    return lists.containsEntry(list, word.toLowerCase(locale));
  }
}
