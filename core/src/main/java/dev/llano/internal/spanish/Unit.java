package dev.llano.internal.spanish;

import java.util.regex.Pattern;

/** A magnitude or a unit, with its names and symbols in Spanish and in English. */
enum Unit {
  BILLION(Kind.SCALE, "billion", "mil millones|millardos?|billions?|bn", "mil(?:es)? .*millones"),
  TRILLION(Kind.SCALE, "trillion", "bill[óo]n|billones|trillions?", "billonari\\p{L}+"),
  QUINTILLION(Kind.SCALE, "quintillion", "trill[óo]n|trillones|quintillions?|quadrillions?"),
  MILLION(
      Kind.SCALE,
      "million",
      "mill[óo]n|millones|millions?",
      "\\p{L}*millon\\p{L}+|mill|md[pde]|(?-i:MM?)"),
  THOUSAND(
      Kind.SCALE, "thousand", "mil|thousands?", "miles|millar(?:es)?|mil[eé][ns]\\p{L}+|k|lucas?"),
  HUNDRED(
      Kind.SCALE,
      "hundred",
      "cientos|hundreds?",
      "cien|\\p{L}*(?:cient|quinient)[oa]s?|cent[eé][ns]\\p{L}+|siglos?"),

  PERCENT(Kind.MEASURE, "percent", "%|por ?cien(?:to)?|per ?cent", "porcent\\p{L}+"),
  DOLLAR(
      Kind.MEASURE,
      "dollars",
      "d[óo]lar(?:es)?|dollars?|USD|US ?\\$|U\\$S|dl?ls|\\$(?! ?\\d)",
      "mdd"),
  EURO(Kind.MEASURE, "euros", "euros?|EUR|€", "mde|pavos"),
  PESO(Kind.MEASURE, "pesos", "pesos?|MXN|ARS|COP|CLP", "mdp|[vb]aros|lucas?|mangos"),
  POUND(Kind.MEASURE, "pounds", "libras?|pounds?|lbs?|GBP|£"),
  MICROGRAM(Kind.MEASURE, "mcg", "mcg|[µμu]g|microgram(?:o|me)?s?"),
  MILLIGRAM(Kind.MEASURE, "mg", "mgs?|mill?igram(?:o|me)?s?"),
  KILOGRAM(Kind.MEASURE, "kg", "kgs?|kilos?|kilogram(?:o|me)?s?", "k"),
  GRAM(Kind.MEASURE, "g", "g|grs?|gram(?:o|me)?s?"),
  TON(Kind.MEASURE, "tons", "toneladas?|tons?|tonnes?", "tn?"),
  OUNCE(Kind.MEASURE, "ounces", "onzas?|ounces?|oz"),
  MILLILITER(Kind.MEASURE, "ml", "ml|mill?ilit(?:ro|er|re)s?", "cc"),
  LITER(Kind.MEASURE, "liters", "l|lts?|lit(?:ro|er|re)s?"),
  GALLON(Kind.MEASURE, "gallons", "gal[óo]n|galones|gallons?|gal"),
  MILLIMETER(Kind.MEASURE, "mm", "(?-i:mm)|mill?[íi]met(?:ro|er|re)s?"),
  CENTIMETER(Kind.MEASURE, "cm", "cms?|cent[íi]met(?:ro|er|re)s?"),
  KILOMETER(Kind.MEASURE, "km", "kms?|kph|kil[óo]met(?:ro|er|re)s?"),
  METER(Kind.MEASURE, "meters", "(?-i:m)|mts?|met(?:ro|er|re)s?", "msnm"),
  MILE(Kind.MEASURE, "miles", "millas?|miles?(?! de )|mph"),
  FOOT(Kind.MEASURE, "feet", "pies?|foot|feet|ft"),
  INCH(Kind.MEASURE, "inches", "pulgadas?|inch(?:es)?", "pulg"),
  HECTARE(Kind.MEASURE, "hectares", "hect[áa]reas?|hectares?", "has?"),
  ACRE(Kind.MEASURE, "acres", "acres?"),
  CELSIUS(Kind.MEASURE, "°C", "[°º] ?C|(?:grados |degrees )?(?:cent[íi]grad[oe]s?|celsius)"),
  FAHRENHEIT(Kind.MEASURE, "°F", "[°º] ?F|(?:grados |degrees )?fahrenheit"),

  // English may leave these out, as in "she is 5".
  MINUTE(Kind.TIME, "minutes", "minut[oe]s?|mins?"),
  HOUR(Kind.TIME, "hours", "horas?|hours?|hr?s?", "horari[oa]s?"),
  DAY(Kind.TIME, "days", "d[íi]as?|days?", "jornadas?|diari[oa]s?|d"),
  WEEK(Kind.TIME, "weeks", "semanas?|weeks?", "sem|semanal(?:es)?"),
  MONTH(Kind.TIME, "months", "mes(?:es)?|months?", "mensual\\p{L}*|mesecitos"),
  YEAR(
      Kind.TIME,
      "years",
      "a[ñn]os?|years?",
      "añitos?|edad(?:es)?|cumpl\\p{L}+|anual\\p{L}*|(?:de|los) \\d\\d?");

  /** What a unit does to a figure. */
  enum Kind {
    SCALE,
    MEASURE,
    TIME
  }

  final Kind kind;
  final String english;

  /** Its names, as whole words. */
  final Pattern names;

  /** Its names, and whatever else in a source may be translated by one. */
  final Pattern grounds;

  Unit(Kind kind, String english, String names) {
    this(kind, english, names, names);
  }

  Unit(Kind kind, String english, String names, String related) {
    this.kind = kind;
    this.english = english;
    this.names = whole(names);
    this.grounds = whole(names + "|" + related);
  }

  private static Pattern whole(String words) {
    return Pattern.compile("(?iu)(?:(?<!\\p{L})|(?!\\p{L}))(?:" + words + ")(?!\\p{L})");
  }
}
