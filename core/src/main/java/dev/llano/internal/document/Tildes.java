package dev.llano.internal.document;

import dev.llano.internal.text.Span;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the words that tildes strike out, in a chat message or in Markdown. */
final class Tildes {
  /** In "de ~5 a ~10" no sign can close, and in "~/notas~" none can open. */
  private static final Pattern PAIR =
      Pattern.compile(
          "(?<![^\\s(\\[\"«“¿¡*_])(~~?)([\\p{L}\\d¿¡$€*_][^~]{0,300}+)(?<!\\s)\\1(?![\\p{L}\\d~])");

  /** Struck words, then their replacement: the same first word, or one that links nothing. */
  private static final Pattern CORRECTED =
      Pattern.compile(
          "(?<=\\p{L} )(~~?)((\\p{L}++)(?: \\p{L}++){0,5})\\1 (?:\\3 |(?!(?:del?|en|al|con|sin|por"
              + "|para|que|pero|como|es|son|era|fue|están?|han?|se|les?|ya|no|el|l[ao]s?|una?|sus?)"
              + "(?!\\p{L}))\\p{L}{2})");

  private Tildes() {}

  /** Reports plain text, in which the tildes are tags around their words. */
  static void read(
      PassageBuilder builder, String document, Span span, Consumer<List<Passage>> insets) {
    int start = span.start();
    for (Matcher pair = PAIR.matcher(document).region(start, span.end()); pair.find(); ) {
      builder.text(start, pair.start());
      start = pair.end();
      Optional<Span> corrected = corrected(document, new Span(pair.start(), span.end()));
      if (corrected.isPresent()) {
        builder.mark(pair.start(), pair.end());
        PassageBuilder aside = new PassageBuilder(document, Syntax.PLAIN);
        aside.text(pair.start(2), pair.end(2));
        insets.accept(aside.finish());
      } else {
        builder.open("~", pair.start(), pair.start(2));
        builder.text(pair.start(2), pair.end(2));
        builder.close("~", pair.end(2), pair.end(), null);
      }
    }
    builder.text(start, span.end());
  }

  /**
   * The struck words that open a range, if others replace them: "el ~lunes~ martes". They are no
   * part of the sentence, and a model that is given both leaves one out.
   */
  static Optional<Span> corrected(String document, Span range) {
    Matcher struck =
        CORRECTED.matcher(document).region(range.start(), range.end()).useTransparentBounds(true);
    return struck.lookingAt()
        ? Optional.of(new Span(struck.start(2), struck.end(2)))
        : Optional.empty();
  }
}
