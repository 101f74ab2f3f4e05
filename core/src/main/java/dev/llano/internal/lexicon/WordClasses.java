package dev.llano.internal.lexicon;

import com.google.common.base.Splitter;

/** What Llano keeps of WordNet: the classes of English words. Thread-safe. */
public final class WordClasses {
  /** Rows of {@code English form, "class:percent"...}. */
  public static final String TABLE = "classes";

  private static final Splitter FIELDS = Splitter.on('\t').omitEmptyStrings();

  private final Table classes;

  /** Reads the table. */
  public WordClasses(Table.Source tables) {
    classes = tables.read(TABLE);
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
}
