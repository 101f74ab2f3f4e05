package dev.llano.internal.lexicon;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import java.util.Map;
import java.util.Set;

/** The closed classes of Spanish and English, in lower case. */
public final class WordLists {
  /** English words that need no support from the source. */
  public static final Set<String> ENGLISH_GRAMMAR =
      set(
          """
          a an the this that these those some any each such other another own same all both
          i me my mine you your yours he him his she her hers it its we us our ours they them their
          theirs one ones myself yourself himself herself itself ourselves themselves there here
          who whom whose which what when where how why whether if as than so and or but because while
          of to in on at by for from with about into onto over under up down out off through between
          after before during against among around upon within until since per away back along
          be am is are was were been being have has had having do does did done doing will would
          shall should can could may might must get gets got make makes made let going go
          i'm i've i'll i'd you're you've you'll you'd he'll he'd she'll she'd it'll we're we've
          we'll we'd they're they've they'll they'd more most very too also just only even then
          s t people thing things way
          """);

  /** English words that negate. */
  public static final Set<String> ENGLISH_NEGATIONS =
      set(
          """
          not no never nor neither none nothing nobody nowhere without cannot can't don't doesn't
          didn't isn't aren't wasn't weren't won't wouldn't shouldn't couldn't haven't hasn't hadn't
          mustn't needn't
          """);

  public static final Set<String> SPANISH_NEGATIONS = set("no nunca jamás tampoco");

  public static final Set<String> DETERMINERS =
      set(
          """
          el la los las un una unos unas mi mis tu tus su sus nuestro nuestra nuestros nuestras
          este esta estos estas ese esa esos esas aquel aquella aquellos aquellas
          """);

  /** Words that a verb does not follow. "La", "los" and "las" are pronouns too. */
  public static final Set<String> BEFORE_NOUNS =
      set(
          """
          el un una unos unas al del mi mis tu tus su sus nuestro nuestra nuestros nuestras este esta
          estos estas ese esa esos esas cada otro otra otros otras varios varias muchos muchas algún
          dos tres cuatro cinco seis siete ocho nueve diez
          """);

  public static final Set<String> CLITICS = set("me te se nos os le les lo la los las");

  public static final Set<String> PREPOSITIONS =
      set(
          """
          a al ante bajo con contra de del desde durante en entre hacia hasta mediante para por según
          sin sobre tras
          """);

  public static final Set<String> SPANISH_GRAMMAR =
      ImmutableSet.<String>builder()
          .addAll(DETERMINERS)
          .addAll(CLITICS)
          .addAll(PREPOSITIONS)
          .addAll(
              set(
                  """
                  y e o u que qué como cual cuales quien quienes cuyo cuya cuyos cuyas si ya tan
                  yo tú él ella ello usted ustedes nosotros nosotras vosotros ellos ellas mí ti esto eso
                  es son era eran fue fueron ser sido sea sean será serán sería siendo soy eres somos
                  está están estaba estaban estar estoy estás estamos esté
                  ha han he has hemos había habían haber hay haya hayan habrá habría hubo hubiera
                  """))
          .build();

  private WordLists() {}

  public static Set<String> set(String words) {
    return ImmutableSet.copyOf(Splitter.onPattern("\\s+").omitEmptyStrings().split(words));
  }

  /** Reads "key:value key:value". */
  public static Map<String, String> pairs(String text) {
    return Splitter.onPattern("\\s+").omitEmptyStrings().withKeyValueSeparator(':').split(text);
  }
}
