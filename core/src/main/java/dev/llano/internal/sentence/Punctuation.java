package dev.llano.internal.sentence;

import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Span;
import dev.llano.internal.text.WordLists;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Gives a model the punctuation that it knows, and mends the punctuation of its translation. */
final class Punctuation {
  static final Pattern BACKTICK_APOSTROPHE = Pattern.compile("(?<=\\p{L})`(?=\\p{L})");
  private static final Pattern DOUBLE_QUOTE = Pattern.compile("[“„«] ?| ?[”»]");

  /** German closes a quotation with the marks that open one elsewhere. */
  private static final Pattern INWARD_QUOTES =
      Pattern.compile("„[^„“”]{1,999}+“|(?<![^ (])»(?! )[^»«]{1,999}+(?<! )«(?!\\p{L})");

  private static final Pattern SINGLE_QUOTE = Pattern.compile("[‘’´‹›]");
  private static final Pattern HYPHEN = Pattern.compile("[‐‑−]|(?<=[\\p{L}\\d])–(?=[\\p{L}\\d])");
  private static final Pattern DASH_BEFORE_MARK = Pattern.compile(" ?[–—―](?=[.,;:]|$)");
  private static final Pattern DASH = Pattern.compile(" ?[—―] ?| ?–(?!\\d) ?");
  private static final Pattern ELLIPSIS = Pattern.compile("…");
  private static final Pattern INVERTED = Pattern.compile("[¿¡]");
  private static final Pattern SPARE_SPACE = Pattern.compile("^ +| +$|(?<= ) +");
  private static final Pattern SPACE_BEFORE_MARK = Pattern.compile(" (?=[,;:!?.](?:[ \"]|$)|\\))");
  private static final Pattern NOISE = Pattern.compile("<unk>|[⁇¿¡\\uFFFC\\uFFFD]");
  private static final Pattern WHITE = Pattern.compile("[\\p{Cc}\\u2028\\u2029]");
  private static final Pattern ENTITY = Pattern.compile("& ?(amp|quot|apos|#39) ?;");
  private static final Pattern QUOTE = Pattern.compile("\"");
  private static final Pattern ENDING = Pattern.compile("(?<![.,;:!?\" ])[.,;:!?\" ]*+$");
  private static final Pattern MARK_AFTER_QUOTE =
      Pattern.compile("(?<=[\\p{L}\\d)%])\"[.,](?= |$)");
  private static final Pattern COMMA_AFTER_QUOTED_MARK = Pattern.compile("(?<=[!?]\"),(?= )");
  private static final Pattern SIGNED_PERCENT = Pattern.compile("\\d%");
  private static final Pattern PERCENT = Pattern.compile("(?<=\\d) (?:%|per ?cent\\b)");
  private static final Pattern A_BEFORE_VOWEL =
      Pattern.compile("(?:^A|(?<= )a)(?= ((?!about|after|until|under\\b|unless)[aeiou][a-z]{4,}))");
  private static final Pattern ABBREVIATED =
      Pattern.compile("(?:\\b\\p{L}\\.\\p{L}|\\b(?:etc|Inc|Ltd|Jr|Co|Corp))$");

  /** Days, months and nationalities, which Spanish writes in lower case. */
  private static final Pattern ENGLISH_CAPITAL =
      Pattern.compile(
          ".{3,}(?:days?|uary|ber|ish|ans?|ese|[^n]i)|March|April|May|June|July|August"
              + "|French|Dutch|Greeks?|Swiss|Czechs?|Arab(?:s|ic)?|Basques?|Latin|Muslims?|Catholics?");

  private static final Set<String> NEVER_NAMES =
      WordLists.set(
          """
          The A An And But Or So Because Although Though While When Where Which Who That If In On
          At To For With Without Of From By As It He She We They You This These There Not After
          Before His Her Their Its My Our Your Is Are Was Were
          """);

  private Punctuation() {}

  /** Rewrites a sentence with straight quotes, spaced hyphens and single spaces. */
  static void simplify(AlignedText text, IntPredicate carries) {
    straighten(text);
    text.replaceAll(BACKTICK_APOSTROPHE, match -> "'");
    text.replaceAll(HYPHEN, match -> "-");
    text.replaceAll(DASH_BEFORE_MARK, match -> "");
    text.replaceAll(DASH, match -> " - ");
    text.replaceAll(ELLIPSIS, match -> "...");
    text.replaceAll(INVERTED, match -> carries.test(match.group().charAt(0)) ? match.group() : "");
    tidy(text);
  }

  /** Removes from a model's output what no translation should hold. */
  static void clean(AlignedText target) {
    target.replaceAll(NOISE, match -> "");
    target.replaceAll(WHITE, match -> " ");
    target.replaceAll(
        ENTITY,
        match ->
            switch (match.group(1)) {
              case "amp" -> "&";
              case "quot" -> "\"";
              default -> "'";
            });
    straighten(target);
    tidy(target);
  }

  static void tidy(AlignedText text) {
    text.replaceAll(SPARE_SPACE, match -> "");
    text.replaceAll(SPACE_BEFORE_MARK, match -> "");
  }

  private static void straighten(AlignedText text) {
    text.replaceAll(
        INWARD_QUOTES, match -> '"' + match.group().substring(1, match.group().length() - 1) + '"');
    text.replaceAll(DOUBLE_QUOTE, match -> "\"");
    text.replaceAll(SINGLE_QUOTE, match -> "'");
  }

  /**
   * Gives a translation its source's quotation marks, percent signs, ending and opening case, and
   * mends "a" before a vowel.
   */
  static void match(AlignedText source, AlignedText target) {
    matchEnding(source, target);
    matchQuotes(source, target);
    if (SIGNED_PERCENT.matcher(source).find() && !source.toString().contains("ciento")) {
      target.replaceAll(PERCENT, match -> "%");
    }
    target.replaceAll(
        A_BEFORE_VOWEL,
        match -> {
          boolean mend =
              EnglishWords.takesAn(match.group(1)) && !source.toString().contains(match.group(1));
          return match.group() + (mend ? "n" : "");
        });
    target.replaceAll(MARK_AFTER_QUOTE, match -> match.group().substring(1) + '"');
    target.replaceAll(COMMA_AFTER_QUOTED_MARK, match -> "");
    List<Span> sourceWords = Span.words(source);
    List<Span> words = Span.words(target);
    if (sourceWords.isEmpty() || words.isEmpty()) {
      return;
    }
    char opening = source.charAt(sourceWords.get(0).start());
    Span first = words.get(0);
    String word = first.of(target);
    if (Character.isUpperCase(opening) && word.chars().noneMatch(Character::isUpperCase)) {
      target.replace(first, Character.toUpperCase(word.charAt(0)) + word.substring(1));
    } else if (Character.isLowerCase(opening)
        && (NEVER_NAMES.contains(word)
            || isCommonWord(word, target.origin(first.start()), source))) {
      target.replace(first, Character.toLowerCase(word.charAt(0)) + word.substring(1));
    }
  }

  /** Whether a word has a capital only because a model opened its output with it. */
  private static boolean isCommonWord(String word, int origin, AlignedText source) {
    return word.matches("\\p{Lu}\\p{Ll}+")
        && !ENGLISH_CAPITAL.matcher(word).matches()
        && IntStream.range(0, source.length())
            .anyMatch(
                i ->
                    source.origin(i) == origin
                        && origin >= 0
                        && Character.isLowerCase(source.charAt(i)));
  }

  private static void matchEnding(AlignedText source, AlignedText target) {
    String wanted = ending(source).of(source).replaceAll("[\" ]", "");
    Span ending = ending(target);
    String found = ending.of(target);
    if (wanted.length() > 1 && wanted.matches("[!?]+\\.")) {
      wanted = wanted.substring(0, wanted.length() - 1);
    }
    if (ending.start() == 0 || found.replace("\"", "").equals(wanted)) {
      return;
    }
    boolean abbreviated = ABBREVIATED.matcher(target).region(0, ending.start()).find();
    String point = abbreviated && found.startsWith(".") && !wanted.startsWith(".") ? "." : "";
    target.replace(ending, point + wanted + (found.contains("\"") ? "\"" : ""));
  }

  private static void matchQuotes(AlignedText source, AlignedText target) {
    List<Span> wanted = Span.matches(QUOTE, source);
    if (wanted.isEmpty() || target.isEmpty()) {
      return;
    }
    if (count(target) < wanted.size() && source.charAt(0) == '"' && target.charAt(0) != '"') {
      target.insert(0, "\"");
    }
    boolean closes = ending(source).of(source).contains("\"");
    if (wanted.size() == 2 && count(target) < 2) {
      supplyPair(source, target, wanted, closes);
    }
    if (count(target) < wanted.size()
        && closes
        && (wanted.size() - count(target)) % 2 == 1
        && !ending(target).of(target).contains("\"")) {
      target.insert(target.length(), "\"");
    }
  }

  /** Puts the missing marks of one quotation around the words that translate it. */
  private static void supplyPair(
      AlignedText source, AlignedText target, List<Span> quotes, boolean closes) {
    int open = quotes.get(0).start();
    if (!opens(source, open)) {
      return;
    }
    Span quoted = new Span(source.origin(open), source.origin(quotes.get(1).start()));
    List<Span> words = Span.words(target);
    Span run = WordRuns.best(target, words, quoted);
    if (run.length() == 0) {
      return;
    }
    int start = words.get(run.start()).start();
    int end = closes ? target.length() : words.get(run.end() - 1).end();
    int present = target.toString().indexOf('"');
    boolean hasOpening = present >= 0 && opens(target, present);
    if (present < 0 || (hasOpening && present < end)) {
      target.insert(end, "\"");
    }
    if (present < 0 || (!hasOpening && present > start)) {
      target.insert(start, "\"");
    }
  }

  private static boolean opens(CharSequence text, int quote) {
    return quote == 0 || " (".indexOf(text.charAt(quote - 1)) >= 0;
  }

  private static long count(CharSequence text) {
    return text.chars().filter(c -> c == '"').count();
  }

  private static Span ending(CharSequence text) {
    Matcher ending = ENDING.matcher(text);
    return new Span(ending.find() ? ending.start() : text.length(), text.length());
  }
}
