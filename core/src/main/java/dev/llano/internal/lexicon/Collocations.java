package dev.llano.internal.lexicon;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableSet;
import java.util.function.Supplier;

/** How often English content words stand together in the corpus. Immutable and thread-safe. */
public final class Collocations {
  /** Rows of {@code "word word", count} and {@code "word _ word", count}. */
  public static final String TABLE = "collocations";

  /** The most function words between two content words that count as linked. */
  public static final int WIDEST_GAP = 2;

  private static final ImmutableSet<String> FUNCTION_WORDS =
      ImmutableSet.copyOf(
          Splitter.on(' ')
              .split(
                  "a an the this that these those my your his her its our their some any no each"
                      + " i you he she it we they me him us them who which what of in on at to for"
                      + " with by from into as about than and or but if not be am is are was were"
                      + " been being has have had will would can could may might must shall should"
                      + " do does did there so also more most very such"));

  private static final Supplier<Collocations> SHIPPED =
      Suppliers.memoize(() -> new Collocations(Table.shipped()));

  private final Table table;

  /** Reads the table. */
  public Collocations(Table.Source tables) {
    table = tables.read(TABLE);
  }

  /** Returns the table inside llano-core, which is loaded once. */
  public static Collocations shipped() {
    return SHIPPED.get();
  }

  /** Returns whether a lower-case word serves grammar more than meaning. */
  public static boolean isFunctionWord(String word) {
    return FUNCTION_WORDS.contains(word);
  }

  /** Returns the key of two words, which are neighbours or have a gap between them. */
  public static String key(String first, String second, boolean gap) {
    return first + (gap ? " _ " : " ") + second;
  }

  /** Returns how often two words stand together; 0 if they do so at most once. */
  public int count(String first, String second, boolean gap) {
    String row = table.get(key(first, second, gap));
    return row == null ? 0 : Integer.parseInt(row);
  }
}
