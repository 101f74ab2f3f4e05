package dev.llano.internal.spanish;

import com.google.common.base.Splitter;
import dev.llano.internal.lexicon.Evidence;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The Spanish of fractions, frequencies, weekdays and absence, which a translation must not lose.
 */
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
              lunes = mon|mondays?|weekdays?
              martes = tues?|tuesdays?
              mi[ée]rcoles = wed|wednesdays?
              jueves = thu\\w*
              viernes = fri|fridays?|weekdays?
              s[áa]bados? = sat|saturdays?|weekends?|sabbath
              (?-i:domingos?) = sun|sundays?|weekends?
              sin(?! (embargo|duda|falta|más|otro)) = without|no|not|non\\w*|never|nothing|\\w+n't|un(?!der|til|i[tv])\\w+|in\\w+(ble|ate|ent|ive|ite|ly)|\\w+less\\w*|free|out|lost|lack\\w*|off|broke|over-the-counter
              """)
          .map(line -> Splitter.on(" = ").splitToList(line))
          .collect(Collectors.toMap(sides -> words(sides.get(0)), sides -> words(sides.get(1))));

  private Measures() {}

  /** Returns the parts of a sentence that measure. */
  public static List<Evidence.Measure> in(String sentence) {
    List<Evidence.Measure> measures = new ArrayList<>();
    COUNTERPARTS.forEach(
        (spanish, english) ->
            spanish
                .matcher(sentence)
                .results()
                .forEach(
                    found -> measures.add(new Evidence.Measure(found.group().strip(), english))));
    return measures;
  }

  private static Pattern words(String alternatives) {
    return Pattern.compile(
        "\\b(?:" + alternatives + ")\\b",
        Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS);
  }
}
