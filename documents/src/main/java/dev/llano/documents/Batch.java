package dev.llano.documents;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.llano.Format;
import dev.llano.TranslateOptions;
import dev.llano.Translation;
import dev.llano.Translator;
import dev.llano.Warning;
import dev.llano.documents.DocumentTranslation.Sentence;
import dev.llano.documents.Unit.English;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Translates all the units of a file together. Those of a flow become one HTML text, so that each
 * sentence knows those before it. Any other unit is a text of its own.
 */
final class Batch {
  /** A flow is cut here, which keeps each text within the translator's limits. */
  private static final int LONGEST_TEXT = 200_000;

  private static final String START = "<div>";
  private static final String END = "</div>";
  private static final String MARKUP_LOST =
      "The translation lost or repeated some formatting, so the Spanish was kept";

  /** XML has no way to write these. */
  private static final CharMatcher CONTROL =
      CharMatcher.inRange('\0', '\037')
          .and(CharMatcher.noneOf("\t\n\r"))
          .or(CharMatcher.inRange((char) 0xFFFE, (char) 0xFFFF));

  /** One text for the translator, and the index of the unit that starts at each place in it. */
  private record Text(
      Format format, boolean flows, StringBuilder source, TreeMap<Integer, Integer> units) {}

  private final List<Unit> units;
  private final List<Wording> wordings;
  private final Map<Integer, English> translations = new TreeMap<>();
  private final Map<Integer, List<Sentence>> sentences = new TreeMap<>();
  private final List<String> warnings = new ArrayList<>();

  private Batch(List<Unit> units) {
    this.units = units;
    this.wordings = units.stream().map(Wording::of).toList();
  }

  /** Gives each unit of a document its translation. */
  static DocumentTranslation translate(
      Document document, Translator translator, TranslateOptions options) {
    Batch batch = new Batch(document.units());
    List<Text> texts = batch.texts();
    for (Format format : List.of(Format.HTML, Format.TEXT)) {
      Map<String, List<Text>> alike = new LinkedHashMap<>();
      texts.stream()
          .filter(text -> text.format == format)
          .forEach(t -> alike.computeIfAbsent(t.source.toString(), s -> new ArrayList<>()).add(t));
      List<String> sources = List.copyOf(alike.keySet());
      if (!sources.isEmpty()) {
        var results = translator.translateAll(sources, options.withFormat(format)).iterator();
        for (List<Text> same : alike.values()) {
          Translation result = results.next();
          same.forEach(text -> batch.take(text, result));
        }
      }
    }
    batch.translations.forEach((unit, english) -> batch.units.get(unit).sink().accept(english));
    batch.warnings.addAll(0, document.warnings());
    return new DocumentTranslation(
        batch.sentences.values().stream().flatMap(List::stream).toList(), batch.warnings);
  }

  private List<Text> texts() {
    List<Text> texts = new ArrayList<>();
    Map<Object, Text> flows = new HashMap<>();
    for (int i = 0; i < units.size(); i++) {
      Object flow = units.get(i).flow();
      Wording wording = wordings.get(i);
      Text text = flow == null ? null : flows.get(flow);
      if (text == null || text.source.length() + wording.text().length() > LONGEST_TEXT) {
        text = new Text(wording.format(), flow != null, new StringBuilder(), new TreeMap<>());
        texts.add(text);
        if (flow != null) {
          flows.put(flow, text);
        }
      }
      text.units.put(text.source.length(), i);
      text.source.append(text.flows ? START + wording.text() + END : wording.text());
    }
    return texts;
  }

  private void take(Text text, Translation result) {
    for (Translation.Sentence sentence : result.sentences()) {
      int unit = text.units.floorEntry(sentence.sourceStart()).getValue();
      String spanish = text.source.substring(sentence.sourceStart(), sentence.sourceEnd());
      sentencesOf(unit)
          .add(
              new Sentence(
                  units.get(unit).location(),
                  Wording.spanish(text.format, spanish),
                  Wording.english(sentence.text()),
                  sentence.warnings()));
    }
    String location = units.get(text.units.firstEntry().getValue()).location();
    for (Warning warning : result.warningDetails()) {
      if (warning.kind() == Warning.Kind.GRADE_NOT_REACHED) {
        warnings.add((text.flows ? "From " : "") + location + ": " + warning.message());
      }
    }
    List<String> parts =
        text.flows ? Splitter.on(END).splitToList(result.text()) : List.of(result.text());
    boolean whole = !text.flows || parts.size() == text.units.size() + 1;
    int index = 0;
    for (int unit : text.units.values()) {
      Optional<String> part = whole ? Optional.of(parts.get(index++)) : Optional.empty();
      if (text.flows) {
        part = part.filter(p -> p.startsWith(START)).map(p -> p.substring(START.length()));
      }
      finish(unit, part);
    }
  }

  private void finish(int index, Optional<String> translation) {
    Unit unit = units.get(index);
    Wording wording = wordings.get(index);
    CharMatcher added = CONTROL.and(CharMatcher.noneOf(CONTROL.retainFrom(wording.text())));
    Optional<List<Piece>> pieces = translation.map(added::removeFrom).flatMap(wording.reader());
    List<Sentence> own = sentencesOf(index);
    if (pieces.isEmpty()) {
      own.clear();
      own.add(new Sentence(unit.location(), unit.text(), unit.text(), List.of(MARKUP_LOST)));
    }
    List<String> doubts = own.stream().flatMap(s -> s.warnings().stream()).distinct().toList();
    translations.put(index, new English(pieces.orElse(unit.pieces()), doubts));
  }

  private List<Sentence> sentencesOf(int unit) {
    return sentences.computeIfAbsent(unit, key -> new ArrayList<>());
  }
}
