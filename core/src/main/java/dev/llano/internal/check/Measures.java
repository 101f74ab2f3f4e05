package dev.llano.internal.check;

import com.google.common.base.Splitter;
import dev.llano.internal.lexicon.Evidence;
import dev.llano.internal.lexicon.Expectation;
import dev.llano.internal.text.Word;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the quantities, fractions, frequencies and negations that a translation has lost. */
public final class Measures {
  /** Spanish that measures, and English of which its translation must hold some. */
  private static final Map<Pattern, Pattern> COUNTERPARTS =
      Splitter.on('\n')
          .omitEmptyStrings()
          .splitToStream(
              """
              mitad(es)? = half|halves|halfway|middle|mid\\w*|50|fifty
              (?<!(en|por|el|un|la|del|al|a|edad|clase|oriente|este|ese|otro) )medi[oa](?= (?!de |ambiente|oriente|que |para ))\
               = half|kind of|sort of|somewhat|a (little|bit)|average|mid\\w*|medium|part-time|pretty|rather
              y medi[oa] = half|thirty|30
              (un|tres) cuartos? de (?!ba[ñn]o|hotel) = quarters?|fourths?|fifteen|forty-five|15|45
              tercios? = thirds?
              docenas? = dozens?|twelve
              el (doble|triple) = double\\w*|twice|triple\\w*|times
              (un|una) \\w+ s[íi] y otr[oa] no|\\w+ por medio|\\w+ de por medio|d[íi]as alternos = every other|alternat\\w+|every second|between
              cada(?! (vez|cual|qui[ée]n)) = every\\w*|each|per|a|an|any|out of|in|daily|apiece
              una (sola )?vez al? = once|one time
              veces al? (d[íi]a|la semana|mes|año) = times|twice
              diari[oa]s|diariamente|a diario = daily|days?|newspapers?|diaries|journals
              semanal(es|mente)? = week\\w*
              mensual(es|mente)? = month\\w*
              sin(?! (embargo|duda|falta|más|otro)) = without|no|not|non\\w*|never|nothing|\\w+n't|un\\w+|in\\w+|\\w+less\\w*|free|out|lost|lack\\w*|off|broke|over-the-counter
              """)
          .map(line -> Splitter.on(" = ").splitToList(line))
          .collect(Collectors.toMap(sides -> words(sides.get(0)), sides -> words(sides.get(1))));

  /** The corpus links "no" to "do" at times, but that is no negation. */
  private static final double SURE = 0.3;

  private Measures() {}

  /** Returns the parts of a sentence that measure or negate, and have no counterpart. */
  public static List<String> lost(String sentence, Evidence evidence, String translation) {
    BitSet met = new BitSet();
    for (Word word : Word.in(translation)) {
      // Each word answers for one part, so that "No fume y no beba" needs two negations.
      evidence.matches(Word.plain(word.text())).stream()
          .filter(match -> match.probability() >= SURE)
          .mapToInt(Evidence.Match::index)
          .filter(i -> !met.get(i) && isEssential(evidence, i))
          .findFirst()
          .ifPresent(met::set);
    }
    Stream<String> essential =
        IntStream.range(0, evidence.expectations().size())
            .filter(i -> !met.get(i) && isEssential(evidence, i))
            .mapToObj(evidence.expectations()::get)
            .map(part -> sentence.substring(part.start(), part.end()));
    Stream<String> listed =
        COUNTERPARTS.entrySet().stream()
            .filter(entry -> !entry.getValue().matcher(translation).find())
            .flatMap(entry -> entry.getKey().matcher(sentence).results())
            .map(found -> found.group().strip());
    return Stream.concat(essential, listed)
        .filter(it -> !it.isEmpty())
        .distinct()
        .sorted()
        .toList();
  }

  private static boolean isEssential(Evidence evidence, int index) {
    return evidence.expectations().get(index).kind() == Expectation.Kind.ESSENTIAL;
  }

  private static Pattern words(String alternatives) {
    return Pattern.compile(
        "\\b(?:" + alternatives + ")\\b",
        Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS);
  }
}
