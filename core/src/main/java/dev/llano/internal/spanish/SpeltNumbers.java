package dev.llano.internal.spanish;

import dev.llano.internal.text.Word;
import dev.llano.internal.text.WordLists;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Finds the numbers that a Spanish sentence has in words, which English may write in figures. */
final class SpeltNumbers {
  /** Without accents, and without a final -o, -a, -os or -as. */
  private static final Map<String, String> VALUES =
      WordLists.pairs(
          """
          cer:0 un:1 dos:2 tres:3 cuatr:4 cinc:5 seis:6 siete:7 och:8 nueve:9 diez:10 once:11 doce:12
          trece:13 catorce:14 quince:15 dieciseis:16 diecisiete:17 diecioch:18 diecinueve:19
          veinte:20 veintiun:21 veintidos:22 veintitres:23 veinticuatr:24 veinticinc:25
          veintiseis:26 veintisiete:27 veintioch:28 veintinueve:29 treint:30 cuarent:40 cincuent:50
          sesent:60 setent:70 ochent:80 novent:90 cien:100 cient:100 doscient:200 trescient:300
          cuatrocient:400 quinient:500 seiscient:600 setecient:700 ochocient:800 novecient:900
          primer:1 segund:2 tercer:3 cuart:4 quint:5 sext:6 septim:7 octav:8 noven:9 decim:10
          undecim:11 duodecim:12 decimotercer:13 decimocuart:14 decimoquint:15 decimosext:16
          decimoseptim:17 decimoctav:18 decimonoven:19 vigesim:20 trigesim:30 cuadragesim:40
          quincuagesim:50 centesim:100 par:2 terci:3 decen:10 decad:10 docen:12 quincen:15 veinten:20
          treinten:30 centenar:100 centenari:100 bicentenari:200 sigl:100 mediodi:12 medianoche:12
          mitad:50
          """);

  private static final Map<String, String> SCALES =
      WordLists.pairs("mil:1e3 millar:1e3 millon:1e6 millones:1e6 billon:1e12 billones:1e12");

  /** The magnitude of a figure is no number of its own. */
  private static final String AFTER_FIGURE = "(?i)\\d(?: (?:mil|[mb]illon(?:es)?)\\b){0,2}";

  private final Set<String> values = new HashSet<>();
  private double total;
  private double group;
  private double lastScale = 1;

  /** Reads a sentence. Each part of a number counts too: "dos millones" may be "2 million". */
  SpeltNumbers(String sentence) {
    for (String word :
        Word.unaccented(sentence)
            .replaceAll(AFTER_FIGURE, ",")
            .split("[^\\p{L},]++|(?=,)|(?<=,)", -1)) {
      if (word.matches("[IVXLC]+")) {
        add(roman(word));
      }
      read(word.toLowerCase(Locale.ROOT));
    }
  }

  /** Whether the sentence spells an English figure, or each part of a time or a fraction. */
  boolean has(String figure) {
    for (String part : figure.replace(",", "").split("[:/]", -1)) {
      boolean spelt = values.contains(part.replaceFirst("^0(?=\\d$)", ""));
      if (!spelt && !(part.equals("00") && figure.contains(":"))) {
        return false;
      }
    }
    return true;
  }

  private void read(String word) {
    String value = VALUES.getOrDefault(word, VALUES.get(word.replaceFirst("[oa]s?$", "")));
    String scale = SCALES.get(word);
    if (value != null) {
      double number = Double.parseDouble(value);
      add(number);
      group += number;
      if (word.startsWith("cuarto")) {
        add(15, 45, 1);
      } else if (number >= 20 && number <= 90 && number % 10 == 0) {
        add(1900 + number); // "Los años ochenta".
      }
    } else if (scale != null) {
      double factor = Double.parseDouble(scale);
      double count = group == 0 && (total == 0 || factor < lastScale) ? 1 : group;
      total = factor > lastScale ? (total + count) * factor : total + count * factor;
      add(count);
      lastScale = factor;
      group = 0;
    } else if (word.matches("medi[oa]")) {
      add(30, 1, 2, total / lastScale + 0.5);
      group += lastScale / 2;
    } else if (word.equals("y")) {
      return;
    } else {
      total = 0;
      group = 0;
      lastScale = 1;
      return;
    }
    add(total + group);
  }

  private void add(double... numbers) {
    for (double number : numbers) {
      if (Double.isFinite(number)) {
        values.add(BigDecimal.valueOf(number).stripTrailingZeros().toPlainString());
      }
    }
  }

  private static int roman(String numeral) {
    int[] worth = {1, 5, 10, 50, 100};
    int sum = 0;
    int greatest = 0;
    for (int i = numeral.length() - 1; i >= 0; i--) {
      int value = worth["IVXLC".indexOf(numeral.charAt(i))];
      sum += value < greatest ? -value : value;
      greatest = Math.max(greatest, value);
    }
    return sum;
  }
}
