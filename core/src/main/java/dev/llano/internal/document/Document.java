package dev.llano.internal.document;

import com.google.common.collect.Sets;
import dev.llano.Format;
import dev.llano.internal.document.Layout.Addition;
import dev.llano.internal.document.Layout.Region;
import dev.llano.internal.document.Passage.Gap;
import dev.llano.internal.sentence.Segmenter;
import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Deadline;
import dev.llano.internal.text.LanguageRules;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** A text, cut into sentences, into which their translations can be written back. */
public final class Document {
  private record Edit(int end, String text) {}

  private record Sentence(Passage passage, Span range) {}

  private final String given;

  /** The text that the layout describes: {@code given}, unless ICU messages were rearranged. */
  private final String source;

  private final Format format;
  private final Layout layout;
  private final Set<Passage> inTags = Sets.newIdentityHashSet();
  private final List<Segment> segments = new ArrayList<>();

  /**
   * Reads a text.
   *
   * @throws dev.llano.LlanoException if it is over a limit, or is not in the format
   */
  public Document(String given, Format format, Segmenter segmenter, Deadline deadline) {
    Limits.check(given.length(), Limits.CHARACTERS, "characters");
    LanguageRules language = segmenter.language();
    WholeSentences whole =
        format == Format.TEXT
            ? WholeSentences.of(given, language, deadline)
            : WholeSentences.asWritten(given);
    this.given = given;
    this.source = whole.text();
    this.format = format;
    this.layout =
        switch (format) {
          case TEXT -> PlainTextReader.read(source, language);
          case HTML -> HtmlReader.read(source, language, new Span(markLength(), source.length()));
          case MARKDOWN -> MarkdownReader.read(source, language);
          case SRT, VTT -> Layout.of(SubtitleReader.read(source, format == Format.VTT, language));
        };
    layout.passages.sort(Comparator.comparingInt(passage -> passage.source.start()));
    // An inset may lie inside another, which has to be written after it.
    layout.insets.sort(Comparator.comparingInt(inset -> inset.span().length()));
    List<Sentence> sentences = new ArrayList<>();
    layout.passages.forEach(passage -> split(passage, segmenter, deadline, sentences));
    for (Region inset : layout.insets) {
      inTags.addAll(inset.passages());
      inset.passages().forEach(passage -> split(passage, segmenter, deadline, sentences));
    }
    for (Sentence sentence : sentences) {
      for (Span part : segmenter.parts(sentence.passage().text, sentence.range(), deadline)) {
        segments.add(new Segment(whole, sentence.passage(), part));
      }
      Limits.check(segments.size(), Limits.SENTENCES, "sentences");
    }
    segments.sort(
        Comparator.comparingInt((Segment segment) -> segment.source().start())
            .thenComparingInt(segment -> segment.passage.source.start()));
  }

  /** The sentences, in the order of the text. */
  public List<Segment> segments() {
    return segments;
  }

  /** Whether a sentence shows in the body of the page, as an attribute or the title does not. */
  public boolean isInBody(Segment segment) {
    int start = segment.passage.source.start();
    return !inTags.contains(segment.passage)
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

    if (byPassage.isEmpty() && layout.replacements.isEmpty()) {
      return given;
    }

    NavigableMap<Integer, Edit> edits = new TreeMap<>();
    layout.replacements.forEach(
        (span, text) -> edits.put(span.start(), new Edit(span.end(), text)));
    BitSet changed = new BitSet();
    layout.passages.stream()
        .filter(byPassage::containsKey)
        .forEach(passage -> changed.set(passage.source.start()));
    for (Addition addition : layout.additions) {
      if (addition.prose().contains(changed.nextSetBit(addition.prose().start()))) {
        edits.put(addition.at(), new Edit(addition.at(), addition.text()));
      }
    }
    for (Region inset : layout.insets) {
      if (inset.passages().stream().anyMatch(byPassage::containsKey)) {
        String text = write(inset, byPassage, translations, edits);
        edits.put(inset.span().start(), new Edit(inset.span().end(), text));
      }
    }
    // The byte order mark may be all that tells a browser a page's encoding.
    Span all = new Span(format == Format.HTML ? 0 : markLength(), source.length());
    Edit last = edits.get(source.length());
    return write(new Region(all, layout.passages, ""), byPassage, translations, edits)
        + (last == null ? "" : last.text());
  }

  private String write(
      Region region,
      Map<Passage, List<Integer>> byPassage,
      List<AlignedText> translations,
      NavigableMap<Integer, Edit> edits) {
    StringBuilder out = new StringBuilder(region.quote());
    int done = region.span().start();
    for (Passage passage : region.passages()) {
      List<Integer> indexes = byPassage.get(passage);
      if (indexes != null) {
        PassageWriter writer = new PassageWriter(passage, span -> copy(span, edits));
        indexes.forEach(i -> writer.add(segments.get(i).range, translations.get(i)));
        out.append(copy(new Span(done, passage.source.start()), edits)).append(writer.write());
        done = passage.source.end();
      }
    }
    return out.append(copy(new Span(done, region.span().end()), edits)) + region.quote();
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

  private String copy(Span span, NavigableMap<Integer, Edit> edits) {
    if (edits.isEmpty()) {
      return span.of(source);
    }
    StringBuilder text = new StringBuilder();
    int done = span.start();
    for (Map.Entry<Integer, Edit> edit : edits.subMap(done, span.end()).entrySet()) {
      if (edit.getKey() >= done && edit.getValue().end() <= span.end()) {
        text.append(source, done, edit.getKey()).append(edit.getValue().text());
        done = edit.getValue().end();
      }
    }
    return text.append(source, done, span.end()).toString();
  }
}
