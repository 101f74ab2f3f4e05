package dev.llano.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import dev.llano.Format;
import dev.llano.Glossary;
import dev.llano.Level;
import dev.llano.ReadabilityTranslator;
import dev.llano.TranslateOptions;
import dev.llano.Translation;
import dev.llano.cli.Pieces.Piece;
import dev.llano.io.HtmlCharset;
import dev.llano.io.LineReader;
import dev.llano.io.OutputFile;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** {@code llano translate}. */
@Command(
    name = "translate",
    description = "Translate Spanish text to English.",
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class TranslateCommand implements Runnable {
  /** So many characters hold too few sentences to keep a thread each busy. */
  private static final int SHORT_TEXT = 600;

  @ParentCommand Main main;
  @Spec CommandSpec spec;

  @Option(
      names = "--level",
      paramLabel = "LEVEL",
      converter = LevelName.class,
      description = "very-simple, simple, neutral, complex or very-complex. Default: neutral.")
  Level level = Level.NEUTRAL;

  @Option(names = "--lines", description = "Treat each line alone, and write one line for each.")
  boolean lines;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text, html, markdown, srt or vtt. Default: by --input's extension, or text.")
  @Nullable Format givenFormat;

  @Option(
      names = "--glossary",
      paramLabel = "FILE",
      description = "Terms to fix: a TSV or CSV table of Spanish and English.")
  @Nullable Path glossary;

  @Option(
      names = "--source-locale",
      paramLabel = "LOCALE",
      description = "Where the text was written, such as es-MX: settles 1.250 and 3/4/2026.")
  @Nullable String sourceLocale;

  @Option(
      names = "--max-grade",
      paramLabel = "GRADE",
      description = "Use easier levels as far as needed to reach this Flesch-Kincaid grade.")
  @Nullable Double maxGrade;

  @Option(names = "--json", description = "Write sentences, changed words, scores and warnings.")
  boolean json;

  @Mixin TermOptions glosses;
  @Mixin InputOutput files;
  @Mixin TranslatorOptions model;

  @Override
  public void run() {
    Format format = format();
    TranslateOptions options = options(format);
    try (LineReader reader = files.open(main)) {
      if (format == Format.HTML && (!lines || files.input != null)) {
        new HtmlCharset(reader.peek()).declared().ifPresent(reader::declare);
      }
      files.write(spec.commandLine(), out -> translate(reader, options, out));
    }
  }

  private Format format() {
    if (givenFormat != null) {
      checkArgument(
          !lines || (givenFormat != Format.SRT && givenFormat != Format.VTT),
          "--lines does not go with subtitles, whose lines already stay lines");
      return givenFormat;
    }
    Format format = files.input == null ? Format.TEXT : InputFormat.of(files.input);
    checkArgument(
        !lines || format == Format.TEXT,
        "--lines would cut the markup of %s apart. Leave it out, or give --format too",
        files.input);
    return format;
  }

  private Glossary readGlossary(Path file) {
    if (files.output != null) {
      OutputFile.checkDistinct(files.output, file);
    }
    Glossary terms = Glossary.read(file);
    int count = terms.entries().size();
    long kept =
        terms.entries().entrySet().stream().filter(e -> e.getKey().equals(e.getValue())).count();
    spec.commandLine()
        .getErr()
        .println(
            "llano: read %s term%s from %s: %s to translate, %s to keep"
                .formatted(count, count == 1 ? "" : "s", file, count - kept, kept));
    return terms;
  }

  private TranslateOptions options(Format format) {
    TranslateOptions options =
        glosses.addTo(TranslateOptions.of(level).withFormat(format), files.output);
    options = glossary == null ? options : options.withGlossary(readGlossary(glossary));
    if (sourceLocale != null) {
      options = options.withSourceLocale(Locale.forLanguageTag(sourceLocale.replace('_', '-')));
    }
    return maxGrade == null ? options : options.withMaxGrade(maxGrade);
  }

  private void translate(LineReader reader, TranslateOptions options, Consumer<String> out) {
    PrintWriter err = spec.commandLine().getErr();
    Format format = options.format();
    if (!lines && (format != Format.TEXT || json || maxGrade != null)) {
      Piece whole = new Piece(reader.readAll(ReadabilityTranslator.MAX_CHARACTERS), "", 1);
      checkOpening(List.of(whole), format, reader);
      try (ReadabilityTranslator translator =
          model.open(err, whole.text().length() <= SHORT_TEXT)) {
        Translation translation;
        try (SentenceBar bar = new SentenceBar(err, 1)) {
          translation = translator.translate(whole.text(), options, bar.part(1));
        }
        write(whole, translation, inUtf8(translation.text(), format, reader), out);
        Rehearsal.runIfAsked(translator);
      }
      return;
    }
    try (Pieces pieces = new Pieces(reader, lines);
        ReadabilityTranslator translator = model.open(err, pieces.endsWithin(SHORT_TEXT));
        SentenceBar bar = new SentenceBar(err, files.size(main))) {
      translator.translateAll(List.of(), options); // Refuses a missing level before any input.
      Pipeline.run(
          glosses.wanted() && !lines,
          () -> checkOpening(pieces.nextBatch(translator::canCutAfter), format, reader),
          batch ->
              glosses.explainOnce(
                  lines,
                  options.withContext(batch.get(0).before()),
                  own ->
                      translator.translateAll(
                          batch.stream().map(Piece::text).toList(),
                          own,
                          bar.part(batch.stream().mapToLong(Piece::bytes).sum()))),
          (piece, translation) -> {
            String text = inUtf8(translation.text(), format, reader);
            if (!lines && !text.endsWith("\n")) {
              bar.close(); // It would be drawn over an unfinished line.
            }
            bar.aside(() -> write(piece, translation, text, out));
          });
      Rehearsal.runIfAsked(translator);
    }
  }

  /** Returns a batch, unless it opens a file that is plain text only by default and is not. */
  private List<Piece> checkOpening(List<Piece> batch, Format format, LineReader reader) {
    if (givenFormat == null
        && format == Format.TEXT
        && files.words.isEmpty()
        && !batch.isEmpty()
        && batch.get(0).firstLine() == 1) {
      InputFormat.checkPlain(
          batch.stream().map(piece -> piece.text() + piece.ending()).collect(joining()),
          reader.name());
    }
    return batch;
  }

  /** Makes a page declare the encoding that it is written in. A line alone gains no declaration. */
  private String inUtf8(String text, Format format, LineReader source) {
    return format == Format.HTML
        ? new HtmlCharset(text).inUtf8(!lines && source.isMarked(), lines || source.isUtf8())
        : text;
  }

  private void write(Piece piece, Translation translation, String text, Consumer<String> out) {
    if (json) {
      out.accept(TranslationJson.of(piece.text(), text, translation) + "\n");
      return;
    }
    out.accept(text + piece.ending());
    PrintWriter err = spec.commandLine().getErr();
    long line = piece.firstLine();
    int counted = 0;
    for (Translation.Sentence sentence : translation.sentences()) {
      for (; counted < sentence.sourceStart(); counted++) {
        line += piece.text().charAt(counted) == '\n' ? 1 : 0;
      }
      for (String warning : sentence.warnings()) {
        err.println("llano: warning: line " + line + ": " + warning);
      }
    }
    if (!translation.maxGradeReached()) {
      List<String> warnings = translation.warnings();
      String place = lines ? "line " + line + ": " : "";
      err.println("llano: warning: " + place + warnings.get(warnings.size() - 1));
    }
  }

  /** Reads and writes levels as the command spells them. */
  static final class LevelName implements ITypeConverter<Level> {
    static String of(Level level) {
      return level.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    @Override
    public Level convert(String name) {
      return Arrays.stream(Level.values())
          .filter(level -> of(level).equalsIgnoreCase(name.replace('_', '-')))
          .findAny()
          .orElseThrow(
              () ->
                  new TypeConversionException(
                      "'%s' is not one of %s"
                          .formatted(
                              name, Arrays.stream(Level.values()).map(LevelName::of).toList())));
    }
  }
}
