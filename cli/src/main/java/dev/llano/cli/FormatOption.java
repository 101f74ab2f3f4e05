package dev.llano.cli;

import dev.llano.Format;
import dev.llano.documents.DocumentFormat;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that names a format: one of core's, or one of the documents module's. */
final class FormatOption {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description =
          "text, html, markdown, srt, vtt, docx, pptx, xlsx, odt, xliff, po, json, yaml,"
              + " properties or csv. Default: by --input's extension, or text.")
  @Nullable String name;

  /** Refuses a name of no format. */
  void check() {
    if (name != null && text() == null && named(DocumentFormat.values()).isEmpty()) {
      throw new IllegalArgumentException(
          "--format '%s' is not one of %s"
              .formatted(
                  name,
                  Stream.concat(Stream.of(Format.values()), Stream.of(DocumentFormat.values()))
                      .map(format -> format.name().toLowerCase(Locale.ROOT))
                      .toList()));
    }
  }

  /** The format that was named, if it is one of core's. */
  @Nullable Format text() {
    return named(Format.values()).orElse(null);
  }

  /** The format of an input, if it is one of the documents module's. */
  Optional<DocumentFormat> document(@Nullable Path input) {
    return name == null
        ? Optional.ofNullable(input).flatMap(DocumentFormat::of)
        : named(DocumentFormat.values());
  }

  private <T extends Enum<T>> Optional<T> named(T[] formats) {
    return Arrays.stream(formats).filter(format -> format.name().equalsIgnoreCase(name)).findAny();
  }
}
