package dev.llano.internal.lexicon;

import com.google.common.base.Suppliers;
import dev.llano.LlanoException;
import java.io.IOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import morfologik.stemming.Dictionary;
import morfologik.stemming.DictionaryLookup;
import morfologik.stemming.WordData;

/** Looks Spanish forms up in LanguageTool's dictionary. Thread-safe. */
public final class Morphology {
  private static final String RESOURCE = "org/languagetool/resource/es/es-ES.dict";
  private static final Supplier<Dictionary> DICTIONARY = Suppliers.memoize(Morphology::read);

  private Morphology() {}

  /** Returns all that a form can be. Letter case counts: "Luz" is a name, and "luz" a noun. */
  public static List<Analysis> of(String form) {
    List<Analysis> analyses = new ArrayList<>();
    for (WordData found : new DictionaryLookup(DICTIONARY.get()).lookup(form)) {
      CharSequence tag = found.getTag(); // Its last letter is a frequency class.
      analyses.add(
          new Analysis(
              form, found.getStem().toString(), tag.subSequence(0, tag.length() - 1).toString()));
    }
    return analyses;
  }

  /** Whether the dictionary has a form. */
  public static boolean knows(String form) {
    return !new DictionaryLookup(DICTIONARY.get()).lookup(form).isEmpty();
  }

  private static Dictionary read() {
    URL file = Morphology.class.getClassLoader().getResource(RESOURCE);
    if (file == null) {
      throw new LlanoException(
          "The class path lacks " + RESOURCE + ". Add the jar of org.softcatala:spanish-pos-dict.");
    }
    try {
      return Dictionary.read(file);
    } catch (IOException e) {
      throw new LlanoException("Cannot read " + file + ": " + e.getMessage(), e);
    }
  }
}
