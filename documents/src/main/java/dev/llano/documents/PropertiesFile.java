package dev.llano.documents;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Java properties. */
final class PropertiesFile {
  private static final String CONTINUATION = "\\\\(?:\\r\\n?|\\n)[ \\t\\f]*+";
  private static final String SPACE = "(?:[ \\t\\f]|" + CONTINUATION + ")*+";

  /** A comment, or a key with its separator and its value. */
  private static final Pattern LINE =
      Pattern.compile(
          "[#!][^\\r\\n]*+|(?=[^ \\t\\f\\r\\n])((?:"
              + CONTINUATION
              + "|\\\\.|[^\\\\=: \\t\\f\\r\\n])*+"
              + SPACE
              + "[=:]?+"
              + SPACE
              + ")((?:[^\\\\\\r\\n]++|\\\\\\r\\n|\\\\.?)*+)",
          Pattern.DOTALL);

  /** An argument of MessageFormat, which reads a lone apostrophe as the start of a quotation. */
  private static final Pattern ARGUMENT =
      Pattern.compile("\\{\\d++(?:\\}|,\\s*+(?:number|date|time))");

  private static final Pattern SELECTION = Pattern.compile(",\\s*+(?:choice|plural|select)");
  private static final Pattern ELISION = Pattern.compile("(?<=\\p{L})'(?!['{}])");
  private static final Pattern NOT_ASCII = Pattern.compile("[^\\x00-\\x7F]++");

  private PropertiesFile() {}

  static Document read(Path path) throws IOException {
    TextFile file = TextFile.read(path);
    List<Unit> units = new ArrayList<>();
    for (Matcher line = LINE.matcher(file.text); line.find(); ) {
      Properties entry = new Properties();
      try {
        entry.load(new StringReader(line.group()));
      } catch (IllegalArgumentException e) {
        throw new FaultyFileException(
            "line %d has a \\u without four hexadecimal digits: write a backslash twice"
                .formatted(file.text.substring(0, line.start() + 1).lines().count()),
            e);
      }
      for (String key : entry.stringPropertyNames()) {
        if (Values.isProse(key, entry.getProperty(key))) {
          units.add(unit(file, key, entry.getProperty(key), line.start(2), line.end()));
        }
      }
    }
    // Escapes are read the same as Latin-1 and as UTF-8, so they suit whatever read the source.
    return file.utf8 ? file.document(units) : file.document(units, PropertiesFile::toAscii);
  }

  private static Unit unit(TextFile file, String key, String value, int start, int end) {
    boolean pattern = ARGUMENT.matcher(value).find() && !SELECTION.matcher(value).find();
    boolean doubles = pattern && !value.replace("''", "").contains("'");
    return Unit.string(
        key,
        doubles ? value.replace("''", "'") : value,
        english -> {
          String text = english;
          if (pattern) {
            text = doubles ? text.replace("'", "''") : ELISION.matcher(text).replaceAll("''");
          }
          file.replace(start, end, escape(text));
        });
  }

  private static String escape(String value) {
    return value
        .replace("\\", "\\\\")
        .replace("\n", "\\n")
        .replace("\r", "\\r")
        .replace("\t", "\\t")
        .replace("\f", "\\f")
        .replaceFirst("^[ =:]", "\\\\$0");
  }

  private static String toAscii(String text) {
    return NOT_ASCII
        .matcher(text)
        .replaceAll(
            run -> {
              StringBuilder escapes = new StringBuilder();
              run.group().chars().forEach(c -> escapes.append("\\\\u%04x".formatted(c)));
              return escapes.toString();
            });
  }
}
