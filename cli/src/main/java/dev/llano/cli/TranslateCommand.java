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
import dev.llano.documents.DocumentFormat;
import dev.llano.io.HtmlCharset;
import dev.llano.io.LineReader;
import dev.llano.io.OutputFile;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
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
    description = "Translate Spanish text, a file or a folder to English.",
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

  @Mixin FormatOption givenFormat;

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
  @Mixin ReviewOption review;
  @Mixin DocumentFiles documents;
  @Mixin FolderOptions folders;
  @Mixin TranslatorOptions model;

  @Override
  public void run() {
    givenFormat.check();
    TranslateOptions options = options();
    List<Path> tables = Stream.of(glossary, glosses.file).flatMap(Stream::ofNullable).toList();
    review.checkDistinct(tables);
    review.checkDistinct(files.paths(main));
    try (SharedModel shared = new SharedModel(model, spec.commandLine().getErr())) {
      if (files.input != null && Files.isDirectory(files.input)) {
        checkArgument(!json, "--json does not go with a folder. --review lists its sentences");
        translateFolder(
            folders.plan(files, givenFormat.name != null, tables, review.file), shared, options);
      } else {
        review.write(level, spec.commandLine(), page -> translateOne(shared, options, page));
      }
      shared.rehearseIfAsked();
    }
  }

  private void translateFolder(FolderPlan plan, SharedModel shared, TranslateOptions options) {
    if (plan.needsModel()) {
      shared.open(false).translateAll(List.of(), options); // No file is to blame if this fails.
    }
    FolderRun.create(plan.output());
    FolderRun run = new FolderRun(plan, shared, spec.commandLine().getErr());
    review.write(level, spec.commandLine(), page -> run.run(job -> translate(job, options), page));
    run.finish();
  }

  private void translateOne(
      SharedModel shared, TranslateOptions options, @Nullable ReviewPage page) {
    DocumentFormat document = givenFormat.document(files.input).orElse(null);
    checkArgument(
        documents.columns.isEmpty() || document == DocumentFormat.CSV,
        "--columns is only for CSV files");
    if (files.output != null
        && (files.input == null || InputFormat.unreadDocument(files.input).isEmpty())) {
      InputFormat.checkOutput(files.output, document);
    }
    PrintWriter err = spec.commandLine().getErr();
    Consumer<String> warn = json ? unsaid -> {} : it -> err.println("llano: warning: " + it);
    Findings findings = new Findings(warn, page != null);
    translate(new FileJob(files, findings, shared, err), options);
    if (page != null) {
      page.add(files.input == null ? "The text" : files.input.toString(), findings.kept());
    }
  }

  private void translate(FileJob job, TranslateOptions options) {
    Path input = job.files().input;
    DocumentFormat document = givenFormat.document(input).orElse(null);
    if (document != null) {
      checkArgument(
          !lines && !json,
          "--lines and --json do not go with a %s file, unless it is read with --format text",
          document);
      documents.translate(job, document, options, main);
      return;
    }
    Format format = format(input);
    glosses.startText(options);
    try (LineReader reader = job.files().open(main)) {
      if (format == Format.HTML && (!lines || input != null)) {
        new HtmlCharset(reader.peek()).declared().ifPresent(reader::declare);
      }
      job.files()
          .write(
              spec.commandLine(), out -> translate(job, reader, options.withFormat(format), out));
    }
  }

  private Format format(@Nullable Path input) {
    Format given = givenFormat.text();
    if (given != null) {
      checkArgument(
          !lines || (given != Format.SRT && given != Format.VTT),
          "--lines does not go with subtitles, whose lines already stay lines");
      return given;
    }
    Format format = input == null ? Format.TEXT : InputFormat.of(input);
    checkArgument(
        !lines || format == Format.TEXT,
        "--lines would cut the markup of %s apart. Leave it out, or give --format too",
        input);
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

  private TranslateOptions options() {
    TranslateOptions options = glosses.addTo(TranslateOptions.of(level), files.output);
    options = glossary == null ? options : options.withGlossary(readGlossary(glossary));
    if (sourceLocale != null) {
      options = options.withSourceLocale(Locale.forLanguageTag(sourceLocale.replace('_', '-')));
    }
    return maxGrade == null ? options : options.withMaxGrade(maxGrade);
  }

  private void translate(
      FileJob job, LineReader reader, TranslateOptions options, Consumer<String> out) {
    Format format = options.format();
    if (!lines && (format != Format.TEXT || json || maxGrade != null)) {
      Piece whole = new Piece(reader.readAll(ReadabilityTranslator.MAX_CHARACTERS), "", 1);
      checkOpening(List.of(whole), format, reader);
      ReadabilityTranslator translator = job.model().open(whole.text().length() <= SHORT_TEXT);
      Translation translation;
      try (SentenceBar bar = new SentenceBar(job.progress(), 1)) {
        translation = translator.translate(whole.text(), options, bar.part(1));
      }
      write(whole, translation, inUtf8(translation.text(), format, reader), out);
      job.findings().add(whole, translation, format, false);
      return;
    }
    try (Pieces pieces = new Pieces(reader, lines);
        SentenceBar bar = new SentenceBar(job.progress(), job.files().size(main))) {
      ReadabilityTranslator translator = job.model().open(pieces.endsWithin(SHORT_TEXT));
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
            bar.aside(
                () -> {
                  write(piece, translation, text, out);
                  job.findings().add(piece, translation, format, lines);
                });
          });
    }
  }

  /** Returns a batch, unless it opens a file that is plain text only by default and is not. */
  private List<Piece> checkOpening(List<Piece> batch, Format format, LineReader reader) {
    if (givenFormat.name == null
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
    out.accept(
        json ? TranslationJson.of(piece.text(), text, translation) + "\n" : text + piece.ending());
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
