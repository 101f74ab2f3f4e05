package dev.llano.internal.document;

import dev.llano.internal.document.MarkupPlacer.Pair;
import dev.llano.internal.document.MarkupPlacer.Placed;
import dev.llano.internal.document.Passage.Gap;
import dev.llano.internal.document.Passage.Tag;
import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Writes one translated passage with its markup, line ends and escapes. */
final class PassageWriter {
  private static final Pattern ONE = Pattern.compile("(?<![\\p{L}\\d.,:])1(?![.,:]?\\d|\\p{L})");

  private final Passage passage;
  private final Function<Span, String> original;
  private final AlignedText target = new AlignedText();
  private final NavigableMap<Integer, Pair> sentences = new TreeMap<>();
  private final Map<Integer, String> spaces = new HashMap<>();
  private final StringBuilder out = new StringBuilder();
  private String tail = "";

  /** Where the translation has a 1 that stands for the # of a plural message. */
  private final BitSet numberSigns = new BitSet();

  /** {@code original} gives a range of the document as it is to be written. */
  PassageWriter(Passage passage, Function<Span, String> original) {
    this.passage = passage;
    this.original = original;
  }

  /** Adds the next sentence; the origins of its translation count from the sentence's start. */
  void add(Span sentence, AlignedText translation) {
    if (!sentences.isEmpty()) {
      target.append(AlignedText.of(" "), 0);
    }
    int start = target.length();
    target.append(translation, sentence.start());
    sentences.put(sentence.start(), new Pair(sentence, new Span(start, target.length())));
  }

  String write() {
    Span all = new Span(0, target.length());
    List<Placed> placed =
        new MarkupPlacer(passage.text, target, sentences)
            .place(passage.markup, new Span(0, passage.text.length()), all);
    placeGaps(placed);
    if (passage.syntax == Syntax.PLURAL) {
      findNumberSigns();
    }
    Escapes escapes = new Escapes(passage, target);
    escapes.startLine(0);
    write(all, placed, escapes);
    return out + tail;
  }

  /** A singular's # was read as 1. A 1 that the source spelt out stays, if its link shows it. */
  private void findNumberSigns() {
    List<Integer> ones = ONE.matcher(passage.text).results().map(MatchResult::start).toList();
    List<Integer> signs = ones.stream().filter(at -> asWritten(at).equals("#")).toList();
    ONE.matcher(target)
        .results()
        .map(MatchResult::start)
        .filter(at -> signs.contains(target.origin(at)) || !ones.contains(target.origin(at)))
        .limit(signs.size())
        .forEach(numberSigns::set);
  }

  private void placeGaps(List<Placed> placed) {
    Map<Pair, List<Gap>> wraps = new HashMap<>();
    Map<Integer, String> copiedSpaces = new HashMap<>();
    for (Gap gap : passage.gaps) {
      if (gap.index() < 0) {
        out.append(gap.raw());
      } else if (gap.index() >= passage.text.length()) {
        tail += gap.raw();
      } else {
        Pair sentence = sentences.floorEntry(gap.index()).getValue();
        if (gap.index() == sentence.source().end()) {
          spaces.merge(sentence.target().end(), gap.raw(), String::concat);
        } else if (gap.index() == sentence.source().start()) {
          spaces.merge(sentence.target().start() - 1, gap.raw(), String::concat);
        } else if (gap.kind() == Gap.Kind.SPACE) {
          copiedSpaces.put(gap.index(), gap.raw());
        } else {
          wraps.computeIfAbsent(sentence, key -> new ArrayList<>()).add(gap);
        }
      }
    }
    for (int i = 0; !copiedSpaces.isEmpty() && i < target.length(); i++) {
      if (target.isCopy(i) && copiedSpaces.containsKey(target.origin(i))) {
        spaces.put(i, copiedSpaces.get(target.origin(i)));
      }
    }
    BitSet tagged = new BitSet();
    placed.forEach(markup -> tagged.set(markup.range().start(), markup.range().end()));
    wraps.forEach(
        (sentence, gaps) ->
            addEmptyLines(
                sentence.target().end(),
                LineFiller.fill(passage.text, target, sentence, gaps, tagged, spaces)));
  }

  private void addEmptyLines(int at, List<Gap> surplus) {
    StringBuilder lines = new StringBuilder();
    surplus.forEach(gap -> lines.append(passage.syntax.emptyLine(gap.raw())));
    if (at == target.length()) {
      tail = lines + tail;
    } else {
      spaces.put(at, lines + spaces.getOrDefault(at, " "));
    }
  }

  private void write(Span range, List<Placed> markup, Escapes escapes) {
    int at = range.start();
    for (Placed placed : markup) {
      text(at, placed.range().start(), escapes);
      escapes.appendTag(asWritten(placed.markup().open()), out);
      write(placed.range(), placed.children(), escapes);
      Tag close = placed.markup().close();
      if (close != null) {
        out.append(asWritten(close));
      }
      at = placed.range().end();
    }
    text(at, range.end(), escapes);
  }

  private void text(int from, int to, Escapes escapes) {
    for (int i = from; i < to; i++) {
      char c = target.charAt(i);
      if (c == ' ') {
        String space = spaces.getOrDefault(i, " ");
        out.append(space);
        if (space.contains("\n") || space.contains("\r")) {
          escapes.startLine(i + 1);
        }
        continue;
      }
      String copied = target.isCopy(i) ? asWritten(target.origin(i)) : null;
      if (numberSigns.get(i)) {
        out.append('#');
      } else if (copied == null || (copied.length() == 1 && copied.charAt(0) == c)) {
        escapes.append(i, out);
      } else {
        out.append(copied);
      }
    }
  }

  private String asWritten(Tag tag) {
    return tag.literal() == null ? original.apply(tag.source()) : tag.literal();
  }

  private String asWritten(int index) {
    return original.apply(new Span(passage.starts[index], passage.ends[index]));
  }
}
