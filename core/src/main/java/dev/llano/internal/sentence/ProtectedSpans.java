package dev.llano.internal.sentence;

import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the parts of a text that must come through translation character for character. */
final class ProtectedSpans {
  /** A run of pictographs, with their joiners, skin tones, variation selectors and tags. */
  static final String EMOJI =
      "(?:[0-9#*]\\uFE0F?\\u20E3|[\\x{1F000}-\\x{1FAFF}\\u2600-\\u27BF\\u2B00-\\u2BFF"
          + "\\u231A\\u231B\\u23E9-\\u23FA]|[\\p{So}\\p{Sm}‼⁉ℹ]\\uFE0F)"
          + "[\\x{1F000}-\\x{1FAFF}\\u2600-\\u27BF\\u2B00-\\u2BFF\\uFE0E\\uFE0F\\u200D"
          + "\\x{E0020}-\\x{E007F}]*+";

  private static final String START = "(?<![\\p{L}\\p{N}_@./\\\\%+-])";
  private static final String LINK_BODY = "[^\\s<>\"“”«»\\uFFFC]++";

  /** Addresses and paths; the punctuation at their end belongs to the sentence. */
  private static final Pattern LINK =
      Pattern.compile(
          String.join(
              "|",
              "(?<![A-Za-z])(?i:[a-z]{2,10}://|www\\.|mailto:)" + LINK_BODY,
              START + "[\\p{L}\\p{N}._%+'-]{1,64}+@[\\p{L}\\p{N}][\\p{L}\\p{N}.-]*+",
              START + "(?:[A-Za-z]:\\\\|\\\\\\\\|~/|\\.{1,2}/|/(?=[\\w.-]{1,80}/))" + LINK_BODY,
              START
                  + "[\\p{L}\\p{N}_-]{1,80}+(?:[./][\\w-]{1,80}){0,8}\\.(?:com|org|net|edu|gov|gob"
                  + "|info|io|eu|es|mx|ar|co|cl|pe|uy|uk|pdf|txt|docx?|xlsx?|pptx?|csv|json|xml"
                  + "|ya?ml|toml|ini|cfg|conf|log|sql|jar|gz|php|html?|css|js|ts|java|py|sh|md|png|jpe?g|gif|svg|zip|exe|mp[34])"
                  + "(?![\\p{L}\\p{N}])(?:[/?]"
                  + LINK_BODY
                  + ")?"));

  /** The letters and marks that only a phonetic transcription has. */
  private static final String PHONETIC = "[\\u0250-\\u02FF\\u032A-\\u0361βθχðŋ]";

  private static final Pattern CODE =
      Pattern.compile(
          String.join(
              "|",
              "[$#%]?\\{(?:[^{}]{1,200}+|\\{(?:[^{}]{1,200}+|\\{[^{}]{0,200}+\\}){0,9}+\\}){0,19}+\\}",
              "(?<!\\d)%(?:\\d{1,2}\\$|\\(\\w{1,60}\\))?[-+0#,]?\\d{0,3}(?:\\.\\d{1,2})?l{0,2}"
                  + "[sdifuxXeEgc@](?!\\p{L})",
              "%[A-Za-z_]\\w{1,60}%|(?<!\\d)%\\d{1,2}(?![\\d.,]?\\d)|\\$[A-Za-z_]\\w{1,60}",
              "(?<!\\p{L})`[^`]{1,200}`|&(?:[A-Za-z]{2,10}|#x?\\p{XDigit}{1,6});",
              "(?<![\\p{L}\\p{N}])[@#]\\p{L}[\\p{L}\\p{N}_]*+",
              "(?<![\\p{L}\\p{N}_])(?=_{0,2}[\\p{L}\\p{N}]{1,60}+_[\\p{L}\\p{N}])[\\p{L}\\p{N}_]++",
              "(?<![^ (]):[a-z][a-z0-9_]{2,40}+:?|(?<![\\p{L}\\p{N}_.])[A-Za-z_][\\w.]{0,80}+\\(\\)",
              "(?<![^ ])--[a-z][a-z0-9-]++(?![^ .,;=])",
              "(?<![\\p{L}\\p{N}+/=])[\\p{L}\\p{N}+/=]{60,}+",
              "(?<![\\p{L}\\p{N}])/(?! )(?=[^/]{0,80}" + PHONETIC + ")[^/]{1,80}+(?<! )/",
              "\\[(?=[^\\[\\]]{0,80}" + PHONETIC + ")[^\\[\\]]{1,80}+\\]",
              "\\uFFFC"));

  /**
   * What is no word of the sentence: emoji, emoticons, bullets, stray tags, escapes, rules of
   * signs.
   */
  private static final Pattern ORNAMENT =
      Pattern.compile(
          String.join(
              "|",
              EMOJI,
              "(?<![^ ])(?:[:;]-?[()DPp]{1,3}|<3|\\^_?\\^)(?![^ .,!])",
              "</?[A-Za-z][^<>]{0,300}>|\\\\[nrt]|\\[\\d{1,3}\\](?<=[^ ]\\[\\d{1,3}\\])",
              "\\e\\[[\\d;]{0,20}m|^&(?=\\p{L})|[\\p{Cc}\\p{Cf}\\p{Co}™®©•‣\\u25A0-\\u25FF]++|[-_=*~#.·]{4,}+"));

  private static final Pattern PLAIN_WORD =
      Pattern.compile("(?<![^ ])[\\p{L}\\d]{1,40}+[.,;:!?]? ");

  private static final Pattern TOKEN =
      Pattern.compile("[\\p{L}\\p{M}\\p{N}]++|[^\\p{L}\\p{M}\\p{N} ]");

  /** Characters that the engine folds, or that are rewritten before it sees them. */
  private static final String HANDLED = "áéíóúüñÁÉÍÓÚÜÑ¿¡ºª“”„«»‘’´‹›…–—―‐‑−";

  private ProtectedSpans() {}

  /** Addresses, paths, placeholders and code, which read as words of the sentence. */
  static List<Span> machineText(CharSequence text) {
    BitSet found = new BitSet();
    for (Span link : outsidePlainWords(LINK, text)) {
      found.set(link.start(), linkEnd(text, link.start(), link.end()));
    }
    outsidePlainWords(CODE, text).forEach(span -> found.set(span.start(), span.end()));
    return runs(found);
  }

  /** Tries a costly pattern only where it may start: most of a text is plain words. */
  private static List<Span> outsidePlainWords(Pattern pattern, CharSequence text) {
    List<Span> spans = new ArrayList<>();
    Matcher plain = PLAIN_WORD.matcher(text).useTransparentBounds(true);
    Matcher found = pattern.matcher(text).useTransparentBounds(true);
    for (int at = 0; at < text.length(); ) {
      if (plain.region(at, text.length()).lookingAt()) {
        at = plain.end();
      } else if (found.region(at, text.length()).lookingAt()) {
        spans.add(new Span(at, found.end()));
        at = found.end();
      } else {
        at += Character.charCount(Character.codePointAt(text, at));
      }
    }
    return spans;
  }

  static List<Span> ornaments(String text) {
    return Span.matches(ORNAMENT, text);
  }

  /** The words and signs that hold a character which the model lacks. */
  static List<Span> uncarried(String text, IntPredicate carries) {
    return Span.matches(TOKEN, Punctuation.BACKTICK_APOSTROPHE.matcher(text).replaceAll("'"))
        .stream()
        .filter(
            token ->
                token
                    .of(text)
                    .codePoints()
                    .anyMatch(c -> HANDLED.indexOf(c) < 0 && !carries.test(c)))
        .toList();
  }

  static List<Span> runs(BitSet bits) {
    List<Span> runs = new ArrayList<>();
    for (int start = bits.nextSetBit(0); start >= 0; ) {
      int end = bits.nextClearBit(start);
      runs.add(new Span(start, end));
      start = bits.nextSetBit(end);
    }
    return runs;
  }

  private static int linkEnd(CharSequence text, int start, int end) {
    int unopened = 0;
    for (int i = start; i < end; i++) {
      char c = text.charAt(i);
      unopened += (c == ')' || c == ']' ? 1 : 0) - (c == '(' || c == '[' ? 1 : 0);
    }
    int last = end - 1;
    while (last > start) {
      char c = text.charAt(last);
      if ((c == ')' || c == ']') && unopened > 0) {
        unopened--;
      } else if (".,;:!?'’…".indexOf(c) < 0) {
        break;
      }
      last--;
    }
    return last + 1;
  }
}
