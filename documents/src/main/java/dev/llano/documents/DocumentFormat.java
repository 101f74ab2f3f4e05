package dev.llano.documents;

import com.google.common.io.MoreFiles;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The kinds of file that a {@link DocumentTranslator} reads and writes. */
public enum DocumentFormat {
  /** A Word document. */
  DOCX,
  /** A PowerPoint presentation. */
  PPTX,
  /** An Excel workbook. */
  XLSX,
  /** An OpenDocument text. */
  ODT,
  /** XLIFF 1.2 or 2, with Spanish sources. */
  XLIFF,
  /** A gettext catalogue or template, with Spanish message ids. */
  PO,
  /** JSON, of which the string values are translated. */
  JSON,
  /** YAML, of which the string values are translated. */
  YAML,
  /** Java properties. */
  PROPERTIES,
  /** A table whose cells are parted by commas, semicolons, tabs or bars. */
  CSV;

  /** Returns the format that a file's extension names, in any letter case. Reads nothing. */
  public static Optional<DocumentFormat> of(Path file) {
    String extension = MoreFiles.getFileExtension(file).toLowerCase(Locale.ROOT);
    return Arrays.stream(values()).filter(f -> f.extensions().contains(extension)).findFirst();
  }

  /** The extensions of this format, in lower case and without a dot. */
  public List<String> extensions() {
    return switch (this) {
      case XLIFF -> List.of("xlf", "xliff");
      case PO -> List.of("po", "pot");
      case YAML -> List.of("yaml", "yml");
      case CSV -> List.of("csv", "tsv");
      default -> List.of(name().toLowerCase(Locale.ROOT));
    };
  }
}
