package dev.llano.cli;

import com.google.common.io.MoreFiles;
import dev.llano.Format;
import dev.llano.LlanoException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Chooses a file's format, and refuses what translating as plain text would break. */
final class InputFormat {
  private static final String STRUCTURED =
      "Llano cannot yet tell its prose from its keys and syntax, and would translate both."
          + " Take the text out of it, or give --format text to translate all of it";
  private static final String BINARY = "Llano cannot yet read it. Save it as plain text or HTML";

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
          new Opening("(?:\\[\\s*+)?\\{\\s*+\"[^\"\\n]*+\"\\s*+:", "JSON", STRUCTURED),
          new Opening("(?:#.*+\\s++)*+msgid \"", "a PO file", STRUCTURED));

  private InputFormat() {}

  /** The format that a file's extension stands for; plain text if it stands for none. */
  static Format of(Path file) {
    String extension = MoreFiles.getFileExtension(file).toLowerCase(Locale.ROOT);
    return switch (extension) {
      case "html", "htm", "xhtml" -> Format.HTML;
      case "md", "markdown", "mdown", "mkd" -> Format.MARKDOWN;
      case "srt" -> Format.SRT;
      case "vtt" -> Format.VTT;
      case "json",
          "jsonl",
          "ndjson",
          "arb",
          "ipynb",
          "csv",
          "tsv",
          "po",
          "pot",
          "properties",
          "xml",
          "svg",
          "xlf",
          "xliff",
          "tmx",
          "resx",
          "strings",
          "yaml",
          "yml",
          "toml",
          "ini",
          "tex",
          "rst",
          "adoc",
          "mdx",
          "ass",
          "ssa",
          "ttml",
          "eml",
          "php",
          "jsp",
          "vue",
          "js",
          "ts",
          "css",
          "py",
          "java",
          "sql" ->
          throw refusal(file, extension, STRUCTURED);
      case "pdf",
          "rtf",
          "doc",
          "docx",
          "odt",
          "pages",
          "xls",
          "xlsx",
          "ods",
          "ppt",
          "pptx",
          "odp",
          "epub",
          "mo",
          "zip",
          "gz",
          "png",
          "jpg",
          "jpeg" ->
          throw refusal(file, extension, BINARY);
      default -> Format.TEXT;
    };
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

  private static LlanoException refusal(Path file, String extension, String reason) {
    return new LlanoException(
        "Cannot translate %s: it is a .%s file. %s".formatted(file, extension, reason));
  }
}
