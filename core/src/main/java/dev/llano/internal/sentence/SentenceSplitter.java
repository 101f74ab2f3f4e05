package dev.llano.internal.sentence;

import dev.llano.internal.text.Deadline;
import dev.llano.internal.text.LanguageRules;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the sentences of text that has single spaces and no line ends. */
public record SentenceSplitter(LanguageRules language) {
  private static final String CLOSERS = "\"'”’»“«)]";
  private static final Pattern END =
      Pattern.compile(
          "([.!?…]++)(?:[\"'”’»)\\]]|(?<=[\"”»)])\\.| [”»]|[“«](?= )){0,6}+(?: ?%1$s){0,20}+|%1$s"
              .formatted(ProtectedSpans.EMOJI));
  private static final Pattern NEXT = Pattern.compile("[-–—\"'“‘«(\\[ ]{0,6}+([\\p{L}\\p{N}]*+)");
  private static final Pattern RUNS_ON = Pattern.compile(" (?:\"?[,;:)]|\"?\\.(?!\\.)|\"$)");
  private static final Pattern GLUED = Pattern.compile("[¿¡]|\\p{Lu}\\p{Ll}{1,20}+[ ,]");

  /** A capital that names a unit or a kind, and so is nobody's initial. */
  private static final Pattern LETTER_AS_NAME =
      Pattern.compile(
          "(?:[°º] ?[CF]|\\d [KLVW]|\\b(?i:vitamina|hepatitis|gripe|rayos|plan|tipo|clase|serie"
              + "|grupo|categoría|opción|anexo|apartado|letra|zona) \\p{Lu})$");

  /** Returns the sentences in order. Only spaces lie outside them. */
  public List<Span> split(String text, Deadline deadline) {
    CharSequence watched = deadline.watch(text);
    BitSet shielded = new BitSet();
    ProtectedSpans.machineText(watched).forEach(span -> shielded.set(span.start(), span.end()));
    List<Span> sentences = new ArrayList<>();
    int start = 0;
    int scanned = 0;
    int open = 0; // Brackets, questions and exclamations that are not closed yet.
    int openedAt = 0;
    for (Matcher end = END.matcher(watched); end.find(); ) {
      if (shielded.get(end.start()) || end.end() == text.length()) {
        continue;
      }
      boolean inverted = false;
      for (; scanned < end.end(); scanned++) {
        char c = text.charAt(scanned);
        inverted |= c == '¿' || c == '¡';
        if (c == '(') {
          open++;
          openedAt = scanned;
        } else if (c == ')' && open > 0) {
          open--;
        }
      }
      boolean inBrackets = open > 0 && openedAt > start + 1 && end.start() - openedAt < 80;
      if (!inBrackets && isBoundary(text, start, end, inverted)) {
        add(sentences, new Span(start, end.end()).trimmed(text));
        start = end.end();
        open = 0;
      }
    }
    add(sentences, new Span(start, text.length()).trimmed(text));
    return sentences;
  }

  /** Whether a line's last sentence is complete, whatever the next line holds. */
  public boolean endsSentence(String line) {
    String text = line.stripTrailing();
    int end = text.length();
    while (end > 0 && CLOSERS.indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    if (end == 0 || ".!?…".indexOf(text.charAt(end - 1)) < 0) {
      return false;
    }
    String word = wordBefore(text, end - 1);
    return text.charAt(end - 1) != '.'
        || isLetterAsName(text, end - 1)
        || (language.isFullStop(word, "Nombre") && !word.equals("EE"));
  }

  /** Whether a line starts as sentences do, and not as the rest of a name would. */
  public boolean opensSentence(String line) {
    String word = nextWord(line, 0);
    return word.isEmpty()
        || (Character.isUpperCase(word.charAt(0)) && language.opensSentence(word));
  }

  private boolean isBoundary(String text, int start, Matcher end, boolean inverted) {
    String next = nextWord(text, end.end());
    boolean lower = !next.isEmpty() && Character.isLowerCase(next.charAt(0));
    String marks = end.group(1);
    if (text.charAt(end.end()) != ' ') {
      return marks != null
          && marks.length() == 1
          && end.end() == end.end(1)
          && GLUED.matcher(text).region(end.end(), text.length()).lookingAt()
          && (!marks.equals(".") || isLowerCaseWord(wordBefore(text, end.start()), next));
    }
    if (RUNS_ON.matcher(text).region(end.end(), text.length()).lookingAt()) {
      return false;
    }
    if (marks == null) {
      return end.start() > start + 2 && opensSentence(text.substring(end.end(), limit(text, end)));
    }
    boolean closed = end.end() > end.end(1);
    if (marks.equals(".")) {
      String word = wordBefore(text, end.start());
      if (closed) {
        return !lower;
      }
      if (isLetterAsName(text, end.start())) {
        return !lower;
      }
      boolean bareNumber = end.start() - word.length() <= start + 1 && word.matches("\\d{1,2}");
      return bareNumber ? !lower : language.isFullStop(word, next);
    }
    if (marks.endsWith(".") || marks.endsWith("…")) {
      boolean digit = !next.isEmpty() && Character.isDigit(next.charAt(0));
      return !lower && !digit && end.start() > start + 1;
    }
    return !lower || (!closed && !inverted && Character.isLetter(text.charAt(end.end() + 1)));
  }

  private static boolean isLetterAsName(String text, int point) {
    return LETTER_AS_NAME.matcher(text).region(Math.max(0, point - 16), point).find();
  }

  private static int limit(String text, Matcher end) {
    return Math.min(text.length(), end.end() + 30);
  }

  private boolean isLowerCaseWord(String word, String next) {
    return word.length() > 2
        && word.chars().allMatch(Character::isLowerCase)
        && language.isFullStop(word, next);
  }

  private static String nextWord(String text, int from) {
    Matcher next = NEXT.matcher(text).region(from, Math.min(text.length(), from + 40));
    return next.lookingAt() ? next.group(1) : "";
  }

  private static String wordBefore(String text, int point) {
    int from = point;
    while (from > 0
        && point - from < 40
        && (Character.isLetterOrDigit(text.charAt(from - 1)) || text.charAt(from - 1) == '.')) {
      from--;
    }
    return text.substring(from, point);
  }

  private static void add(List<Span> sentences, Span sentence) {
    if (sentence.length() > 0) {
      sentences.add(sentence);
    }
  }
}
