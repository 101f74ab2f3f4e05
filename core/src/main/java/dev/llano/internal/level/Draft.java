package dev.llano.internal.level;

import com.google.common.base.CharMatcher;
import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.lexicon.Collocations;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A plain translation as a row of tokens: its words, and a pause for the punctuation between. */
final class Draft {
  private static final Pattern CHUNK = Pattern.compile("[^\\s\\p{Z}]+");
  private static final CharMatcher OPENING = CharMatcher.anyOf("\"'“‘«([¿¡—–");
  private static final CharMatcher CLOSING = CharMatcher.anyOf("\"'”’»)].,;:!?…—–");
  private static final CharMatcher QUOTES = CharMatcher.anyOf("\"'“”‘’«»");
  private static final Pattern LOWER_CASE = Pattern.compile("[a-z]+");
  private static final Pattern CAPITALISED = Pattern.compile("[A-Z][a-z]*");
  private static final Pattern ORDINARY = Pattern.compile("\\p{Lu}.*|[a-z'’]+");

  private final String text;
  private final List<Token> tokens = new ArrayList<>();
  private final BitSet verbatim = new BitSet();

  private record Token(String word, int start, int end) {}

  /** Puts {@code words}, in lower case, in the place of the tokens from start to before end. */
  record Edit(int start, int end, String words) {}

  Draft(String text, List<String> verbatimParts) {
    this.text = text;
    for (String part : verbatimParts) {
      int at = part.isEmpty() ? -1 : text.indexOf(part);
      for (; at >= 0; at = text.indexOf(part, at + 1)) {
        verbatim.set(at, at + part.length());
      }
    }
    for (Matcher chunk = CHUNK.matcher(text); chunk.find(); ) {
      String opened = OPENING.trimLeadingFrom(chunk.group());
      String word = CLOSING.trimTrailingFrom(opened);
      int start = chunk.end() - opened.length();
      addPause(chunk.start(), start);
      if (CharMatcher.forPredicate(Character::isLetterOrDigit).matchesAnyOf(word)) {
        String plain = word.toLowerCase(Locale.ROOT).replace('’', '\'');
        tokens.add(new Token(plain, start, start + word.length()));
        addPause(start + word.length(), chunk.end());
      } else {
        addPause(start, chunk.end());
      }
    }
  }

  private void addPause(int start, int end) {
    if (!QUOTES.matchesAllOf(text.substring(start, end))) {
      tokens.add(new Token(Collocations.PAUSE, start, end));
    }
  }

  String text() {
    return text;
  }

  int size() {
    return tokens.size();
  }

  int wordCount() {
    return (int) tokens.stream().filter(token -> !token.word.equals(Collocations.PAUSE)).count();
  }

  /** Returns a token in lower case; beyond either end there is a pause. */
  String word(int index) {
    return index < 0 || index >= size() ? Collocations.PAUSE : tokens.get(index).word;
  }

  /** Returns the tokens from start to before end, joined by spaces. */
  String words(int start, int end) {
    StringBuilder words = new StringBuilder(word(start));
    for (int i = start + 1; i < end; i++) {
      words.append(' ').append(word(i));
    }
    return words.toString();
  }

  boolean isPause(int index) {
    return word(index).equals(Collocations.PAUSE);
  }

  /** Returns the punctuation that a pause is written as, and nothing for a word. */
  String mark(int index) {
    return index >= 0 && index < size() && isPause(index) ? written(index) : "";
  }

  /** Returns the text before a token, without the space between them. */
  String before(int index) {
    return text.substring(0, tokens.get(index).start).stripTrailing();
  }

  /** Returns the text from a token on. */
  String from(int index) {
    return text.substring(tokens.get(index).start);
  }

  /** Returns whether tokens can give way to a full stop, and the next one can take a capital. */
  boolean mayCut(int start, int next) {
    int from = tokens.get(start).start;
    return !isVerbatim(from, tokens.get(next).end)
        && QUOTES.matchesNoneOf(text.substring(from, tokens.get(next).start))
        && ORDINARY.matcher(written(next)).matches();
  }

  boolean isCapitalised(int index) {
    return !isPause(index) && Character.isUpperCase(text.charAt(tokens.get(index).start));
  }

  /** Returns whether tokens are plain words: no name, code, compound or verbatim part. */
  boolean mayChange(int start, int end) {
    int from = tokens.get(start).start;
    int to = tokens.get(end - 1).end;
    if (isVerbatim(from, to) || !text.substring(from, to).equalsIgnoreCase(words(start, end))) {
      return false;
    }
    for (int i = start; i < end; i++) {
      boolean opensSentence =
          i == 0
              && CAPITALISED.matcher(written(i)).matches()
              && (!isCapitalised(1) || word(1).equals("i"));
      if (!opensSentence && !LOWER_CASE.matcher(written(i)).matches()) {
        return false;
      }
    }
    return !isArticle(start - 1) || !isVerbatim(tokens.get(start - 1).start, from);
  }

  private boolean isVerbatim(int from, int to) {
    return !verbatim.get(from, to).isEmpty();
  }

  private String written(int index) {
    return text.substring(tokens.get(index).start, tokens.get(index).end);
  }

  /** A capital A inside a sentence is a letter, as in "vitamin A". */
  boolean isArticle(int index) {
    return word(index).matches("an?") && (isPause(index - 1) || !isCapitalised(index));
  }

  /** Returns the text with edits made. They must not overlap. */
  String with(List<Edit> edits) {
    return render(edits, text.length());
  }

  /** Returns the text up to and with token {@code last}, which no edit may pass. */
  String prefix(List<Edit> edits, int last) {
    return render(edits, tokens.get(Math.min(last, size() - 1)).end);
  }

  private String render(List<Edit> edits, int end) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (Edit edit : edits.stream().sorted(Comparator.comparingInt(Edit::start)).toList()) {
      if (isArticle(edit.start - 1)) {
        Token article = tokens.get(edit.start - 1);
        result.append(text, copied, article.start + 1);
        result.append(EnglishWords.takesAn(edit.words) ? "n" : "");
        copied = article.end;
      }
      // A conjunction may join clauses at a comma, but "however" needs a semicolon and a comma.
      boolean links =
          WordSet.CONNECTIVE.has(edit.words)
              && (edit.start == 0 || word(edit.start).matches("and|but|so"));
      if (links && mark(edit.start - 1).equals(",")) {
        Token comma = tokens.get(edit.start - 1);
        result.append(text, copied, comma.start).append(';');
        copied = comma.end;
      }
      result.append(text, copied, tokens.get(edit.start).start);
      char first = edit.words.charAt(0);
      result.append(isCapitalised(edit.start) ? Character.toUpperCase(first) : first);
      result.append(edit.words, 1, edit.words.length());
      result.append(links && !isPause(edit.end) ? "," : "");
      copied = tokens.get(edit.end - 1).end;
    }
    return result.append(text, copied, end).toString();
  }
}
