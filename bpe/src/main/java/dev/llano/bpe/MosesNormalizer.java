package dev.llano.bpe;

import java.text.Normalizer;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Punctuation normalising. Each rule names a cue, so most lines meet no regular expression. */
final class MosesNormalizer {
  private static final String NBSP = "\u00a0";
  private static final UnaryOperator<String> SQUEEZE = rule("  ", " {2,}", " ");

  private static final List<UnaryOperator<String>> SPACING =
      List.of(
          swap("\r", ""),
          swap("(", " ("),
          swap(")", ") "),
          SQUEEZE,
          rule(") ", "(?<=\\)) (?=[.!:?;,])", ""),
          swap("( ", "("),
          swap(" )", ")"),
          rule(" %", "(?<=\\d) %", "%"),
          swap(" :", ":"),
          swap(" ;", ";"));

  private static final List<UnaryOperator<String>> MARKS =
      List.of(
          swap("`", "'"),
          swap("''", " \" "),
          anyOf("„“”", '"'),
          anyOf("´‘‚’", '\''),
          anyOf("–", '-'),
          swap("—", " - "),
          swap("''", "\""),
          swap("…", "..."),
          rule("«", "\u00a0«\u00a0|«\u00a0?", "\""),
          rule("»", "\u00a0»\u00a0?|»", "\""),
          rule(NBSP, "\u00a0(?=[%:?!;])", ""),
          rule(NBSP, "(?<=,|nº)\u00a0|\u00a0(?=ºC|cm)", " "),
          SQUEEZE);

  private static final List<UnaryOperator<String>> ENGLISH =
      List.of(rule("\"", "\"([,.]+)", "$1\""), rule(NBSP, "(?<=\\d)\u00a0(?=\\d)", "."));

  private static final List<UnaryOperator<String>> SPANISH_FRENCH_GERMAN =
      List.of(
          swap(",\"", "\","),
          rule(".\"", "(?<!\\.)(\\.++)\"(?=[^<])", "\"$1"),
          rule(NBSP, "(?<=\\d)\u00a0(?=\\d)", ","));

  private static final List<UnaryOperator<String>> OTHERS =
      List.of(rule(NBSP, "(?<=\\d)\u00a0(?=\\d)", "."));

  private MosesNormalizer() {}

  static String normalize(String text, Moses language) {
    String composed = isLatin(text) ? text : Normalizer.normalize(text, Normalizer.Form.NFC);
    String plain = apply(MARKS, apply(SPACING, composed));
    List<UnaryOperator<String>> own =
        switch (language) {
          case ENGLISH -> ENGLISH;
          case SPANISH, FRENCH, GERMAN -> SPANISH_FRENCH_GERMAN;
          case ITALIAN, PORTUGUESE, OTHER -> OTHERS;
        };
    return apply(own, plain).strip();
  }

  /** Whether a text lies wholly below the combining marks, and so is already composed. */
  private static boolean isLatin(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 0x300) {
        return false;
      }
    }
    return true;
  }

  private static String apply(List<UnaryOperator<String>> rules, String text) {
    for (UnaryOperator<String> rule : rules) {
      text = rule.apply(text);
    }
    return text;
  }

  private static UnaryOperator<String> swap(String from, String to) {
    return text -> text.replace(from, to);
  }

  private static UnaryOperator<String> anyOf(String marks, char to) {
    return text -> {
      for (int i = 0; i < marks.length(); i++) {
        text = text.replace(marks.charAt(i), to);
      }
      return text;
    };
  }

  private static UnaryOperator<String> rule(String cue, String regex, String replacement) {
    Pattern pattern = Pattern.compile(regex);
    return text -> text.contains(cue) ? pattern.matcher(text).replaceAll(replacement) : text;
  }
}
