package dev.llano.internal.assist;

import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.text.Word;
import dev.llano.internal.text.WordLists;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Translates numbers in words by rule, since a model guesses at them. Spanish counts on the long
 * scale: "mil millones" is a billion and "un billón" a trillion.
 */
final class NumberWords {
  private static final Map<String, String> SMALL =
      WordLists.pairs(
          """
          cero:zero un:one uno:one una:one dos:two tres:three cuatro:four cinco:five seis:six
          siete:seven ocho:eight nueve:nine diez:ten once:eleven doce:twelve trece:thirteen
          catorce:fourteen quince:fifteen dieciséis:sixteen diecisiete:seventeen dieciocho:eighteen
          diecinueve:nineteen veinte:twenty veintiún:twenty-one veintiuno:twenty-one
          veintiuna:twenty-one veintidós:twenty-two veintitrés:twenty-three veinticuatro:twenty-four
          veinticinco:twenty-five veintiséis:twenty-six veintisiete:twenty-seven
          veintiocho:twenty-eight veintinueve:twenty-nine treinta:thirty cuarenta:forty
          cincuenta:fifty sesenta:sixty setenta:seventy ochenta:eighty noventa:ninety
          """);
  private static final Map<String, String> HUNDREDS =
      WordLists.pairs(
          """
          doscient:two trescient:three cuatrocient:four quinient:five seiscient:six setecient:seven
          ochocient:eight novecient:nine
          """);
  private static final Map<String, String> SCALES =
      WordLists.pairs(
          """
          mil:thousand millón:million millones:million millardo:billion millardos:billion
          billón:trillion billones:trillion trillón:quintillion trillones:quintillion
          """);

  private static final String UNIT = "(?:un[oa]?|dos|tres|cuatro|cinco|seis|siete|ocho|nueve)";
  private static final String TENS = "(?:treinta|(?:cuar|cincu|ses|set|och|nov)enta)";
  private static final String BELOW_100 =
      "(?:" + TENS + " y " + UNIT + "|" + String.join("|", SMALL.keySet()) + ")\\b";
  private static final String HUNDRED = "(?:" + String.join("|", HUNDREDS.keySet()) + ")[oa]s\\b";
  private static final String BELOW_1000 =
      "(?:(?:ciento|" + HUNDRED + ") " + BELOW_100 + "|cien\\b|" + HUNDRED + "|" + BELOW_100 + ")";
  private static final String LARGE = "(?:(?:m|b|tr)ill(?:ón|ones)|millardos?)\\b";
  private static final String SCALE =
      "(?:mil\\b(?: " + BELOW_1000 + ")?(?: " + LARGE + ")?|" + LARGE + ")";

  /** A whole number, or the scale after digits; then "and a half". */
  private static final Pattern NUMBER =
      pattern(
          "\\b(?:medio "
              + LARGE
              + "|(?:(?:"
              + BELOW_1000
              + " )?"
              + SCALE
              + "(?: "
              + BELOW_1000
              + "(?: "
              + SCALE
              + ")?){0,3}(?: y medio\\b)?)|"
              + BELOW_1000
              + ")");

  private static final Pattern VAGUE =
      pattern("\\b(?:(decenas|cientos|centenares) de )?(miles de |millares de )?([mb])illones$");
  private static final Pattern AFTER_NUMBER = pattern("(?:\\d|\\bvarios|\\bpocos) $");
  private static final Pattern ORDINAL =
      pattern("\\b(\\d++)(\\.?[ºª]|\\.?er\\b)( ?[CF]\\b| \\p{L}{4})?");

  /** English puts these before the number: "los tres primeros" is "the first three". */
  private static final Map<String, String> RANKS =
      WordLists.pairs("primer:first últim:last próxim:next");

  private static final Pattern RANK = pattern(" (primer|últim|próxim)[oa]s\\b(?! ministr)");

  private static final Pattern PERCENT = pattern("\\bpor ciento\\b|(?<=\\d |cien )por cien\\b");

  /** The half of "un litro y medio". That of "un limón y medio vaso" is of the next noun. */
  private static final Pattern AND_A_HALF =
      pattern(
          "\\b(?:(?:\\d++|"
              + BELOW_100
              + ") \\p{L}++|hora|día|semana|mes|año|kilo|litro|metro|taza|vaso|cucharad(?:it)?a) "
              + "(?<half>y medi[oa])(?=$|[.,;:?!)]| (?:de|del|al?|en|con|por|para|cada|y|o|que|más|antes|después)\\b)");

  private NumberWords() {}

  static List<Rewrite> in(String sentence) {
    List<Rewrite> rewrites = new ArrayList<>();
    for (Matcher found = NUMBER.matcher(sentence); found.find(); ) {
      String spanish = found.group().toLowerCase(Locale.ROOT);
      String before = sentence.substring(0, found.start());
      boolean counted = AFTER_NUMBER.matcher(before).find();
      boolean name =
          !found.group().equals(spanish) && before.codePoints().anyMatch(Character::isLetter);
      if (spanish.matches("un[oa]?") || name) {
        continue; // An article, or part of a name such as "Los Tres Reyes".
      }
      Matcher vague = VAGUE.matcher(sentence).region(0, found.end());
      Matcher rank = RANK.matcher(sentence).region(found.end(), sentence.length());
      if (!counted && spanish.matches("[mb]illones") && vague.find()) {
        rewrites.add(rewrite(sentence, vague.start(), vague.end(), vague(vague)));
      } else if (rank.lookingAt()) {
        String english =
            RANKS.get(rank.group(1).toLowerCase(Locale.ROOT)) + " " + exact(spanish, counted);
        rewrites.add(rewrite(sentence, found.start(), rank.end(), english));
      } else {
        rewrites.add(rewrite(sentence, found.start(), found.end(), exact(spanish, counted)));
      }
    }
    for (Matcher found = AND_A_HALF.matcher(sentence); found.find(); ) {
      rewrites.add(rewrite(sentence, found.start("half"), found.end("half"), "and a half"));
    }
    for (Matcher found = PERCENT.matcher(sentence); found.find(); ) {
      rewrites.add(0, rewrite(sentence, found.start(), found.end(), "percent"));
    }
    for (Matcher found = ORDINAL.matcher(sentence); found.find(); ) {
      rewrites.add(new Rewrite(found.start(2), found.end(2), ordinalOrDegree(found), false));
    }
    return rewrites;
  }

  private static String exact(String spanish, boolean counted) {
    List<String> english = new ArrayList<>();
    String[] words =
        spanish.replace(" y medio", "").replace("mil millones", "millardos").split(" ", -1);
    for (int i = 0; i < words.length; i++) {
      String word = words[i];
      if (word.equals("y")) {
        english.add(english.remove(english.size() - 1) + "-" + SMALL.get(words[++i]));
      } else if (word.equals("medio")) {
        english.add("half a");
      } else if (word.startsWith("cien")) {
        english.add("one hundred");
      } else if (SCALES.containsKey(word)) {
        english.add((i == 0 && !counted ? "a " : "") + SCALES.get(word));
      } else {
        String hundreds = HUNDREDS.get(word.substring(0, word.length() - 2));
        english.add(hundreds == null ? english(word) : hundreds + " hundred");
      }
    }
    String joined = String.join(" ", english);
    if (!spanish.endsWith(" y medio")) {
      return joined;
    }
    String whole = joined.startsWith("a ") ? "one" + joined.substring(1) : joined;
    int scale = whole.lastIndexOf(' ') + 1;
    return whole.substring(0, scale) + "and a half " + whole.substring(scale);
  }

  private static String vague(Matcher found) {
    String several =
        found.group(1) == null
            ? ""
            : found.group(1).matches("[dD].*") ? "tens of " : "hundreds of ";
    boolean thousands = found.group(2) != null;
    if (found.group(3).equalsIgnoreCase("m")) {
      return several + (thousands ? "billions" : "millions");
    }
    return several + (thousands ? "thousands of trillions" : "trillions");
  }

  private static String ordinalOrDegree(Matcher found) {
    String next = found.group(3) == null ? "" : found.group(3).strip();
    if (found.group(2).equals("º") && next.length() <= 1) {
      return "°";
    }
    return EnglishWords.ordinalEnding(found.group(1));
  }

  /** The English of a number word below thirty. */
  static String english(String word) {
    return SMALL.getOrDefault(word, word);
  }

  private static Rewrite rewrite(String sentence, int start, int end, String english) {
    boolean capital = Character.isUpperCase(sentence.charAt(start));
    return new Rewrite(start, end, capital ? Word.capitalise(english) : english, true);
  }

  static Pattern pattern(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS);
  }
}
