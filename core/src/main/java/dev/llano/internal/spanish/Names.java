package dev.llano.internal.spanish;

import com.google.common.collect.Sets;
import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.lexicon.Analysis;
import dev.llano.internal.lexicon.Collocations;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.Morphology;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.lexicon.SpanishWords;
import dev.llano.internal.text.Word;
import dev.llano.internal.text.WordLists;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Tells names from words, and gives names their spelling back: "Muñoz", not "Munoz". */
public record Names(Lexicon lexicon) {
  /** How often the corpus must have dropped an accent before English is taken to do so. */
  private static final int ESTABLISHED = 30;

  private static final int SELDOM = 5;
  private static final int COMMON = 1500;

  /** Given names that have an English twin or are also words. People keep their own. */
  private static final Set<String> GIVEN =
      WordLists.set(
          """
          Alberto Alejandro Alicia Ana Andrés Ángel Antonio Carlos Carmen Catalina Clara Consuelo
          Cristóbal Diego Dolores Eduardo Elena Enrique Ernesto Esteban Eva Federico Felipe
          Fernando Francisco Guillermo Isabel Jaime Javier Jorge José Juan Juana Julia Lucas Lucía
          Luis Marcos Margarita María Marta Martín Mateo Mercedes Miguel Nicolás Pablo Paloma Pedro
          Pilar Rafael Ramón Ricardo Roberto Rocío Rosa Santiago Sara Sofía Soledad Susana Teresa Tomás
          """);

  private static final Set<String> TITLES =
      Sets.union(SpanishWords.TITLES, WordLists.set("sr sra srta dr dra"));
  private static final Set<String> OFFICES =
      WordLists.set(
          "presidente presidenta ministro ministra director directora secretario secretaria alcalde alcaldesa comisario comisaria juez jueza");

  /**
   * Whether an ordinary word may be a name: a person's at the start of a sentence, or a part of a
   * place's, with no article before it.
   */
  public static boolean mayBeName(List<Word> words, int index) {
    if (!isTitleCase(words.get(index))) {
      return false;
    }
    int first = index;
    while (first > 0 && words.get(first - 1).isCapitalised()) {
      first--;
    }
    return first == 0
        ? isListedName(words.get(index))
        : !words.get(first - 1).lower().matches("del|al")
            && !SpanishWords.DETERMINERS.contains(words.get(first - 1).lower());
  }

  /**
   * Whether a capital makes a word a place that the corpus knows, so that its senses as a common
   * word do not apply: "Cuba" is no barrel, and "China" is not "Chinese".
   */
  public boolean isKnownPlace(Parse parse, int index) {
    Word word = parse.word();
    List<Lexicon.Gloss> glosses = lexicon.translations(word.lower()).glosses();
    return isTitleCase(word)
        && lexicon.spanishCount(word.lower()) >= SELDOM
        && Morphology.of(word.text()).stream().anyMatch(Analysis::isPlaceName)
        && !glosses.isEmpty()
        && (index > 0 || (glosses.get(0).probability() > 0.5 && !parse.is(Analysis::isVerb)));
  }

  /** "París" is also a form of "parir", but the corpus leaves it as it is. */
  private boolean isOwnTranslation(Word word) {
    return isTitleCase(word)
        && Morphology.knows(word.text())
        && Morphology.of(word.lower()).stream().allMatch(Analysis::isVerb)
        && Morphology.knows(word.lower())
        && lexicon.translations(word.lower()).glosses().stream()
            .anyMatch(
                it ->
                    it.probability() > 0.5
                        && Word.plain(it.english()).equals(Word.plain(word.text())));
  }

  /**
   * Whether a word is one of a pair such as "Piedras Negras", after a preposition. Either the first
   * is a number, or one is also a proper name and English never puts their translations together.
   */
  private boolean isInPlaceName(List<Word> words, int index) {
    int first = isTitleCase(words.get(index - 1)) ? index - 1 : index;
    if (first == 0
        || first + 1 == words.size()
        || !words.get(first - 1).text().matches("a|de|en|desde|hasta|hacia")
        || !isTitleCase(words.get(first + 1))
        || words.get(first).end() + 1 != words.get(first + 1).start()) {
      return false;
    }
    List<Word> pair = words.subList(first, first + 2);
    if (Morphology.of(pair.get(0).lower()).stream().anyMatch(it -> it.tag().startsWith("DN"))) {
      return true;
    }
    List<String> english =
        pair.stream()
            .flatMap(word -> lexicon.translations(word.lower()).glosses().stream().limit(1))
            .map(Lexicon.Gloss::english)
            .toList();
    Collocations known = Collocations.shipped();
    return english.size() == 2
        && english.stream().noneMatch(EnglishWords.GRAMMAR::contains)
        && pair.stream().anyMatch(word -> Morphology.knows(word.text().replaceFirst("s$", "")))
        && known.count(english.get(0), english.get(1), false) == 0
        && known.count(english.get(1), english.get(0), false) == 0;
  }

  private static boolean isListedName(Word word) {
    return Morphology.of(word.text()).stream().anyMatch(Analysis::isPersonalName);
  }

  private static boolean isAlone(List<Word> words, int index) {
    return words.subList(index + 1, Math.min(words.size(), index + 3)).stream()
        .noneMatch(next -> next.isCapitalised() || !next.isLetters());
  }

  /** Whether either dictionary has a word in lower case. */
  private boolean isWord(Word word) {
    return !lexicon.lemmas(word.lower()).isEmpty()
        || (!Morphology.knows(word.text())
            && (Morphology.knows(word.lower())
                || !SenseDictionary.shipped().parts(word.lower()).isEmpty()));
  }

  private static boolean isGiven(Word word) {
    return GIVEN.contains(word.text());
  }

  /** Returns a translation with the accents that the source's names have. */
  public String respell(String source, String translation) {
    Map<String, String> spellings = new HashMap<>();
    List<Word> words = Word.in(source);
    for (int i = 0; i < words.size(); i++) {
      Word word = words.get(i);
      if (word.isLetters() && keepsSpelling(words, i)) {
        spellings.merge(Word.plain(word.text()), word.text(), (first, unused) -> first);
      }
    }
    StringBuilder respelt = new StringBuilder();
    int done = 0;
    for (Word word : Word.in(translation)) {
      String spelling = spellings.get(Word.plain(word.text()));
      boolean accented = spelling != null && !spelling.chars().allMatch(c -> c < 128);
      if (spelling != null
          && accented
          && !source.contains(word.text())
          && word.isCapitalised() == Character.isUpperCase(spelling.codePointAt(0))) {
        respelt.append(translation, done, word.start()).append(spelling);
        done = word.end() - (word.text().endsWith("'s") ? 2 : 0);
      }
    }
    return respelt.append(translation, done, translation.length()).toString();
  }

  /**
   * Whether a word is capitalised and the dictionary does not have it, or it borders such a word.
   */
  public boolean isName(List<Word> words, int index) {
    Word word = words.get(index);
    if (!word.isCapitalised() || SpanishWords.GRAMMAR.contains(word.lower())) {
      return false;
    }
    return isOnlyAName(word)
        || isPersonal(words, index)
        || (index + 1 < words.size()
            && words.get(index + 1).start() == word.end() + 1
            && isOnlyAName(words.get(index + 1))
            && isRare(word))
        || (index > 0
            && words.get(index - 1).end() == word.start() - 1
            && isOnlyAName(words.get(index - 1))
            && isRare(word));
  }

  /**
   * Whether an ordinary word names somebody here, and so is not translated. It follows a title, or
   * borders a name as in "Artur Mas" and "Armando Ruiz", or is rare and stands alone with no
   * article, as in "dijo Portillo".
   */
  public boolean isPersonal(List<Word> words, int index) {
    Word word = words.get(index);
    if (isGiven(word) || isOwnTranslation(word)) {
      return true;
    }
    if (index == 0 || !isTitleCase(word) || !isWord(word)) {
      return false;
    }
    Word before = words.get(index - 1);
    boolean joinsBefore = before.end() + 1 == word.start();
    boolean titled = TITLES.contains(before.lower()) && !OFFICES.contains(word.lower());
    if (isInPlaceName(words, index)) {
      return true;
    }
    boolean family =
        before.lower().equals("los") && !word.text().endsWith("s") && isListedName(word);
    if (titled || family || (joinsBefore && hasNoEnglishForm(before))) {
      return true;
    }
    if (SpanishWords.BEFORE_NOUNS.contains(before.lower())
        || SpanishWords.DETERMINERS.contains(before.lower())
        || before.text().equals("\"")) {
      return false;
    }
    if (joinsBefore
        && isListedName(word)
        && !before.isCapitalised()
        && !before.lower().equals("en")) {
      return isAlone(words, index) && lexicon.spanishCount(word.lower()) < COMMON;
    }
    boolean joinsNext = index + 1 < words.size() && word.end() + 1 == words.get(index + 1).start();
    if (joinsNext && words.get(index + 1).isCapitalised()) {
      return hasNoEnglishForm(words.get(index + 1)) && isSeldomANoun(word);
    }
    boolean inTitle =
        index > 1
            && ((joinsBefore && before.isCapitalised())
                || (words.get(index - 2).isCapitalised() && before.lower().matches("de|y|e|para")));
    return !inTitle && isSeldomANoun(word);
  }

  private boolean isSeldomANoun(Word word) {
    return isRare(word)
        && lexicon.lemmas(word.lower()).stream()
            .allMatch(
                lemma ->
                    lemma.partOfSpeech() == PartOfSpeech.VERB
                        ? !lemma.word().equals(word.lower())
                            && lexicon.spanishCount(word.lower()) < ESTABLISHED
                        : lexicon.spanishCount(lemma.word()) < SELDOM);
  }

  private static boolean isTitleCase(Word word) {
    return word.isCapitalised()
        && !word.text().equals(word.text().toUpperCase(Locale.ROOT))
        && !SpanishWords.GRAMMAR.contains(word.lower());
  }

  private boolean hasNoEnglishForm(Word word) {
    String plain = Word.plain(word.text());
    return isGiven(word)
        || (isTitleCase(word)
            && isOnlyAName(word)
            && lexicon.translations(word.lower()).glosses().stream()
                .limit(lexicon.spanishCount(word.lower()) > 0 ? 1 : 0)
                .allMatch(gloss -> Word.plain(gloss.english()).equals(plain)));
  }

  private boolean isOnlyAName(Word word) {
    return isGiven(word) || (word.isCapitalised() && !isWord(word));
  }

  private boolean isRare(Word word) {
    return lexicon.spanishCount(word.lower()) < 500;
  }

  private boolean keepsSpelling(List<Word> words, int index) {
    String form = words.get(index).lower();
    String plain = Word.plain(form);
    if (!isName(words, index)) {
      // A borrowed word, such as "piñata", and not one that English has as its own: "nectar".
      return lexicon.englishCount(plain) == 0
          && (form.contains("ñ")
              || lexicon.lemmas(form).stream()
                  .noneMatch(lemma -> lexicon.definitions(lemma).contains(plain)));
    }
    boolean englishForm =
        lexicon.spanishCount(form) >= ESTABLISHED
            && lexicon.translations(form).glosses().stream()
                .anyMatch(gloss -> gloss.english().equals(plain) && gloss.probability() > 0.8);
    return !englishForm;
  }
}
