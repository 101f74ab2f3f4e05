package dev.llano.documents;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.llano.Level;
import dev.llano.TranslateOptions;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How to translate one file. Immutable: each {@code with…} method returns a copy. */
public final class DocumentOptions {
  private final TranslateOptions text;
  private final List<String> columns;
  private final @Nullable DocumentFormat format;

  private DocumentOptions(
      TranslateOptions text, List<String> columns, @Nullable DocumentFormat format) {
    this.text = text;
    this.columns = columns;
    this.format = format;
  }

  /** Returns the options for a level, with nothing else set. */
  public static DocumentOptions of(Level level) {
    return of(TranslateOptions.of(level));
  }

  /** Returns the options that translate a file's text with these. Their format is not used. */
  public static DocumentOptions of(TranslateOptions text) {
    return new DocumentOptions(requireNonNull(text, "text"), List.of(), null);
  }

  /**
   * Chooses the columns of a CSV file to translate, each by its header or by its number, from 1.
   * Where one is chosen by its header, that row and those above it stay as they are. By default,
   * and with an empty list, every cell is translated. Other formats ignore this.
   */
  public DocumentOptions withColumns(List<String> columns) {
    checkArgument(columns.stream().noneMatch(String::isBlank), "A column's name is blank");
    return new DocumentOptions(text, List.copyOf(columns), format);
  }

  /** Sets the file's format. By default its extension tells. */
  public DocumentOptions withFormat(DocumentFormat format) {
    return new DocumentOptions(text, columns, requireNonNull(format, "format"));
  }

  /** How the file's text is translated. */
  public TranslateOptions text() {
    return text;
  }

  /** The chosen columns of a CSV file; empty for all. */
  public List<String> columns() {
    return columns;
  }

  /** The file's format, if it was set. */
  public Optional<DocumentFormat> format() {
    return Optional.ofNullable(format);
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof DocumentOptions other
        && text.equals(other.text)
        && columns.equals(other.columns)
        && format == other.format;
  }

  @Override
  public int hashCode() {
    return Objects.hash(text, columns, format);
  }

  @Override
  public String toString() {
    return "DocumentOptions[text=%s, columns=%s, format=%s]".formatted(text, columns, format);
  }
}
