package dev.llano.internal.spanish;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.optimaize.langdetect.DetectedLanguage;
import com.optimaize.langdetect.LanguageDetector;
import com.optimaize.langdetect.LanguageDetectorBuilder;
import com.optimaize.langdetect.ngram.NgramExtractors;
import com.optimaize.langdetect.profiles.LanguageProfileReader;
import dev.llano.LlanoException;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.Morphology;
import dev.llano.internal.text.Word;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * What a sentence is written in. Where its words leave doubt it is taken for Spanish, as Spanish
 * with slang, slips or borrowed words must still be translated.
 */
public enum Language {
  SPANISH,
  ENGLISH,
  OTHER;

  static {
    // When Llano is on the module path, the detector's jar may have been left on the class path.
    Language.class.getModule().addReads(ClassLoader.getSystemClassLoader().getUnnamedModule());
  }

  private static final String PROFILES = "es en pt it fr de ca nl ro eu pl tr sv id tl ht vi cs hu";
  private static final Supplier<LanguageDetector> DETECTOR = Suppliers.memoize(Language::detector);

  /** A word tells for English if the corpus has it this many times as often in English. */
  private static final int TELLING = 8;

  /** A Spanish word can still tell for English if the corpus has it this often there. */
  private static final int COMMON = 1000;

  /** The detector is slow to load, and is asked only if this share of the words is unknown. */
  private static final double STRANGE = 0.25;

  private static final Pattern SPANISH_LETTERS = Pattern.compile("[a-záéíóúüñºª']+");

  public static Language of(String sentence) {
    List<Word> all = Word.in(sentence).stream().filter(Word::isLetters).toList();
    // Names belong to no language, but a title may have a capital on every word.
    boolean title = all.stream().allMatch(Word::isCapitalised);
    int spanish = 0;
    int english = 0;
    int unknown = 0;
    int words = 0;
    boolean onlyEnglish = false; // Some word must be, as "come" and "once" are Spanish too.
    Lexicon lexicon = Lexicon.shipped();
    for (Word word : all) {
      String form = word.lower();
      boolean name = word.isCapitalised() && !title && !word.equals(all.get(0));
      if (name || form.length() == 1) {
        continue;
      }
      words++;
      int inEnglish = lexicon.englishCount(form.replaceFirst("'.*", ""));
      if (inEnglish > TELLING * lexicon.spanishCount(form)
          || (inEnglish > 0 && form.contains("'"))) {
        onlyEnglish |= !Morphology.knows(form);
        english += isSpanish(form) && inEnglish < COMMON ? 0 : 1;
      } else if (!isSpanish(form)) {
        unknown += word.isCapitalised() || inEnglish > lexicon.spanishCount(form) ? 0 : 1;
        unknown += word.isCapitalised() || SPANISH_LETTERS.matcher(form).matches() ? 0 : 1;
      } else if (lexicon.spanishCount(form) >= inEnglish) {
        spanish++;
      }
    }
    if (onlyEnglish && english > 2 * spanish && english >= unknown) {
      return ENGLISH;
    }
    return unknown >= Math.max(2, STRANGE * words) && isDetectedAsOther(sentence) ? OTHER : SPANISH;
  }

  private static boolean isSpanish(String form) {
    return Morphology.knows(form)
        || !SenseDictionary.shipped().parts(form).isEmpty()
        || Spellings.expansion(form).isPresent()
        || Spellings.expansion(form + ".").isPresent()
        || Spellings.standard(form).isPresent();
  }

  private static boolean isDetectedAsOther(String sentence) {
    if (sentence.length() < 12) {
      return false;
    }
    List<DetectedLanguage> found = DETECTOR.get().getProbabilities(sentence);
    return !found.isEmpty()
        && found.get(0).getProbability() > 0.99
        && !List.of("es", "en").contains(found.get(0).getLocale().getLanguage());
  }

  private static LanguageDetector detector() {
    try {
      return LanguageDetectorBuilder.create(NgramExtractors.standard())
          .withProfiles(new LanguageProfileReader().read(Splitter.on(' ').splitToList(PROFILES)))
          .shortTextAlgorithm(Integer.MAX_VALUE)
          .build();
    } catch (IOException e) {
      throw new LlanoException("Cannot read the language detector's profiles: " + e, e);
    }
  }
}
