package dev.llano.cli;

import static com.google.common.base.Preconditions.checkArgument;

import dev.llano.TranslateOptions;
import dev.llano.Translation;
import dev.llano.Translator;
import dev.llano.documents.DocumentFormat;
import dev.llano.documents.DocumentOptions;
import dev.llano.documents.DocumentTranslation;
import dev.llano.documents.DocumentTranslator;
import dev.llano.io.OutputFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** Translates the formats of the documents module, whose libraries load only when one is read. */
final class DocumentFiles {
  @Option(
      names = "--columns",
      paramLabel = "NAME|N",
      split = ",",
      description = "The columns of a CSV file to translate, by header or number. Default: all.")
  List<String> columns = new ArrayList<>();

  void translate(FileJob job, DocumentFormat format, TranslateOptions text, Main main) {
    Path input = job.files().input;
    Path output = job.files().output;
    if (input == null) {
      throw new IllegalArgumentException("A " + format + " file must be named with --input");
    }
    checkArgument(
        output != null || !InputFormat.isArchive(format),
        "A %s file is no text to print: give --output",
        format);
    job.files().check(main);
    DocumentOptions options = DocumentOptions.of(text).withFormat(format).withColumns(columns);
    DocumentTranslation result;
    try (SentenceBar bar = new SentenceBar(job.progress(), 1)) {
      DocumentTranslator documents = DocumentTranslator.of(watched(job.model(), bar));
      result =
          output == null || OutputFile.descriptor(output).orElse(-1) == 1
              ? documents.translate(input, main.standardOutput(), options)
              : documents.translate(input, output, options);
    }
    job.findings().add(result);
  }

  /** Loads the model only once a file has been read, so that a faulty one is refused at once. */
  private static Translator watched(SharedModel model, SentenceBar bar) {
    return new Translator() {
      @Override
      public Translation translate(String text, TranslateOptions options) {
        return translateAll(List.of(text), options).get(0);
      }

      @Override
      public List<Translation> translateAll(List<String> texts, TranslateOptions options) {
        return model.open(false).translateAll(texts, options, bar.part(1));
      }
    };
  }
}
