package dev.llano.internal.sentence;

import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Span;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Marks speech as English does: {@code Ven —dijo Ana—, y mira.} gets quotation marks. */
final class Dialogue {
  private static final Pattern OPENING = Pattern.compile("[—―–] ?");
  private static final Pattern NARRATION =
      Pattern.compile(
          "[^—―–\"“«]+?( [—―–])\\p{Ll}[^—―–]*+(?:([—―–])(?:[.,;:]?( )[^—―–]+|[.,;:]?))?");

  private Dialogue() {}

  /** Whether a sentence opens with a dash for speech, and then says who speaks. */
  static boolean isNarrated(String sentence) {
    Matcher opening = OPENING.matcher(sentence);
    return opening.lookingAt() && NARRATION.matcher(sentence.substring(opening.end())).matches();
  }

  /** Rewrites a sentence that {@link #isNarrated}. */
  static void quote(AlignedText text) {
    Matcher opening = OPENING.matcher(text.toString());
    Matcher found = NARRATION.matcher(text.toString());
    if (!opening.lookingAt() || !found.region(opening.end(), text.length()).matches()) {
      return;
    }
    boolean marked = "?!.…,".indexOf(text.charAt(found.start(1) - 1)) >= 0;
    if (found.group(3) != null) {
      text.insert(text.length(), "\"");
      text.insert(found.end(3), "\"");
    }
    if (found.group(2) != null) {
      text.replace(new Span(found.start(2), found.end(2)), "");
    }
    text.replace(new Span(found.start(1), found.end(1)), marked ? "\" " : ",\" ");
    text.replace(new Span(0, opening.end()), "\"");
  }
}
