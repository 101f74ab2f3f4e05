package dev.llano.internal.assist;

import dev.llano.internal.text.WordLists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Translates dates in words by rule. A model writes "el dos de mayo" as "May two". */
final class SpeltDates {
  private static final Map<String, String> MONTHS =
      WordLists.pairs(
          """
          enero:January febrero:February marzo:March abril:April mayo:May junio:June julio:July
          agosto:August septiembre:September setiembre:September octubre:October
          noviembre:November diciembre:December
          """);
  private static final Map<String, String> IRREGULAR =
      WordLists.pairs(
          """
          one:first two:second three:third five:fifth eight:eighth nine:ninth twelve:twelfth
          twenty:twentieth thirty:thirtieth
          """);

  private static final String DAY =
      "treinta y uno|treinta|veinti(?:uno|dós|trés|cuatro|cinco|séis|siete|ocho|nueve)|veinte"
          + "|dieci(?:séis|siete|ocho|nueve)|primero|uno|dos|tres|cuatro|cinco|seis|siete|ocho"
          + "|nueve|diez|once|doce|trece|catorce|quince";

  /** A capital makes a feast or a street of it: "Cinco de Mayo". */
  private static final Pattern DATE =
      Pattern.compile(
          "\\b(?:(?<=[Dd]el )(?<from>%s) al )?(?<day>%s) de (?<month>%s)\\b"
              .formatted(DAY, DAY, String.join("|", MONTHS.keySet())),
          Pattern.UNICODE_CHARACTER_CLASS);

  private SpeltDates() {}

  static List<Rewrite> in(String sentence) {
    List<Rewrite> rewrites = new ArrayList<>();
    for (Matcher found = DATE.matcher(sentence); found.find(); ) {
      String from = found.group("from") == null ? "" : ordinal(found.group("from")) + " to ";
      String english = MONTHS.get(found.group("month")) + " " + from + ordinal(found.group("day"));
      rewrites.add(new Rewrite(found.start(), found.end(), english, true, Mark.INSTEAD));
    }
    return rewrites;
  }

  private static String ordinal(String day) {
    String cardinal =
        switch (day) {
          case "primero" -> "one";
          case "treinta y uno" -> "thirty-one";
          default -> NumberWords.english(day);
        };
    int units = cardinal.indexOf('-') + 1;
    String last = cardinal.substring(units);
    return cardinal.substring(0, units) + IRREGULAR.getOrDefault(last, last + "th");
  }
}
