package dev.llano.internal.assist;

import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.text.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Translates times of day, days of the month and centuries by rule. A model reads "a las nueve y
 * cuarto" word by word, and writes "at nine and four".
 */
final class Times {
  private static final List<String> HOURS =
      List.of("una dos tres cuatro cinco seis siete ocho nueve diez once doce".split(" "));
  private static final Map<String, String> LEADS =
      Map.of(
          "a", "at",
          "sobre", "at about",
          "hacia", "at about",
          "es", "it is",
          "son", "it is",
          "era", "it was",
          "eran", "it was");

  /** A word that follows "y cinco" may be what it counts, as in "a las dos y cinco niños". */
  private static final String NO_NOUN =
      "(?! (?!(?:de|del|en|y|a|o|con|para|por|que|el|la|no|se|me)\\b)\\w)";

  private static final Pattern CLOCK =
      NumberWords.pattern(
          "\\b(?<lead>a|sobre|hacia|es|son|eran?|hasta|desde|para|de|entre|y) las? "
              + ("(?<hour>" + String.join("|", HOURS) + "|[012]?[0-9](?:[:.][0-5][0-9])?)\\b")
              + "(?: (?<tide>y|menos) (?<minutes>media|cuarto|(?:cinco|diez|veinte|veinticinco)"
              + NO_NOUN
              + ")\\b|(?<sharp> en punto\\b))?"
              + "(?: de la (?<part>mañana|madrugada|tarde|noche)\\b)?");
  private static final Pattern TOLD = NumberWords.pattern("¿?(?:es|son|eran?) las? \\w+[.!?]*");
  private static final Pattern AT =
      NumberWords.pattern("a (?:la una|las \\d\\d?)(?:$|[.,;?!](?!\\d)| (?:en|con|para)\\b)");
  private static final Pattern DAY =
      NumberWords.pattern(
          "(?:\\b(?<article>el )|(?<=\\bdel ))día (?<day>[12]?\\d|3[01])\\b(?![.,:]\\d)"
              + "(?! (?!de (?:cada|este) mes|del mes)(?:del?|veces|horas)\\b)");

  private static final Pattern GOVERNING =
      NumberWords.pattern("\\b(?:hasta|desde|para|por|entre|sobre|hacia|en|y|o|hoy es) $");

  private static final Pattern CENTURY =
      Pattern.compile("\\b(?:[Ss]iglo|[Ss]\\.) (X{0,2}(?:IX|IV|V?I{0,3}))\\b(?<=[IVX])");
  private static final List<String> ROMAN_UNITS =
      List.of(" I II III IV V VI VII VIII IX".split(" "));

  private Times() {}

  /** Figures are left out of the rewrites, since the caller claims them as they are. */
  static List<Rewrite> in(String sentence) {
    List<Rewrite> rewrites = new ArrayList<>();
    for (Matcher found = CLOCK.matcher(sentence); found.find(); ) {
      boolean marked = found.end() > found.end("hour");
      // With no more than this, "las tres" may be "the three".
      boolean told = TOLD.matcher(sentence).matches();
      if (marked
          || told
          || AT.matcher(sentence).region(found.start(), sentence.length()).lookingAt()) {
        addClock(found, found.group("sharp") != null || (told && !marked), rewrites);
      }
    }
    for (Matcher found = DAY.matcher(sentence); found.find(); ) {
      rewrites.add(instead(found.start(), found.start("day"), beforeDay(found, sentence)));
      String ending = EnglishWords.ordinalEnding(found.group("day"));
      rewrites.add(new Rewrite(found.end(), found.end(), ending, true));
    }
    for (Matcher found = CENTURY.matcher(sentence); found.find(); ) {
      String units = found.group(1).replaceFirst("^X+", "");
      int tens = found.group(1).length() - units.length();
      String number = Integer.toString(10 * tens + ROMAN_UNITS.indexOf(units));
      String english = number + EnglishWords.ordinalEnding(number) + " century";
      rewrites.add(instead(found.start(), found.end(), english));
    }
    return rewrites;
  }

  private static String beforeDay(Matcher found, String sentence) {
    if (found.group("article") == null) {
      return "";
    }
    boolean governed = GOVERNING.matcher(sentence).region(0, found.start()).find();
    return cased(found, governed ? "the " : "on the ");
  }

  private static void addClock(Matcher found, boolean onTheHour, List<Rewrite> rewrites) {
    String lead = LEADS.getOrDefault(lower(found, "lead"), "");
    int start = lead.isEmpty() ? found.end("lead") + 1 : found.start();
    String hour = lower(found, "hour");
    boolean spelt = Character.isLetter(hour.charAt(0));
    // The model tends to write the hour first, and then has no place for "quarter past".
    boolean fifteen = spelt && found.group().matches("(?i).* y cuarto\\b.*");
    String before = (lead + " " + (fifteen ? "" : minutes(found))).stripLeading();
    before = lead.isEmpty() ? before : cased(found, before);

    int number =
        spelt ? HOURS.indexOf(hour) + 1 : Integer.parseInt(hour.replaceFirst("[:.].*", ""));
    boolean sharp = onTheHour && hour.matches("\\w+");
    String after =
        (fifteen ? " fifteen" : sharp ? " o'clock" : "")
            + partOfDay(lower(found, "part"), number % 12);
    if (spelt) {
      rewrites.add(instead(start, found.end(), before + NumberWords.english(hour) + after));
    } else {
      rewrites.add(instead(start, found.start("hour"), before));
      rewrites.add(instead(found.end("hour"), found.end(), after));
    }
  }

  private static String minutes(Matcher found) {
    String tide = lower(found, "tide").equals("y") ? " past " : " to ";
    return switch (lower(found, "minutes")) {
      case "" -> "";
      case "media" -> "half" + tide;
      case "cuarto" -> "quarter" + tide;
      default -> NumberWords.english(lower(found, "minutes")) + tide;
    };
  }

  private static String cased(Matcher found, String english) {
    return Character.isUpperCase(found.group().charAt(0)) ? Word.capitalise(english) : english;
  }

  private static Rewrite instead(int start, int end, String english) {
    return new Rewrite(start, end, english, true, Mark.INSTEAD);
  }

  private static String partOfDay(String part, int hour) {
    return switch (part) {
      case "" -> "";
      case "tarde" -> hour < 6 ? " in the afternoon" : " in the evening";
      case "noche" -> hour >= 6 && hour < 10 ? " in the evening" : " at night";
      default -> " in the morning";
    };
  }

  private static String lower(Matcher found, String group) {
    return found.group(group) == null ? "" : found.group(group).toLowerCase(Locale.ROOT);
  }
}
