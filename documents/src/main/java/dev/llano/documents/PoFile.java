package dev.llano.documents;

import dev.llano.documents.Unit.English;
import dev.llano.io.LineReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills the empty messages of a gettext catalogue whose message ids are Spanish. */
final class PoFile {
  private static final Pattern CHARSET = Pattern.compile("charset=(?!CHARSET)([\\w.-]++)");
  private static final Pattern LANGUAGE = Pattern.compile("(?m)^Language:\\h*+(\\S++)");
  private static final String PLURALS = "nplurals=2; plural=(n != 1);";

  private final TextFile file;
  private final String lineEnd;
  private final List<Unit> units = new ArrayList<>();

  private PoFile(TextFile file) {
    this.file = file;
    this.lineEnd = file.lineEnd();
  }

  static Document read(Path path) throws IOException {
    PoFile po = new PoFile(TextFile.read(path, PoFile::declareCharset));
    List<PoEntry> entries = PoEntry.in(po.file.text);
    Optional<PoEntry> header = entries.stream().filter(PoEntry::isHeader).findFirst();
    entries.removeIf(PoEntry::isHeader);
    po.header(header, entries.stream().anyMatch(PoEntry::isTranslated));
    entries.stream().filter(entry -> !entry.isTranslated()).forEach(po::add);
    return po.file.document(po.units, text -> text); // gettext refuses a byte order mark.
  }

  private static void declareCharset(LineReader reader) {
    Matcher charset = CHARSET.matcher(reader.peek());
    if (charset.find()) {
      reader.declare(charset.group(1));
    }
  }

  private void header(Optional<PoEntry> entry, boolean hasTranslations) {
    String old = entry.map(header -> header.field("msgstr")).orElse("");
    Matcher found = LANGUAGE.matcher(old);
    String language = found.find() ? found.group(1) : "";
    // Editors label a template with the language of its message ids.
    if (!language.isEmpty()
        && !Languages.isEnglish(language)
        && (hasTranslations || !Languages.isSpanish(language))) {
      throw new FaultyFileException(
          "it is a catalogue of translations into '%s'. Give a template or an English catalogue"
                  .formatted(language)
              + " whose msgids are Spanish");
    }
    String header = set(old, "Language", Languages.isEnglish(language) ? language : "en");
    header = set(header, "Content-Type", "text/plain; charset=UTF-8");
    header = header.contains("nplurals=2") ? header : set(header, "Plural-Forms", PLURALS);
    String field = PoEntry.write("msgstr", header, lineEnd);
    if (entry.isEmpty()) {
      file.replace(0, 0, "msgid \"\"" + lineEnd + field + lineEnd + lineEnd);
    } else if (!header.equals(old)) {
      file.replace(entry.get().translationStart, entry.get().translationEnd, field);
    }
  }

  private static String set(String header, String name, String value) {
    Matcher line = Pattern.compile("(?m)^" + name + ":.*").matcher(header);
    String field = name + ": " + value;
    if (line.find()) {
      return line.replaceFirst(Matcher.quoteReplacement(field));
    }
    return header + (header.isEmpty() || header.endsWith("\n") ? "" : "\n") + field + "\n";
  }

  private void add(PoEntry entry) {
    List<String> sources = new ArrayList<>(List.of(entry.field("msgid")));
    if (entry.fields.containsKey("msgid_plural")) {
      sources.add(entry.field("msgid_plural"));
    }
    if (sources.stream().noneMatch(Values::isProse)) {
      write(entry, sources.stream().map(s -> new English(pieces(s), List.of())).toList());
      return;
    }
    List<English> forms = new ArrayList<>();
    for (String source : sources) {
      units.add(
          new Unit(
              "line " + entry.line,
              null,
              pieces(source),
              english -> {
                forms.add(english);
                if (forms.size() == sources.size()) {
                  write(entry, forms);
                }
              }));
    }
  }

  private static List<Piece> pieces(String text) {
    return List.of(Piece.text(text));
  }

  private void write(PoEntry entry, List<English> forms) {
    List<String> fields = new ArrayList<>();
    for (English form : forms) {
      String keyword = forms.size() == 1 ? "msgstr" : "msgstr[" + fields.size() + "]";
      fields.add(PoEntry.write(keyword, form.text(), lineEnd));
    }
    file.replace(entry.translationStart, entry.translationEnd, String.join(lineEnd, fields));
    List<String> warnings = forms.stream().flatMap(f -> f.warnings().stream()).distinct().toList();
    for (String warning : warnings) {
      file.replace(entry.start, entry.start, "# " + warning.replaceAll("\\R", " ") + lineEnd);
    }
    if (!warnings.isEmpty() && !entry.fuzzy) {
      if (entry.flagsEnd >= 0) {
        file.replace(entry.flagsEnd, entry.flagsEnd, ", fuzzy");
      } else {
        file.replace(entry.flagsAt, entry.flagsAt, "#, fuzzy" + lineEnd);
      }
    }
  }
}
