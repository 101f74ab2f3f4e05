package dev.llano.documents;

import static java.util.Objects.requireNonNull;

import dev.llano.Level;
import dev.llano.LlanoException;
import dev.llano.Translator;
import dev.llano.io.OutputFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Translates a Spanish file into an English one of the same format.
 *
 * <pre>{@code
 * try (ReadabilityTranslator translator = ReadabilityTranslator.create()) {
 *   DocumentTranslator.of(translator)
 *       .translate(Path.of("carta.docx"), Path.of("letter.docx"), Level.SIMPLE);
 * }
 * }</pre>
 *
 * <p>It holds nothing but its translator, which it never closes, and is thread-safe if that is.
 */
public final class DocumentTranslator {
  private final Translator translator;

  private DocumentTranslator(Translator translator) {
    this.translator = translator;
  }

  /** Returns a translator of files that gives their text to {@code translator}. */
  public static DocumentTranslator of(Translator translator) {
    return new DocumentTranslator(requireNonNull(translator, "translator"));
  }

  /** Whether a file's extension names a {@link DocumentFormat}. Reads nothing. */
  public static boolean supports(Path file) {
    return DocumentFormat.of(file).isPresent();
  }

  /** Translates a file at a level, with no other option. */
  public DocumentTranslation translate(Path input, Path output, Level level) {
    return translate(input, output, DocumentOptions.of(level));
  }

  /**
   * Translates a file. The output is written whole or not at all, as {@link OutputFile} does it.
   *
   * @throws LlanoException if the input is unreadable, of no known format, faulty or over a limit,
   *     if the output is the input or cannot be written, or if the translator fails
   */
  public DocumentTranslation translate(Path input, Path output, DocumentOptions options) {
    DocumentFormat format = formatOf(input, options);
    OutputFile.checkDistinct(output, input);
    if (DocumentFormat.of(output).orElse(format) != format) {
      throw new LlanoException(
          "Cannot write %s: the translation of a %s file is a %s file"
              .formatted(output, format, format));
    }
    List<DocumentTranslation> result = new ArrayList<>();
    OutputFile.writeBytes(
        output,
        out -> {
          ByteArrayOutputStream bytes = new ByteArrayOutputStream();
          result.add(translate(input, bytes, options));
          out.accept(bytes.toByteArray());
        });
    return result.get(0);
  }

  /** The same into a stream, which gets nothing until all is translated, and is left open. */
  public DocumentTranslation translate(Path input, OutputStream output, DocumentOptions options) {
    try {
      Document document = read(input, formatOf(input, options), options);
      DocumentTranslation result = Batch.translate(document, translator, options.text());
      document.writer().write(output);
      output.flush();
      return result;
    } catch (FaultyFileException e) {
      throw new LlanoException(input + ": " + e.getMessage(), e.getCause());
    } catch (IOException | UncheckedIOException e) {
      throw new LlanoException("Cannot translate %s: %s".formatted(input, e.getMessage()), e);
    }
  }

  private static DocumentFormat formatOf(Path input, DocumentOptions options) {
    DocumentFormat format =
        options.format().or(() -> DocumentFormat.of(input)).orElseThrow(() -> unknown(input));
    if (!Files.exists(input) || Files.isDirectory(input)) {
      String reason = Files.exists(input) ? "it is a folder, not a file" : "no such file";
      throw new LlanoException("Cannot read " + input + ": " + reason);
    }
    return format;
  }

  private static Document read(Path file, DocumentFormat format, DocumentOptions options)
      throws IOException {
    return switch (format) {
      case DOCX, PPTX, XLSX -> OfficeFile.read(file, format);
      case ODT -> OdtFile.read(file);
      case XLIFF -> XliffFile.read(file);
      case PO -> PoFile.read(file);
      case JSON -> JsonFile.read(file);
      case YAML -> YamlFile.read(file);
      case PROPERTIES -> PropertiesFile.read(file);
      case CSV -> CsvFile.read(file, options.columns());
    };
  }

  private static LlanoException unknown(Path file) {
    return new LlanoException(
        "%s has none of the extensions %s: save it in one of those formats"
            .formatted(
                file,
                Arrays.stream(DocumentFormat.values())
                    .flatMap(format -> format.extensions().stream())
                    .toList()));
  }
}
