package dev.llano.documents;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One message of a PO file, and where its parts are. A place is -1 if the part is missing. */
final class PoEntry {
  private static final Pattern LINE = Pattern.compile("([^\\r\\n]*+)(?:\\r\\n?|\\n|\\z)");
  private static final Pattern FIELD =
      Pattern.compile(
          "(msgctxt|msgid|msgid_plural|msgstr(?:\\[\\d\\])?)?\\s*+\"((?:[^\"\\\\]++|\\\\.)*+)\"",
          Pattern.DOTALL);
  private static final Pattern ESCAPE =
      Pattern.compile("\\\\(?:([0-7]{1,3})|x(\\p{XDigit}{1,2})|(.))");
  private static final String LETTERS = "ntrabfv\"\\";
  private static final String CHARACTERS = "\n\t\r\007\b\f\013\"\\";

  final Map<String, String> fields = new LinkedHashMap<>();
  int line;
  int start = -1;

  /** Where a line of flags goes: after the comments, but before a previous message id. */
  int flagsAt = -1;

  int flagsEnd = -1;
  boolean fuzzy;
  int translationStart = -1;
  int translationEnd = -1;

  static List<PoEntry> in(String text) {
    List<PoEntry> entries = new ArrayList<>();
    PoEntry entry = new PoEntry();
    String keyword = "";
    int number = 0;
    for (Matcher line = LINE.matcher(text); line.find(); ) {
      number++;
      String content = line.group(1).strip();
      if (content.isEmpty()) {
        continue;
      }
      if (entry.translationStart >= 0 && content.matches("(?s)(?:#|msgctxt|msgid).*")) {
        entries.add(entry);
        entry = new PoEntry();
        keyword = "";
      }
      if (content.startsWith("#~")) {
        entry = new PoEntry(); // The comments so far were an obsolete entry's.
        continue;
      }
      entry.note(content, line.start(), line.end(1));
      if (content.startsWith("#")) {
        continue;
      }
      Matcher field = FIELD.matcher(content);
      if (!field.matches()
          || (field.group(1) == null ? keyword.isEmpty() : !entry.accepts(field.group(1)))) {
        throw new FaultyFileException("line " + number + " is not valid in a PO file");
      }
      keyword = field.group(1) == null ? keyword : field.group(1);
      entry.fields.merge(keyword, unescape(field.group(2)), String::concat);
      entry.line = entry.line == 0 ? number : entry.line;
      if (keyword.startsWith("msgstr")) {
        entry.translationStart = entry.translationStart < 0 ? line.start() : entry.translationStart;
        entry.translationEnd = line.end(1);
      }
    }
    if (entry.translationStart >= 0) {
      entries.add(entry);
    } else if (!entry.fields.isEmpty()) {
      throw new FaultyFileException("the message on line " + entry.line + " has no msgstr");
    }
    return entries;
  }

  String field(String keyword) {
    return fields.getOrDefault(keyword, "");
  }

  boolean isHeader() {
    return field("msgid").isEmpty() && !fields.containsKey("msgctxt");
  }

  boolean isTranslated() {
    return fields.keySet().stream().anyMatch(k -> k.startsWith("msgstr") && !field(k).isEmpty());
  }

  /** Writes a field as gettext does: one of several lines starts on a line of its own. */
  static String write(String keyword, String value, String lineEnd) {
    StringBuilder out = new StringBuilder(keyword).append(" \"");
    int firstBreak = value.indexOf('\n');
    boolean lines = firstBreak >= 0 && firstBreak < value.length() - 1;
    for (int i = 0; i < value.length(); i++) {
      if (lines && (i == 0 || value.charAt(i - 1) == '\n')) {
        out.append('"').append(lineEnd).append('"');
      }
      int escape = CHARACTERS.indexOf(value.charAt(i));
      out.append(escape < 0 ? String.valueOf(value.charAt(i)) : "\\" + LETTERS.charAt(escape));
    }
    return out.append('"').toString();
  }

  private boolean accepts(String keyword) {
    return !fields.containsKey(keyword)
        && fields.containsKey("msgid") == !keyword.matches("msgctxt|msgid");
  }

  private void note(String content, int from, int to) {
    start = start < 0 ? from : start;
    if (content.startsWith("#,")) {
      flagsEnd = to;
      fuzzy |= content.contains("fuzzy");
    } else if (flagsAt < 0 && (content.startsWith("#|") || !content.startsWith("#"))) {
      flagsAt = from;
    }
  }

  private static String unescape(String text) {
    return ESCAPE
        .matcher(text)
        .replaceAll(
            escape -> {
              int c;
              if (escape.group(3) == null) {
                boolean octal = escape.group(1) != null;
                c = Integer.parseInt(escape.group(octal ? 1 : 2), octal ? 8 : 16);
              } else {
                int letter = LETTERS.indexOf(escape.group(3));
                c = letter < 0 ? escape.group(3).codePointAt(0) : CHARACTERS.charAt(letter);
              }
              return Matcher.quoteReplacement(Character.toString(c));
            });
  }
}
