package dev.llano.training.evaluation;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import dev.llano.training.evaluation.Tokens.Token;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The details of a text that a level must keep. They are recognised here, apart from the code that
 * protects them, so that a gap in the protection shows.
 */
enum Detail {
  NAMES,
  NUMBERS,
  UNITS,
  NEGATIONS;

  private static final Set<String> NUMBER_WORDS =
      words(
          "zero two three four five six seven eight nine ten eleven twelve thirteen fourteen"
              + " fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty"
              + " seventy eighty ninety hundred hundreds thousand thousands million millions"
              + " billion billions trillion trillions dozen dozens half twice");
  private static final Set<String> UNIT_WORDS =
      words(
          "% $ € £ ° percent mm cm m km mg g kg ml l lb oz mph kw mw gb mb millimeter millimetre"
              + " centimeter centimetre meter metre kilometer kilometre mile yard foot feet inch"
              + " inches milligram gram kilogram kilo ton tonne pound ounce liter litre milliliter"
              + " millilitre gallon hectare acre degree second minute hour day week month year"
              + " decade century centuries dollar euro cent peso franc crown ruble yen watt volt");
  private static final Set<String> NEGATION_WORDS =
      words("no not never none nobody nothing nowhere neither nor without");

  /** How many of a baseline's details, line by line, another translation also has. */
  Measures.Kept kept(List<String> sources, List<String> baseline, List<String> translations) {
    int kept = 0;
    int total = 0;
    for (int line = 0; line < sources.size(); line++) {
      Multiset<String> wanted = find(Tokens.of(baseline.get(line)), sources.get(line));
      Multiset<String> present = HashMultiset.create();
      Tokens.of(translations.get(line)).forEach(token -> present.add(key(token)));
      kept += Multisets.intersection(wanted, present).size();
      total += wanted.size();
    }
    return new Measures.Kept(kept, total);
  }

  private Multiset<String> find(List<Token> tokens, String source) {
    Set<String> sourceWords = new HashSet<>();
    Tokens.of(source).forEach(token -> sourceWords.add(token.text()));
    Multiset<String> found = HashMultiset.create();
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      String key = key(token);
      boolean counts =
          switch (this) {
            case NAMES ->
                token.isCapitalised()
                    && (!token.opensSentence() || (key.length() > 2 && sourceWords.contains(key)));
            case NUMBERS -> isNumber(token);
            case UNITS ->
                (UNIT_WORDS.contains(key) || UNIT_WORDS.contains(key.replaceFirst("s$", "")))
                    && (!token.isWord() || (i > 0 && isNumber(tokens.get(i - 1))));
            case NEGATIONS -> NEGATION_WORDS.contains(key);
          };
      if (counts) {
        found.add(key);
      }
    }
    return found;
  }

  private String key(Token token) {
    if (this == NAMES) {
      return token.text().replaceFirst("'s$", "");
    }
    String word = token.lower();
    return word.endsWith("n't") || word.equals("cannot") ? "not" : word;
  }

  private static boolean isNumber(Token token) {
    return Character.isDigit(token.text().codePointAt(0)) || NUMBER_WORDS.contains(token.lower());
  }

  private static Set<String> words(String list) {
    return Set.of(list.split(" "));
  }
}
