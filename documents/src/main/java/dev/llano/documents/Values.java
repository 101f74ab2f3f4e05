package dev.llano.documents;

import static java.util.stream.Collectors.toUnmodifiableSet;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.Currency;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells words for people from numbers, dates, ids and addresses. */
final class Values {
  private static final Splitter TOKENS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();
  private static final Pattern TWO_LETTERS = Pattern.compile("\\p{L}\\p{M}*+\\p{L}");
  private static final Pattern TAG =
      Pattern.compile("</?\\w++(?:\\s*+/|\\s++[\\w:-]++=[^<>]{0,2000}+)?>");

  /** What no word has: a digit, a sign of code, a dot or colon inside, or a hump. */
  private static final Pattern MACHINE =
      Pattern.compile("[\\d_\\\\=$@]|^[#%/`]|[a-z][.:][a-z/]|^[a-z]++[A-Z]|^\\{++\\w++\\}++$");

  /** Words all the same: "Precio:12", "Total($)", "Sr./Sra.", "niñ@s". */
  private static final Pattern TIGHT =
      Pattern.compile("\\p{Lu}\\p{Ll}++(?:[,(]|:(?!/)|\\./).*|\\p{L}{2,}+@s?\\p{Punct}?");

  /** Machine text when it is the whole value. */
  private static final Pattern LONE =
      Pattern.compile(
          "(?i:true|false|null|nan|none|undefined)|[a-z]{2}-[A-Z]{2}|[a-z]++(?:-[a-z]++)++"
              + "|[A-Z]++(?:-[A-Z]++)++|(?:application|audio|font|image|text|video)/\\S++");

  private static final Pattern CLOCK =
      Pattern.compile("(?i)(?<=\\d)\\h?(?:[ap]\\.?\\h?m\\.?|hr?s?\\.?|utc|gmt|cet)(?!\\p{L})");
  private static final Set<String> CURRENCIES =
      Currency.getAvailableCurrencies().stream()
          .map(Currency::getCurrencyCode)
          .collect(toUnmodifiableSet());

  private static final Pattern ID_KEY =
      Pattern.compile(
          "(?i:(?:.*[-_.])?(?:ids?|key|slug|type|kind|code|class|classname|icon|ref|href|url|path"
              + "|route|lang|locale|clave|tipo|c[oó]digo|icono|ruta))|.*[a-z](?:Ids?|Key|Type)");
  private static final Pattern ID = Pattern.compile("[a-z/]++|[A-Z]++");

  private Values() {}

  /** Whether a text has a word to translate. */
  static boolean isProse(String text) {
    if (LONE.matcher(text.strip()).matches()) {
      return false;
    }
    String words = CLOCK.matcher(TAG.matcher(text).replaceAll(" ")).replaceAll("");
    return TOKENS.splitToStream(words).anyMatch(Values::isWord);
  }

  /**
   * Whether a value is words for people. Under a key such as "id" or "type", a bare word is not.
   */
  static boolean isProse(String key, String value) {
    return isProse(value) && !(ID.matcher(value).matches() && ID_KEY.matcher(key).matches());
  }

  private static boolean isWord(String token) {
    return TWO_LETTERS.matcher(token).find()
        && (!MACHINE.matcher(token).find() || TIGHT.matcher(token).matches())
        && !CURRENCIES.contains(token);
  }
}
