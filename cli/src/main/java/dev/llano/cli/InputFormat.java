package dev.llano.cli;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.io.MoreFiles;
import dev.llano.Format;
import dev.llano.LlanoException;
import dev.llano.documents.DocumentFormat;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Chooses a file's format, and refuses what translating as plain text would break. */
final class InputFormat {
  private static final String STRUCTURED =
      "Llano cannot yet tell its prose from its keys and syntax, and would translate both."
          + " Take the text out of it, or give --format text to translate all of it";
  private static final String BINARY =
      "Llano cannot yet read it. Save it as DOCX, PPTX, XLSX, HTML or plain text";

  private static final Set<String> WITH_SYNTAX =
      words(
          "jsonl ndjson arb ipynb xml svg tmx resx strings toml ini tex rst adoc mdx ass ssa ttml"
              + " eml php jsp vue js ts css py java sql");
  private static final Set<String> UNREAD_DOCUMENTS =
      words("pdf rtf doc docm pages xls xlsm ods ppt odp epub mo");
  private static final Set<String> NO_TEXT = words("zip gz png jpg jpeg");

  private record Opening(Pattern pattern, String kind, String remedy) {
    Opening(String pattern, String kind, String remedy) {
      this(Pattern.compile("\\s*+(?:" + pattern + ")"), kind, remedy);
    }
  }

  private static final List<Opening> OPENINGS =
      List.of(
          new Opening("(?i:<!doctype html|<html[\\s>])", "HTML", remedy("html")),
          new Opening("WEBVTT\\b", "WebVTT", remedy("vtt")),
          new Opening("\\d++\\s++\\d++:\\d\\d:\\d\\d,\\d++ -->", "SubRip", remedy("srt")),
          new Opening("%PDF-\\d", "PDF", BINARY),
          new Opening("\\{\\\\rtf", "RTF", BINARY),
          new Opening("<\\?xml\\s", "XML", STRUCTURED),
          new Opening("(?:\\[\\s*+)?\\{\\s*+\"[^\"\\n]*+\"\\s*+:", "JSON", asFile("json")),
          new Opening("(?:#.*+\\s++)*+msgid \"", "a PO file", asFile("po")));

  private InputFormat() {}

  /** The format that a file's extension stands for; plain text if it stands for none. */
  static Format of(Path file) {
    String extension = extension(file);
    if (WITH_SYNTAX.contains(extension)) {
      throw refusal(file, reason(extension, STRUCTURED));
    }
    if (UNREAD_DOCUMENTS.contains(extension) || NO_TEXT.contains(extension)) {
      throw refusal(
          file,
          unreadDocument(file).orElse(reason(extension, "Llano reads no archives or images")));
    }
    return named(extension).orElse(Format.TEXT);
  }

  /** Whether a file's extension names a format that Llano reads. */
  static boolean isKnown(Path file) {
    return named(extension(file)).isPresent() || DocumentFormat.of(file).isPresent();
  }

  /** Why a file cannot be read, if it is of a kind that people write in. */
  static Optional<String> unreadDocument(Path file) {
    return Optional.of(extension(file))
        .filter(UNREAD_DOCUMENTS::contains)
        .map(extension -> reason(extension, BINARY));
  }

  /** Whether the files of a format are ZIP archives, and no text. */
  static boolean isArchive(@Nullable DocumentFormat format) {
    return format == DocumentFormat.DOCX
        || format == DocumentFormat.PPTX
        || format == DocumentFormat.XLSX
        || format == DocumentFormat.ODT;
  }

  /** Refuses an output whose name promises a conversion, as "letter.pdf" does for a Word file. */
  static void checkOutput(Path output, @Nullable DocumentFormat written) {
    DocumentFormat promised = DocumentFormat.of(output).orElse(null);
    boolean other =
        promised != written && (isArchive(promised) || (isArchive(written) && isKnown(output)));
    checkArgument(
        !other && unreadDocument(output).isEmpty(),
        "Cannot write %s: a translation keeps the format of its source",
        output);
  }

  private static Optional<Format> named(String extension) {
    return Optional.ofNullable(
        switch (extension) {
          case "txt", "text" -> Format.TEXT;
          case "html", "htm", "xhtml" -> Format.HTML;
          case "md", "markdown", "mdown", "mkd" -> Format.MARKDOWN;
          case "srt" -> Format.SRT;
          case "vtt" -> Format.VTT;
          default -> null;
        });
  }

  private static String extension(Path file) {
    return MoreFiles.getFileExtension(file).toLowerCase(Locale.ROOT);
  }

  /** Refuses input that was taken for plain text by default, but opens as something else does. */
  static void checkPlain(String start, String name) {
    for (Opening opening : OPENINGS) {
      if (opening.pattern().matcher(start).lookingAt()) {
        throw new LlanoException(
            "Cannot translate %s: it looks like %s. %s"
                .formatted(name, opening.kind(), opening.remedy()));
      }
    }
  }

  private static String remedy(String format) {
    return "Give --format " + format + ", or --format text to translate its markup too";
  }

  private static String asFile(String format) {
    return "Give it as a file, with --input and --format " + format;
  }

  private static String reason(String extension, String why) {
    return "it is a .%s file. %s".formatted(extension, why);
  }

  private static LlanoException refusal(Path file, String reason) {
    return new LlanoException("Cannot translate " + file + ": " + reason);
  }

  private static Set<String> words(String text) {
    return Set.of(text.split(" "));
  }
}
