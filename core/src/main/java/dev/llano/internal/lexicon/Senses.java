package dev.llano.internal.lexicon;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import dev.llano.internal.text.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * How a Spanish word's neighbours change its translation: "sueño" is "dream", but after "tengo" it
 * is "sleepy". Only the neighbours that make a clear difference are kept.
 */
public final class Senses {
  /**
   * Rows of {@code "word<neighbour before" or "word>neighbour after", times seen, "English
   * times"...}.
   */
  public static final String TABLE = "senses";

  /** A translation counts once it has been seen this often beside a neighbour. */
  public static final int LEAST_TIMES = 2;

  private static final int REACH = 4;
  private static final Splitter FIELDS = Splitter.on(CharMatcher.anyOf("\t "));
  private static final Supplier<Senses> SHIPPED = Suppliers.memoize(() -> read(Table.shipped()));

  private final Table table;

  /** Of the times that a word was {@code seen} with a neighbour, so many had this translation. */
  public record Sense(String english, int times, int seen) {}

  private Senses(Table table) {
    this.table = table;
  }

  /** Returns the table inside llano-core, which is loaded once. */
  public static Senses shipped() {
    return SHIPPED.get();
  }

  /** Reads the table. */
  public static Senses read(Table.Source tables) {
    return new Senses(tables.read(TABLE));
  }

  /**
   * Returns the places of a word's neighbours: on each side the next word, and the nearest content
   * word. A grammar word has none, as its translation is left to the model.
   */
  public static List<Integer> neighbours(List<String> words, int index) {
    List<Integer> places = new ArrayList<>();
    if (SpanishWords.GRAMMAR.contains(words.get(index))) {
      return places;
    }
    for (int step : new int[] {-1, 1}) {
      for (int far = 1; far <= REACH; far++) {
        int at = index + step * far;
        if (at < 0 || at >= words.size()) {
          break;
        }
        boolean content = !SpanishWords.GRAMMAR.contains(words.get(at));
        if ((far == 1 || content) && Word.isAlphabetic(words.get(at))) {
          places.add(at);
        }
        if (content) {
          break;
        }
      }
    }
    return places;
  }

  /** Returns the key of a row. */
  public static String key(String word, String neighbour, boolean before) {
    return word + (before ? '<' : '>') + neighbour;
  }

  /** Returns what the neighbours say of one of a sentence's lower-case words. */
  public List<Sense> of(List<String> words, int index) {
    List<Sense> senses = new ArrayList<>();
    for (int at : neighbours(words, index)) {
      String row = table.get(key(words.get(index), words.get(at), at < index));
      List<String> fields = row == null ? List.of() : FIELDS.splitToList(row);
      for (int i = 1; i + 1 < fields.size(); i += 2) {
        int times = Integer.parseInt(fields.get(i + 1));
        senses.add(new Sense(fields.get(i), times, Integer.parseInt(fields.get(0))));
      }
    }
    return senses;
  }
}
