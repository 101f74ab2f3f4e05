package dev.llano.internal.spanish;

import dev.llano.internal.lexicon.Morphology;
import dev.llano.internal.text.WordLists;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells the point of a Spanish abbreviation or initial from a full stop. */
final class Abbreviations {
  /** These lead into what follows them, so they never end a sentence. */
  private static final Set<String> LEADING =
      WordLists.set(
          """
          sr sra sres sras srta srtas dr dra dres dras dña dª lic licda lcdo lcda ldo lda ing arq
          prof profa profs mtro mtra gral cnel tte sgto cmdte pdte pdta presid gob excmo excma ilmo
          ilma mons pbro rvdo fr sto sta st mr mrs ms messrs mme av avda avd pza pje ctra blvd vs cf
          cfr ej p.ej p.d p.s atte attn dir dpto depto dto admón apdo aprox esq izq izda dcha pág
          págs pp núm núms nro tel telf teléf tfno tlf vol vols fig figs op cit ed edit trad coord
          sen rep gen lt col mt ft univ fac hosp secc
          """);

  /** These are words too, and are abbreviations only before a number. */
  private static final Set<String> BEFORE_NUMBER =
      WordLists.set(
          """
          art arts cap caps no nos num pag pags ref sec tab ap ext exp ley inc lám párr min máx mín
          ene feb mar abr may jun jul ago sep sept set oct nov dic lun mié jue vie sáb dom
          """);

  /** These may also be the last word of a sentence. */
  private static final Set<String> TRAILING =
      WordLists.set(
          """
          etc ud uds vd vds cía ltda ltd inc corp co jr hno hnos bros uu aa oo hh pp ss rr máx mín
          min seg hs hrs hr km kg mg ml cm mm gr cta ptas pts dcho izqdo sig sigs ibíd ibid íd al
          """);

  private static final Set<String> SENTENCE_OPENERS =
      WordLists.set(
          """
          el la los las un una unos unas en por para con sin pero sino aunque cuando como si no se
          su sus mi mis tu tus este esta estos estas esto ese esa eso es son era fue hay ha han ya
          luego después entonces además también así allí ahí aquí ahora hoy ayer mañana según desde
          tras durante mientras al lo le les me nos yo él ella ellos ellas nosotros usted todo todos
          cada nadie nada nunca siempre está están tiene gracias
          """);

  private static final Pattern DOTTED = Pattern.compile("(?:\\p{L}{1,2}\\.){1,8}\\p{L}{1,2}");
  private static final Pattern DOUBLED = Pattern.compile("(\\p{Lu})\\1");

  private Abbreviations() {}

  /** Whether a word, when it has a capital, is much likelier to open a sentence than a name. */
  static boolean opensSentence(String word) {
    return SENTENCE_OPENERS.contains(word.toLowerCase(Locale.ROOT));
  }

  /**
   * Whether the point between two words is a full stop.
   *
   * @param word what precedes the point, inner points included
   * @param next the letters or digits that follow it; empty before other signs, such as ¿
   */
  static boolean endsSentence(String word, String next) {
    String key = word.toLowerCase(Locale.ROOT);
    boolean doubled = DOUBLED.matcher(word).matches();
    boolean digit = !next.isEmpty() && Character.isDigit(next.charAt(0));
    boolean lower = !next.isEmpty() && Character.isLowerCase(next.charAt(0));
    boolean ordinaryWord = word.equals("col") || word.equals("gen");
    if ((LEADING.contains(key) && !doubled && !ordinaryWord)
        || (digit && BEFORE_NUMBER.contains(key))) {
      return false;
    }
    if (key.equals("s") && next.matches("[IVX]+")) {
      return false; // A century.
    }
    if (doubled && DOUBLED.matcher(next).matches()) {
      return false;
    }
    boolean letter = word.length() == 1 && Character.isLetter(word.charAt(0));
    if (letter || DOTTED.matcher(word).matches() || key.equals("uu")) {
      boolean lowerLetter = letter && word.equals(key) && !key.equals("p") && !key.equals("v");
      return next.isEmpty()
          || (!lower && opensSentence(next))
          || (lowerLetter && !lower && !digit && next.length() > 2);
    }
    if (lower) {
      // People who type without capitals still end sentences; abbreviations are short.
      if (word.matches("\\d+")) {
        return opensSentence(next);
      }
      boolean whole = Morphology.knows(key) || Spellings.expansion(key).isPresent();
      return (whole || (word.length() > 3 && Spellings.expansion(key + ".").isEmpty()))
          && !TRAILING.contains(key)
          && (!BEFORE_NUMBER.contains(key) || key.equals("no"))
          && word.chars().allMatch(Character::isLetter);
    }
    return !(digit && TRAILING.contains(key));
  }
}
