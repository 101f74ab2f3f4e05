package dev.llano.internal.source;

import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.WordLists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells names from words, and gives names their spelling back: "Muñoz", not "Munoz". */
public record Names(Lexicon lexicon) {
  /** How often the corpus must have dropped an accent before English is taken to do so. */
  private static final int ESTABLISHED = 30;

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

  static boolean isGiven(Word word) {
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
  boolean isName(List<Word> words, int index) {
    Word word = words.get(index);
    if (!word.isCapitalised() || WordLists.SPANISH_GRAMMAR.contains(word.lower())) {
      return false;
    }
    return isOnlyAName(word)
        || (index + 1 < words.size()
            && words.get(index + 1).start() == word.end() + 1
            && isOnlyAName(words.get(index + 1))
            && isRare(word))
        || (index > 0
            && words.get(index - 1).end() == word.start() - 1
            && isOnlyAName(words.get(index - 1))
            && isRare(word));
  }

  private boolean isOnlyAName(Word word) {
    return isGiven(word) || (word.isCapitalised() && lexicon.lemmas(word.lower()).isEmpty());
  }

  private boolean isRare(Word word) {
    return lexicon.spanishCount(word.lower()) < 500;
  }

  private boolean keepsSpelling(List<Word> words, int index) {
    String form = words.get(index).lower();
    String plain = Word.plain(form);
    if (!isName(words, index)) {
      return lexicon.englishCount(plain) == 0; // A borrowed word, such as "piñata".
    }
    boolean englishForm =
        lexicon.spanishCount(form) >= ESTABLISHED
            && lexicon.translations(form).glosses().stream()
                .anyMatch(gloss -> gloss.english().equals(plain) && gloss.probability() > 0.85);
    return !englishForm;
  }
}
