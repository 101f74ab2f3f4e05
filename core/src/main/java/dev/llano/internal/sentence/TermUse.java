package dev.llano.internal.sentence;

import com.google.common.collect.Lists;
import dev.llano.internal.english.Glosses;
import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Span;
import dev.llano.internal.text.Term;
import dev.llano.internal.text.Word;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A hard term in a translated sentence, where a gloss could follow it.
 *
 * @param term the term as it is listed
 * @param at where the gloss goes
 * @param gloss empty if the sentence explains the term itself
 */
public record TermUse(String term, int at, String gloss) {
  /** The patterns for what precedes a term see this many characters. */
  private static final int LOOK_BACK = 60;

  private static final String OPENING = "(?:^|[.?!:…]\\W*? |[\"“(])[^\\p{L}\\p{N},;]*";
  private static final Pattern OPENS = Pattern.compile(OPENING + "$");
  private static final Pattern SUBJECT = Pattern.compile(OPENING + "(?:An? )?$");
  private static final Pattern NAME_BEFORE =
      Pattern.compile("[\\p{L},] \\p{Lu}\\p{L}+ (?:of |for )?$");
  private static final Pattern NAME_AFTER = Pattern.compile(" (?:of |for )?\\p{Lu}\\p{L}");

  private static final Pattern POSSESSIVE = Pattern.compile("['’] \\p{L}");

  /** The kind of a disease, as in "hepatitis B" and "diabetes type 2". */
  private static final Pattern KIND =
      Pattern.compile(" (?:[A-H]|type (?:\\d|I{1,3}))(?![\\p{L}\\p{N}-])");

  private static final Pattern NAMED =
      Pattern.compile("(?i)\\b(?:known as|termed|(?:is|are|also|,) ?called) (?:an? )?[\"“]?$");
  private static final Pattern DEFINED =
      Pattern.compile(
          " \\((?!see )(?=[^()]*\\p{Ll}{3})[^()\\d]+\\)"
              + "|,? (?:which )?(?:means|refers to|is defined as|is when)\\b"
              + "|,? ?[(—–]? ?(?:that is,|i\\.e\\.|in other words)");
  private static final Pattern DESCRIBED =
      Pattern.compile(" (?:is an?|are) (?:[\\p{L}-]+ ){1,4}(?:that|who|in which|where)\\b");

  /**
   * Finds the uses in a translation, but for those in copied text, in names and in the English that
   * a glossary fixed.
   */
  public static List<TermUse> find(
      AlignedText translation, Glosses glosses, String source, Terms glossary) {
    List<Glosses.Match> matches = glosses.find(translation);
    if (matches.isEmpty()) {
      return List.of();
    }
    String text = translation.toString();
    BitSet fixed = fixed(translation, source, glossary);
    List<TermUse> uses = new ArrayList<>();
    for (Glosses.Match match : matches) {
      Span span = match.span();
      Glosses.Entry entry = match.entry();
      String before = text.substring(Math.max(0, span.start() - LOOK_BACK), span.start());
      int end = end(text, span, before);
      String after = text.substring(end);
      if (!entry.gloss().isEmpty()
          && fixed.get(span.start(), span.end()).isEmpty()
          && !POSSESSIVE.matcher(after).lookingAt()
          && !isName(before, span.of(text), after, entry.term())) {
        boolean explained =
            isExplained(before, after)
                || has(text.substring(0, span.start()), entry.gloss())
                || has(after, entry.gloss());
        uses.add(new TermUse(entry.term(), end, explained ? "" : entry.gloss()));
      }
    }
    return uses;
  }

  /** Returns a translation with the glosses of some of its uses, which are in order. */
  public static AlignedText explain(AlignedText translation, List<TermUse> uses) {
    if (uses.isEmpty()) {
      return translation;
    }
    AlignedText text = new AlignedText();
    text.append(translation, 0);
    for (TermUse use : Lists.reverse(uses)) {
      if (!use.gloss.isEmpty()) {
        text.replace(use.at, use.at, " (" + use.gloss + ")", AlignedText.ASIDE);
      }
    }
    return text;
  }

  private static BitSet fixed(AlignedText translation, String source, Terms glossary) {
    BitSet fixed = new BitSet();
    IntStream.range(0, translation.length()).filter(translation::isCopy).forEach(fixed::set);
    for (Term term : glossary.find(source)) {
      Span.matches(Pattern.compile("(?iu)" + Pattern.quote(term.english())), translation)
          .forEach(span -> fixed.set(span.start(), span.end()));
    }
    return fixed;
  }

  /** A gloss follows the term's kind, and the quotation marks around it. */
  private static int end(String text, Span span, String before) {
    Matcher kind = KIND.matcher(text).region(span.end(), text.length());
    int end = kind.lookingAt() ? kind.end() : span.end();
    int quote = before.isEmpty() ? -1 : "\"“'‘«".indexOf(before.charAt(before.length() - 1));
    return quote >= 0 && end < text.length() && text.charAt(end) == "\"”'’»".charAt(quote)
        ? end + 1
        : end;
  }

  /** A capital makes a name, unless the term's place or its own spelling accounts for it. */
  private static boolean isName(String before, String found, String after, String listed) {
    if (!Character.isUpperCase(found.charAt(0))) {
      return false;
    }
    boolean accounted =
        OPENS.matcher(before).find()
            || found.startsWith(listed)
            || found.equals(found.toUpperCase(Locale.ROOT));
    return !accounted
        || NAME_BEFORE.matcher(before).find()
        || NAME_AFTER.matcher(after).lookingAt();
  }

  private static boolean isExplained(String before, String after) {
    return (before.endsWith(" (") && after.startsWith(")"))
        || NAMED.matcher(before).find()
        || DEFINED.matcher(after).lookingAt()
        || (SUBJECT.matcher(before).find() && DESCRIBED.matcher(after).lookingAt());
  }

  /** Whether a text has the words of a gloss, with or without its article. */
  private static boolean has(String text, String gloss) {
    List<String> words = Word.forms(gloss.replaceFirst("^(?:an?|the) ", ""));
    return !words.isEmpty() && Collections.indexOfSubList(Word.forms(text), words) >= 0;
  }
}
