package dev.llano.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.llano.Format;
import dev.llano.Level;
import dev.llano.TranslateOptions;
import dev.llano.Translation;
import dev.llano.Translator;
import dev.llano.Warning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Entities;
import org.jsoup.parser.Parser;

/** Rewrites each run of text as one sentence, and warns of those that hold "duda". */
final class Fake implements Translator {
  private static final Pattern HTML = Pattern.compile("<code.*?</code>|<[^<>]*>|([^<]+)");
  private static final Pattern TEXT = Pattern.compile("(?s)(.+)");

  final List<List<String>> calls = new ArrayList<>();
  private final UnaryOperator<String> change;

  Fake(UnaryOperator<String> change) {
    this.change = change;
  }

  static Fake unchanging() {
    return new Fake(text -> text);
  }

  static Fake shouting() {
    return new Fake(text -> text.toUpperCase(Locale.ROOT));
  }

  static Fake knowing(Map<String, String> texts) {
    return new Fake(text -> texts.getOrDefault(text, text));
  }

  /** Translates a file into "out-" and its name. */
  static DocumentTranslation translate(Translator translator, Path input, String... columns) {
    return DocumentTranslator.of(translator)
        .translate(
            input, output(input), DocumentOptions.of(Level.SIMPLE).withColumns(List.of(columns)));
  }

  static Path output(Path input) {
    return input.resolveSibling("out-" + input.getFileName());
  }

  /** Saves a text in UTF-8, translates the file, and returns the output's text. */
  String file(Path input, String text, String... columns) throws IOException {
    return file(input, text.getBytes(UTF_8), columns);
  }

  String file(Path input, byte[] bytes, String... columns) throws IOException {
    translate(this, Files.write(input, bytes), columns);
    return Files.readString(output(input));
  }

  @Override
  public List<Translation> translateAll(List<String> texts, TranslateOptions options) {
    calls.add(texts);
    return Translator.super.translateAll(texts, options);
  }

  @Override
  public Translation translate(String text, TranslateOptions options) {
    boolean html = options.format() == Format.HTML;
    List<Translation.Sentence> sentences = new ArrayList<>();
    StringBuilder out = new StringBuilder();
    for (Matcher run = (html ? HTML : TEXT).matcher(text); run.find(); ) {
      if (run.group(1) == null || run.group().isBlank()) {
        out.append(run.group());
        continue;
      }
      String spanish = html ? Parser.unescapeEntities(run.group(), false) : run.group();
      String english = change.apply(spanish);
      out.append(
          !html ? english : english.equals(spanish) ? run.group() : Entities.escape(english));
      Warning doubt = new Warning(Warning.Kind.UNSURE, "Unsure", run.start(), run.end());
      sentences.add(
          Translation.Sentence.of(run.start(), run.end(), english, options.level())
              .withWarnings(spanish.contains("duda") ? List.of(doubt) : List.of()));
    }
    return Translation.of(out.toString(), sentences);
  }
}
