package dev.llano.internal.format;

import com.google.common.base.CharMatcher;
import dev.llano.LlanoException;
import dev.llano.internal.format.Passage.Gap;
import dev.llano.internal.text.SentenceSplitter;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads SRT and WebVTT. Where a sentence runs on into the next cue, the cue's number and times
 * count as a line end, so the translation is shared out over the same cues.
 */
final class SubtitleReader {
  private static final String TIME = "(?:(\\d{1,4}):)?(\\d{1,2}):(\\d{1,2})(?:[,.]\\d{1,3})?";
  private static final Pattern TIMING = Pattern.compile("\\h*+" + TIME + "\\h*+-->\\h*+" + TIME);
  private static final Pattern TAG =
      Pattern.compile("<(/?)([A-Za-z]++)[^<>]{0,200}+>|<[\\d:.]{5,14}>|\\{\\\\[^{}]{0,200}+\\}");
  private static final Pattern SPEAKER =
      Pattern.compile("[-–—]\\h*+|>>\\h*+|\\p{Lu}{2,20}(?: [\\p{Lu}\\d]{1,20})?: ");
  private static final CharMatcher ELLIPSIS = CharMatcher.anyOf(".… ");
  private static final int LONGEST_PAUSE_SECONDS = 4;

  /**
   * A line of a cue.
   *
   * @param content the line without its speaker's dash and the tags that wrap it
   * @param turn whether a new speaker, or a pause, comes before it
   */
  private record Row(Span content, String words, boolean turn, boolean opensCue) {}

  private final String document;
  private final boolean entities;

  private SubtitleReader(String document, boolean entities) {
    this.document = document;
    this.entities = entities;
  }

  static List<Passage> read(String document, boolean webVtt) {
    SubtitleReader reader = new SubtitleReader(document, webVtt);
    List<Row> rows = reader.rows();
    PassageBuilder builder = new PassageBuilder(document);
    int start = 0;
    for (int i = 0; i < rows.size(); i++) {
      Span content = rows.get(i).content();
      start = Math.max(start, content.start());
      if (i + 1 < rows.size() && continues(rows.get(i), rows.get(i + 1))) {
        Span gap = reader.gap(new Span(start, content.end()), rows.get(i + 1).content());
        reader.inline(builder, new Span(start, gap.start()));
        builder.lineBreak(gap.start(), gap.end(), Gap.Kind.WRAP);
        start = gap.end();
      } else {
        reader.inline(builder, new Span(start, content.end()));
        builder.end();
      }
    }
    return builder.finish();
  }

  /** What lies between two lines of a sentence, with the dots that say "to be continued". */
  private Span gap(Span line, Span next) {
    String before = line.of(document);
    String after = next.of(document);
    if (!after.startsWith("..") && !after.startsWith("…")) {
      return new Span(/* start= */ line.end(), /* end= */ next.start());
    }
    boolean trails = before.endsWith("..") || before.endsWith("…");
    return new Span(
        trails ? line.start() + ELLIPSIS.trimTrailingFrom(before).length() : line.end(),
        next.end() - ELLIPSIS.trimLeadingFrom(after).length());
  }

  private List<Row> rows() {
    List<Span> lines = Lines.of(document);
    List<Row> rows = new ArrayList<>();
    boolean timed = false;
    boolean inCue = false;
    boolean opensCue = false;
    boolean pause = false;
    long lastEnd = 0;
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).of(document);
      Matcher timing = TIMING.matcher(line);
      if (timing.lookingAt()) {
        timed = true;
        inCue = true;
        opensCue = true;
        pause = seconds(timing, 1) - lastEnd > LONGEST_PAUSE_SECONDS;
        lastEnd = seconds(timing, 4);
      } else if (line.contains("-->") && line.strip().matches("\\d.*")) {
        throw new LlanoException(
            "Line " + (i + 1) + " of the subtitles should read like 00:01:14,250 --> 00:01:16,900");
      } else if (line.isBlank()) {
        // In SRT, text after a stray blank line still belongs to its cue.
        inCue &= !entities || !line.isEmpty();
      } else if (inCue && !isCueNumber(lines, i)) {
        rows.add(row(lines.get(i), opensCue && pause, opensCue));
        opensCue = false;
      }
    }
    if (!timed && !document.isBlank() && !document.contains("WEBVTT")) {
      throw new LlanoException(
          "These are not subtitles: no line has times like 00:01:14,250 --> 00:01:16,900");
    }
    return rows;
  }

  private boolean isCueNumber(List<Span> lines, int index) {
    return index + 1 < lines.size()
        && lines.get(index).of(document).strip().matches("\\d+")
        && TIMING.matcher(lines.get(index + 1).of(document)).lookingAt();
  }

  private static long seconds(Matcher timing, int group) {
    long hours = timing.group(group) == null ? 0 : Long.parseLong(timing.group(group));
    return 3600 * hours
        + 60 * Long.parseLong(timing.group(group + 1))
        + Long.parseLong(timing.group(group + 2));
  }

  private Row row(Span line, boolean pause, boolean opensCue) {
    Span content = line.trimmed(document);
    boolean turn = pause;
    for (int depth = 0; depth < 16; depth++) {
      String text = content.of(document);
      Matcher speaker = SPEAKER.matcher(text);
      Matcher tag = TAG.matcher(text);
      int lastTag = text.lastIndexOf("</");
      int from = 0;
      int to = text.length();
      if (speaker.lookingAt()) {
        turn = true;
        from = speaker.end();
      } else if (tag.lookingAt() && wrapsLine(tag, text)) {
        turn |= "v".equals(tag.group(2)) && !Wrapping.startsInLowerCase(text.substring(tag.end()));
        from = tag.end();
      } else if (lastTag >= 0 && tag.region(lastTag, to).matches() && isUnopened(tag, text)) {
        to = lastTag;
      } else {
        break;
      }
      content = new Span(from, to).plus(content.start()).trimmed(document);
    }
    return new Row(content, TAG.matcher(content.of(document)).replaceAll(""), turn, opensCue);
  }

  /** Whether a tag at the start of a line is closed only at the line's end, or not at all. */
  private static boolean wrapsLine(Matcher tag, String text) {
    int close = tag.group(2) == null ? -1 : text.indexOf("</" + tag.group(2), tag.end());
    return close < 0 || TAG.matcher(text.substring(close)).replaceAll("").isBlank();
  }

  private static boolean isUnopened(Matcher closing, String text) {
    return !text.contains("<" + closing.group(2));
  }

  private static boolean continues(Row row, Row next) {
    String words = row.words();
    if (next.turn()
        || words.isBlank()
        || next.words().isBlank()
        || "])♪".indexOf(words.charAt(words.length() - 1)) >= 0
        || "[♪".indexOf(next.words().charAt(0)) >= 0) {
      return false;
    }
    boolean lower = Wrapping.startsInLowerCase(next.words());
    if (SentenceSplitter.endsSentence(words)) {
      return lower && (words.endsWith("...") || words.endsWith("…"));
    }
    return lower
        || words.endsWith(",")
        || Wrapping.continues(words, next.words(), false)
        || (!next.opensCue() && !SentenceSplitter.opensSentence(next.words()));
  }

  private void inline(PassageBuilder builder, Span content) {
    int start = content.start();
    for (Matcher tag = TAG.matcher(document).region(start, content.end()); tag.find(); ) {
      text(builder, start, tag.start());
      start = tag.end();
      if (tag.group(2) == null) {
        builder.mark(tag.start(), start);
      } else if (tag.group(1).isEmpty()) {
        builder.open(tag.group(2).toLowerCase(Locale.ROOT), tag.start(), start);
      } else {
        builder.close(tag.group(2).toLowerCase(Locale.ROOT), tag.start(), start, null);
      }
    }
    text(builder, start, content.end());
  }

  private void text(PassageBuilder builder, int from, int to) {
    if (entities) {
      Entities.read(builder, document, from, to);
    } else {
      builder.text(from, to);
    }
  }
}
