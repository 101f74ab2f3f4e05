package dev.llano.internal.format;

import dev.llano.Format;
import dev.llano.internal.format.Passage.Gap;
import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Deadline;
import dev.llano.internal.text.Segmenter;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** A text, cut into sentences, into which their translations can be written back. */
public final class Document {
  private record Inset(int end, String text) {}

  private record Sentence(Passage passage, Span range) {}

  private final String source;
  private final Format format;
  private final Layout layout;
  private final List<Segment> segments = new ArrayList<>();

  /**
   * Reads a text.
   *
   * @throws dev.llano.LlanoException if it is over a limit, or is not in the format
   */
  public Document(String source, Format format, Segmenter segmenter, Deadline deadline) {
    Limits.check(source.length(), Limits.CHARACTERS, "characters");
    this.source = source;
    this.format = format;
    this.layout =
        switch (format) {
          case TEXT -> Layout.of(PlainTextReader.read(source));
          case HTML -> HtmlReader.read(source, new Span(markLength(), source.length()));
          case MARKDOWN -> MarkdownReader.read(source);
          case SRT, VTT -> Layout.of(SubtitleReader.read(source, format == Format.VTT));
        };
    List<Sentence> sentences = new ArrayList<>();
    for (List<Passage> passages : List.of(layout.passages(), layout.insets())) {
      passages.forEach(passage -> split(passage, segmenter, deadline, sentences));
    }
    for (Sentence sentence : sentences) {
      for (Span part : segmenter.parts(sentence.passage().text, sentence.range(), deadline)) {
        segments.add(new Segment(source, sentence.passage(), part));
      }
      Limits.check(segments.size(), Limits.SENTENCES, "sentences");
    }
    segments.sort(Comparator.comparingInt(segment -> segment.source().start()));
  }

  /** The sentences, in the order of the text. */
  public List<Segment> segments() {
    return segments;
  }

  /** Whether a sentence shows in the body of the page, as an attribute or the title does not. */
  public boolean isInBody(Segment segment) {
    int start = segment.passage.source.start();
    return !layout.insets().contains(segment.passage)
        && !(format == Format.HTML
            && source.regionMatches(true, source.lastIndexOf('<', start), "<title", 0, 6));
  }

  /** Returns the document with a translation in the place of each of its {@link #segments}. */
  public String write(List<AlignedText> translations) {
    Map<Passage, List<Integer>> byPassage = new HashMap<>();
    for (int i = 0; i < segments.size(); i++) {
      byPassage.computeIfAbsent(segments.get(i).passage, key -> new ArrayList<>()).add(i);
    }
    byPassage
        .values()
        .removeIf(
            indexes ->
                indexes.stream()
                    .allMatch(i -> segments.get(i).text().contentEquals(translations.get(i))));

    NavigableMap<Integer, Inset> insets = new TreeMap<>();
    layout
        .replacements()
        .forEach((span, text) -> insets.put(span.start(), new Inset(span.end(), text)));
    for (Passage passage : layout.insets()) {
      List<Integer> indexes = byPassage.get(passage);
      if (indexes != null) {
        boolean attribute = source.charAt(passage.source.start() - 1) != '[';
        Syntax syntax = attribute ? Syntax.ATTRIBUTE : Syntax.MARKDOWN;
        PassageWriter writer = new PassageWriter(passage, syntax, span -> span.of(source));
        indexes.forEach(i -> writer.add(segments.get(i).range, translations.get(i)));
        insets.put(passage.source.start(), new Inset(passage.source.end(), writer.write()));
      }
    }
    StringBuilder out = new StringBuilder();
    int done = byPassage.isEmpty() ? 0 : markLength();
    for (Passage passage : layout.passages()) {
      List<Integer> indexes = byPassage.get(passage);
      if (indexes != null) {
        PassageWriter writer =
            new PassageWriter(passage, syntax(passage), span -> copy(span, insets));
        indexes.forEach(i -> writer.add(segments.get(i).range, translations.get(i)));
        out.append(copy(new Span(done, passage.source.start()), insets)).append(writer.write());
        done = passage.source.end();
      }
    }
    return out.append(copy(new Span(done, source.length()), insets)).toString();
  }

  private int markLength() {
    return source.startsWith("\uFEFF") ? 1 : 0;
  }

  /** Counts as it goes, so that too many sentences are refused before any is measured. */
  private static void split(
      Passage passage, Segmenter segmenter, Deadline deadline, List<Sentence> sentences) {
    List<Integer> stops = new ArrayList<>();
    passage.gaps.stream()
        .filter(gap -> gap.kind() == Gap.Kind.STOP && gap.index() > 0)
        .forEach(gap -> stops.add(gap.index()));
    stops.add(passage.text.length());
    int start = 0;
    for (int stop : stops) {
      for (Span range : segmenter.sentences(passage.text, new Span(start, stop), deadline)) {
        sentences.add(new Sentence(passage, range));
      }
      Limits.check(sentences.size(), Limits.SENTENCES, "sentences");
      start = stop;
    }
  }

  private Syntax syntax(Passage passage) {
    return switch (format) {
      case TEXT -> Syntax.PLAIN;
      case HTML -> Syntax.HTML;
      case MARKDOWN -> layout.html().contains(passage) ? Syntax.HTML : Syntax.MARKDOWN;
      case SRT -> Syntax.SRT;
      case VTT -> Syntax.VTT;
    };
  }

  private String copy(Span span, NavigableMap<Integer, Inset> insets) {
    if (insets.isEmpty()) {
      return span.of(source);
    }
    StringBuilder text = new StringBuilder();
    int done = span.start();
    for (Map.Entry<Integer, Inset> inset : insets.subMap(done, span.end()).entrySet()) {
      if (inset.getKey() >= done && inset.getValue().end() <= span.end()) {
        text.append(source, done, inset.getKey()).append(inset.getValue().text());
        done = inset.getValue().end();
      }
    }
    return text.append(source, done, span.end()).toString();
  }
}
