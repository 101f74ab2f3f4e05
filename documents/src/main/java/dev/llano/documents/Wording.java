package dev.llano.documents;

import dev.llano.Format;
import dev.llano.documents.Piece.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.parser.Tag;

/**
 * A unit as the translator is given it.
 *
 * @param reader turns the translation into pieces; empty if its markup is not the unit's
 */
record Wording(Format format, String text, Function<String, Optional<List<Piece>>> reader) {
  private static final Pattern CHOICE =
      Pattern.compile("\\{\\s*+[^\\s{},]++\\s*+,\\s*+(?:plural|select|selectordinal)\\s*+,");
  private static final Pattern HAS_TAGS = Pattern.compile("</[A-Za-z0-9][\\w-]*+>|<br\\s*+/?>");
  private static final Pattern END_TAG = Pattern.compile("</(\\w{1,60}+)>");
  private static final Pattern TAG = Pattern.compile("<(/?)(\\w{1,60}+)(?=[\\s>])");
  private static final String CUSTOM = "llano-tag-";
  private static final Pattern STAND_IN = Pattern.compile("\\{llano_(\\d{1,9})\\}");

  static Wording of(Unit unit) {
    List<Piece> pieces = unit.pieces();
    String text = unit.text();
    if (unit.flow() == null && CHOICE.matcher(text).find()) {
      return message(pieces);
    }
    if (unit.flow() != null || pieces.stream().anyMatch(piece -> piece.kind() != Kind.TEXT)) {
      return new Wording(
          Format.HTML, InlineHtml.write(pieces), html -> InlineHtml.read(html, pieces));
    }
    return HAS_TAGS.matcher(text).find()
        ? new Wording(Format.HTML, asHtml(text), html -> plain(html.replace(CUSTOM, "")))
        : new Wording(Format.TEXT, text, Wording::plain);
  }

  /** Returns a sentence of the source as plain text. */
  static String spanish(Format format, String sentence) {
    return format == Format.HTML ? Jsoup.parse(sentence).text() : withoutStandIns(sentence);
  }

  /** Returns a translated sentence, in which untranslated markup is spelt out, as plain text. */
  static String english(String sentence) {
    return InlineHtml.WORD
        .matcher(withoutStandIns(sentence))
        .replaceAll(word -> Matcher.quoteReplacement(InlineHtml.unescape(word.group(1))));
  }

  private static String withoutStandIns(String text) {
    return STAND_IN.matcher(text).replaceAll("[…]");
  }

  private static Optional<List<Piece>> plain(String text) {
    return Optional.of(List.of(Piece.text(text)));
  }

  /** A framework's tags, such as {@code <1>} and {@code <link>}, become custom elements. */
  private static String asHtml(String text) {
    List<String> own =
        END_TAG
            .matcher(text)
            .results()
            .map(tag -> tag.group(1))
            .filter(name -> name.equals("link") || !Tag.isKnownTag(name))
            .toList();
    return TAG.matcher(text)
        .replaceAll(tag -> own.contains(tag.group(2)) ? "<$1" + CUSTOM + "$2" : "$0");
  }

  /** ICU messages are read only in plain text, so there markup travels as arguments. */
  private static Wording message(List<Piece> pieces) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < pieces.size(); i++) {
      text.append(pieces.get(i).kind() == Kind.TEXT ? pieces.get(i).text() : "{llano_" + i + "}");
    }
    return new Wording(Format.TEXT, text.toString(), english -> readMessage(english, pieces));
  }

  private static Optional<List<Piece>> readMessage(String english, List<Piece> source) {
    List<Piece> pieces = new ArrayList<>();
    int done = 0;
    int depth = 0;
    for (Matcher found = STAND_IN.matcher(english); found.find(); done = found.end()) {
      int index = Integer.parseInt(found.group(1));
      if (index >= source.size()) {
        return Optional.empty();
      }
      Piece piece = source.get(index);
      depth += piece.kind() == Kind.OPEN ? 1 : piece.kind() == Kind.CLOSE ? -1 : 0;
      if (depth < 0) {
        return Optional.empty();
      }
      pieces.add(Piece.text(english.substring(done, found.start())));
      pieces.add(piece);
    }
    pieces.add(Piece.text(english.substring(done)));
    return source.stream().allMatch(piece -> piece.kind() == Kind.TEXT || pieces.contains(piece))
        ? Optional.of(pieces)
        : Optional.empty();
  }
}
