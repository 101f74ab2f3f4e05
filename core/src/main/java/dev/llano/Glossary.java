package dev.llano;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMap;
import dev.llano.internal.io.GlossaryFile;
import dev.llano.internal.sentence.Terms;
import dev.llano.internal.text.Word;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Fixes how terms are translated, at every level. Immutable.
 *
 * <p>A term matches whole words in any letter case, the longest term first; list a plural as a term
 * of its own. An acronym, or a name that is kept, matches only as written or in capitals.
 */
public final class Glossary {
  static final Glossary EMPTY = of(Map.of());

  private final ImmutableMap<String, String> entries;
  private final Terms terms;

  private Glossary(Map<String, String> entries) {
    this.entries = ImmutableMap.copyOf(entries);
    this.terms = new Terms(entries);
  }

  /**
   * Returns a glossary of Spanish terms and their English. A term that maps to itself, or to the
   * empty string, is kept as it is.
   */
  public static Glossary of(Map<String, String> terms) {
    Map<String, String> entries = new LinkedHashMap<>();
    terms.forEach(
        (key, value) -> {
          String spanish = Word.normalize(key);
          String given = Word.normalize(value);
          String english = given.isEmpty() ? spanish : given;
          checkArgument(!spanish.isEmpty(), "A glossary term is blank; its English is %s", given);
          String earlier = entries.put(spanish, english);
          checkArgument(
              earlier == null || earlier.equals(english),
              "The glossary translates \"%s\" in two ways",
              spanish);
        });
    return new Glossary(entries);
  }

  /**
   * Reads a table with one term a row, its cells parted by tabs, commas or semicolons and quoted as
   * in CSV. A header row that names Spanish and English says which columns to read; without one,
   * there are two, Spanish first. A term without English is kept. The file may be in UTF-8, UTF-16
   * or Windows-1252.
   *
   * @throws LlanoException if the file cannot be read, or a row is faulty or could mean two things
   */
  public static Glossary read(Path file) {
    return of(GlossaryFile.read(file));
  }

  /** The terms and their English; a term that is kept maps to itself. */
  public Map<String, String> entries() {
    return entries;
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof Glossary other && entries.equals(other.entries);
  }

  @Override
  public int hashCode() {
    return entries.hashCode();
  }

  @Override
  public String toString() {
    return "Glossary of " + entries.size() + " terms";
  }

  Terms terms() {
    return terms;
  }
}
