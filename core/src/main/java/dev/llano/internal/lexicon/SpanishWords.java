package dev.llano.internal.lexicon;

import static dev.llano.internal.text.WordLists.set;

import com.google.common.collect.ImmutableSet;
import java.util.Set;
import java.util.regex.Pattern;

/** The closed classes of Spanish, in lower case. */
public final class SpanishWords {
  public static final Set<String> NEGATIONS = set("no nunca jamás tampoco");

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

  /** What is said before a name, and to address someone. */
  public static final Set<String> TITLES =
      set("señor señora señorita don doña doctor doctora profesor profesora");

  public static final Set<String> CLITICS = set("me te se nos os le les lo la los las");

  public static final Set<String> PREPOSITIONS =
      set(
          """
          a al ante bajo con contra de del desde durante en entre hacia hasta mediante para por según
          sin sobre tras
          """);

  public static final Set<String> GRAMMAR =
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

  private static final Pattern AGREEMENT = Pattern.compile("[oa]s?$");

  private SpanishWords() {}

  /** Returns the masculine singular of an adjective or a participle that ends in "o" or "a". */
  public static String masculine(String form) {
    return AGREEMENT.matcher(form).replaceFirst("o");
  }
}
