package dev.llano.internal.io;

import com.google.common.base.Ascii;
import dev.llano.internal.spanish.Language;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Notices a table that has its English where the Spanish belongs, by a vote of its first rows. */
public final class ColumnOrder {
  private static final int SAMPLE_ROWS = 200;
  private static final int SAMPLE_CHARACTERS = 120;

  private final String sourceLanguage;
  private int rows;
  private int lead;
  private @Nullable String example;

  public ColumnOrder() {
    this("Spanish");
  }

  /** For a table whose first language has this name. */
  public ColumnOrder(String sourceLanguage) {
    this.sourceLanguage = sourceLanguage;
  }

  /** Counts a row, given the cells that should be Spanish and English. */
  public void add(long line, String spanish, String english) {
    if (isSettled() || spanish.isBlank() || english.isBlank() || spanish.equals(english)) {
      return;
    }
    rows++;
    String first = Ascii.truncate(spanish, SAMPLE_CHARACTERS, "...");
    String second = Ascii.truncate(english, SAMPLE_CHARACTERS, "...");
    boolean firstIsEnglish = Language.of(first) == Language.ENGLISH;
    if (firstIsEnglish == (Language.of(second) == Language.ENGLISH)) {
      return;
    }
    lead += firstIsEnglish ? -1 : 1;
    if (firstIsEnglish && example == null) {
      example =
          "line %s: \"%s\" stands where the %s belongs, and \"%s\" where the English does"
              .formatted(line, first, sourceLanguage, second);
    }
  }

  /** Whether further rows would not be counted. */
  public boolean isSettled() {
    return rows >= SAMPLE_ROWS || Math.abs(lead) >= SAMPLE_ROWS / 10;
  }

  /** If most rows are the wrong way round, describes the first of them. */
  public Optional<String> swapped() {
    return lead < 0 ? Optional.ofNullable(example) : Optional.empty();
  }
}
