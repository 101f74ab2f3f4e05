package dev.llano.internal.lexicon;

import com.google.common.base.Splitter;
import java.util.List;

/** What Llano keeps of WordNet: word classes, set phrases and synonyms. Thread-safe. */
public final class Thesaurus {
  /** Rows of {@code English form, "class:percent"...}, and of {@code set phrase} alone. */
  public static final String CLASSES = "classes";

  /** Rows of {@code English form, "class:lemma:synonym"...}, best first. */
  public static final String SYNONYMS = "synonyms";

  private static final Splitter FIELDS = Splitter.on('\t').omitEmptyStrings();

  private final Table classes;
  private final Table synonyms;

  /** Two lemmas that share a sense in WordNet, and translate the same Spanish words. */
  public record Synonym(PartOfSpeech partOfSpeech, String lemma, String other) {}

  /** Reads the tables. */
  public Thesaurus(Table.Source tables) {
    classes = tables.read(CLASSES);
    synonyms = tables.read(SYNONYMS);
  }

  /** Returns the share of a form's uses, from 0 to 1, that are in a word class. */
  public double share(String form, PartOfSpeech part) {
    String row = classes.get(form);
    for (String field : FIELDS.split(row == null ? "" : row)) {
      if (field.charAt(0) == part.letter()) {
        return Integer.parseInt(field.substring(2)) / 100.0;
      }
    }
    return 0;
  }

  /** Returns whether these words, joined by spaces, are a set phrase such as "common sense". */
  public boolean isSetPhrase(String words) {
    return words.contains(" ") && classes.get(words) != null;
  }

  /** Returns the synonyms of each lemma that a form can belong to. */
  public List<Synonym> synonyms(String form) {
    String row = synonyms.get(form);
    return FIELDS
        .splitToStream(row == null ? "" : row)
        .map(Splitter.on(':')::splitToList)
        .map(at -> new Synonym(PartOfSpeech.of(at.get(0).charAt(0)), at.get(1), at.get(2)))
        .toList();
  }
}
