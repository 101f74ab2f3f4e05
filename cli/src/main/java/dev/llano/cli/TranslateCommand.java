package dev.llano.cli;

import static com.google.common.base.Preconditions.checkArgument;

import dev.llano.Format;
import dev.llano.Glossary;
import dev.llano.Level;
import dev.llano.ReadabilityTranslator;
import dev.llano.TranslateOptions;
import dev.llano.Translation;
import dev.llano.cli.Pieces.Piece;
import dev.llano.internal.format.Limits;
import dev.llano.internal.io.LineReader;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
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
  private static final Pattern DECLARED_CHARSET =
      Pattern.compile("(?i)(<meta\\b[^<>]{0,200}?\\bcharset=[\"']?)(?!utf-8)[\\w-]+");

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
      description = "text, html, markdown, srt or vtt. Default: text.")
  Format format = Format.TEXT;

  @Option(
      names = "--glossary",
      paramLabel = "FILE",
      description = "Terms to fix: Spanish, a tab and English on each line.")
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

  @Mixin InputOutput files;
  @Mixin TranslatorOptions model;

  @Override
  public void run() {
    checkArgument(
        !lines || (format != Format.SRT && format != Format.VTT),
        "--lines does not go with subtitles, whose lines already stay lines");
    TranslateOptions options = options();
    try (LineReader reader = files.open(main.standardInput())) {
      files.write(spec.commandLine().getOut(), out -> translate(reader, options, out));
    }
  }

  private TranslateOptions options() {
    TranslateOptions options = TranslateOptions.of(level).withFormat(format);
    options = glossary == null ? options : options.withGlossary(Glossary.read(glossary));
    if (sourceLocale != null) {
      options = options.withSourceLocale(Locale.forLanguageTag(sourceLocale.replace('_', '-')));
    }
    return maxGrade == null ? options : options.withMaxGrade(maxGrade);
  }

  private void translate(LineReader reader, TranslateOptions options, Consumer<String> out) {
    PrintWriter err = spec.commandLine().getErr();
    if (!lines && (format != Format.TEXT || json || maxGrade != null)) {
      Piece whole = new Piece(reader.readAll(Limits.CHARACTERS), "", 1);
      try (ReadabilityTranslator translator =
          model.open(err, whole.text().length() <= SHORT_TEXT)) {
        write(whole, translator.translate(whole.text(), options), out);
        Rehearsal.runIfAsked(translator);
      }
      return;
    }
    try (Pieces pieces = new Pieces(reader, lines);
        ReadabilityTranslator translator = model.open(err, pieces.endsWithin(SHORT_TEXT))) {
      translator.translateAll(List.of(), options); // Refuses a missing level before any input.
      Pipeline.run(
          pieces::nextBatch,
          batch ->
              translator.translateAll(
                  batch.stream().map(Piece::text).toList(),
                  options.withContext(batch.get(0).before())),
          (piece, translation) -> write(piece, translation, out));
      Rehearsal.runIfAsked(translator);
    }
  }

  private void write(Piece piece, Translation translation, Consumer<String> out) {
    if (json) {
      out.accept(TranslationJson.of(piece.text(), translation) + "\n");
      return;
    }
    String text = translation.text();
    out.accept(
        (format == Format.HTML ? DECLARED_CHARSET.matcher(text).replaceFirst("$1utf-8") : text)
            + piece.ending());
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
