package dev.llano.internal.spanish;

import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.lexicon.SpanishWords;
import dev.llano.internal.text.FigureRules;
import dev.llano.internal.text.LanguageRules;
import dev.llano.internal.text.Term;
import dev.llano.internal.text.Word;
import dev.llano.internal.text.WordLists;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The sentence rules of Spanish. */
public final class SpanishRules implements LanguageRules {
  /** The rules. They load no table until one is needed. */
  public static final SpanishRules INSTANCE = new SpanishRules();

  private static final Set<String> CLAUSE_OPENERS =
      WordLists.set("y e pero aunque sino mientras porque pues cuando donde si ya además así o");

  private static final Pattern DANGLING =
      Pattern.compile(
          "(?<![\\p{L}\\d])(?:a|al|ante|como|con|de|del|desde|e|el|en|entre|hacia|hasta|la|las"
              + "|los|mis?|ni|o|para|pero|por|que|se|sin|sobre|sus?|tus?|un|unas?|unos|y"
              + "|sra?\\.|dra?\\.|ee\\.)$");

  /** A word is Spanish alone if the corpus has it this many times as often in Spanish. */
  private static final long SPANISH_ALONE = 50;

  private final FigureRules figures = new SpanishFigures();

  private SpanishRules() {}

  @Override
  public Locale locale() {
    return Locale.forLanguageTag("es");
  }

  @Override
  public FigureRules figures() {
    return figures;
  }

  @Override
  public boolean isFullStop(String word, String next) {
    return Abbreviations.endsSentence(word, next);
  }

  @Override
  public boolean opensSentence(String word) {
    return Abbreviations.opensSentence(word);
  }

  @Override
  public boolean opensClause(String word) {
    return CLAUSE_OPENERS.contains(word);
  }

  @Override
  public boolean dangles(String line) {
    return DANGLING.matcher(line).find();
  }

  @Override
  public boolean namesSpeaker(String word) {
    return SpeakerNames.isName(word);
  }

  @Override
  public boolean isPluralNoun(String word) {
    return word.endsWith("s")
        && !SpanishWords.GRAMMAR.contains(word)
        && Lexicon.shipped().lemmas(word).stream()
            .anyMatch(it -> it.partOfSpeech() == PartOfSpeech.NOUN && !it.word().equals(word));
  }

  @Override
  public Optional<Term> setPhrase(String sentence) {
    return PhraseBook.find(sentence);
  }

  @Override
  public Writing detect(String words) {
    return switch (Language.of(words)) {
      case SPANISH -> Writing.SOURCE;
      case ENGLISH -> Writing.ENGLISH;
      case OTHER -> Writing.OTHER;
    };
  }

  @Override
  public boolean mayBeEnglish(String phrase) {
    // The mark settles words that both languages have, such as "pie" and "come".
    Lexicon lexicon = Lexicon.shipped();
    return Word.in(phrase).stream()
        .filter(Word::isLetters)
        .map(Word::lower)
        .allMatch(w -> lexicon.spanishCount(w) <= SPANISH_ALONE * lexicon.englishCount(w));
  }
}
