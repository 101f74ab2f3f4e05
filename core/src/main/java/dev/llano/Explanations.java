package dev.llano;

import com.google.common.collect.ImmutableSet;
import dev.llano.internal.english.Glosses;
import dev.llano.internal.io.ExplanationFile;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Hard English terms, each with the short gloss that follows its first use in a text. Immutable.
 *
 * <p>A term matches whole words in any letter case, also in the plural, the longest term first. An
 * acronym of up to four letters matches only in capitals.
 */
public final class Explanations {
  static final Explanations NONE = new Explanations(Glosses.NONE, Set.of());

  private final Glosses glosses;
  private final Set<String> known;

  private Explanations(Glosses glosses, Set<String> known) {
    this.glosses = glosses;
    this.known = known;
  }

  /** Returns the model-written list of health, legal, money and school terms. */
  public static Explanations shipped() {
    return new Explanations(Glosses.shipped(), Set.of());
  }

  /**
   * Returns the shipped list with these terms added, or their glosses replaced. A term that maps to
   * the empty string gets no gloss. A plural has its singular's gloss, unless it is listed too.
   */
  public static Explanations of(Map<String, String> glosses) {
    return new Explanations(Glosses.shipped().with(glosses), Set.of());
  }

  /**
   * Does {@link #of} for a table with a term and its gloss in each row, parted by a tab, a comma or
   * a semicolon. It may have a header row, and be in UTF-8, UTF-16 or Windows-1252.
   *
   * @throws LlanoException if the file cannot be read, or a row is faulty
   */
  public static Explanations read(Path file) {
    try {
      return of(ExplanationFile.read(file));
    } catch (IllegalArgumentException e) {
      throw new LlanoException(file + ": " + e.getMessage(), e);
    }
  }

  /** Leaves out terms that the reader knows, such as {@link Translation#explainedTerms}. */
  public Explanations without(Collection<String> terms) {
    ImmutableSet.Builder<String> all = ImmutableSet.<String>builder().addAll(known);
    terms.forEach(term -> all.add(glosses.listedAs(term)));
    return new Explanations(glosses, all.build());
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof Explanations other
        && glosses.equals(other.glosses)
        && known.equals(other.known);
  }

  @Override
  public int hashCode() {
    return 31 * glosses.hashCode() + known.hashCode();
  }

  @Override
  public String toString() {
    return equals(NONE) ? "No explanations" : "Explanations without " + known.size() + " terms";
  }

  Glosses glosses() {
    return glosses;
  }

  boolean isKnown(String term) {
    return known.contains(term);
  }
}
