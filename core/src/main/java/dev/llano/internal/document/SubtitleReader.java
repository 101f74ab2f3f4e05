package dev.llano.internal.document;

import com.google.common.base.CharMatcher;
import dev.llano.LlanoException;
import dev.llano.internal.document.Passage.Gap;
import dev.llano.internal.sentence.SentenceSplitter;
import dev.llano.internal.text.LanguageRules;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads SRT and WebVTT. Where a sentence runs on into the next cue, the cue's number and times
 * count as a line end, so the translation is shared out over the same cues.
 */
final class SubtitleReader {
  private static final String TIME = "(?:(\\d{1,4}):)?(\\d{1,2}):(\\d{1,2})(?:[,.]\\d{1,3})?";
  private static final Pattern TIMING = Pattern.compile("\\h*+" + TIME + "\\h*+-->\\h*+" + TIME);
  private static final Pattern DASH = Pattern.compile("[-–—]\\h*+|(?:>>|&gt;&gt;)\\h*+");

  /** SubStation's escapes, which converted files keep. A path is matched to be passed over. */
  private static final String PATH_OR = "\\b\\p{L}:\\\\\\S*+|";

  private static final Pattern LINE_END = Pattern.compile(PATH_OR + "(\\\\[Nn])");
  private static final Pattern HARD_SPACE = Pattern.compile(PATH_OR + "(\\\\h)");
  private static final CharMatcher ELLIPSIS = CharMatcher.anyOf(".… ");
  private static final int LONGEST_PAUSE_SECONDS = 4;

  /**
   * A line of a cue.
   *
   * @param content the line without its speaker's dash and the tags that wrap it
   * @param turn whether a new speaker, or a pause, comes before it
   * @param labels the words before {@code content} that are translated by themselves
   * @param timed whether it has times of its own, as karaoke does
   */
  private record Row(
      Span content,
      String words,
      boolean turn,
      boolean opensCue,
      List<Span> labels,
      boolean timed) {}

  private final String document;
  private final boolean entities;
  private final SentenceSplitter splitter;
  private final Wrapping wrapping;
  private final Speakers speakers;

  private SubtitleReader(String document, boolean entities, LanguageRules language) {
    this.document = document;
    this.entities = entities;
    this.splitter = new SentenceSplitter(language);
    this.wrapping = new Wrapping(language);
    this.speakers = new Speakers(language);
  }

  static List<Passage> read(String document, boolean webVtt, LanguageRules language) {
    SubtitleReader reader = new SubtitleReader(document, webVtt, language);
    List<Row> rows = reader.rows();
    PassageBuilder builder = new PassageBuilder(document, webVtt ? Syntax.VTT : Syntax.SRT);
    int start = 0;
    for (int i = 0; i < rows.size(); i++) {
      Span content = rows.get(i).content();
      boolean timed = rows.get(i).timed();
      for (Span label : rows.get(i).labels()) {
        reader.text(builder, label.start(), label.end());
        builder.end();
      }
      start = Math.max(start, content.start());
      if (i + 1 < rows.size() && reader.continues(rows.get(i), rows.get(i + 1))) {
        Span gap = reader.gap(new Span(start, content.end()), rows.get(i + 1).content());
        reader.inline(builder, new Span(start, gap.start()), timed);
        builder.lineBreak(gap.start(), gap.end(), Gap.Kind.WRAP);
        start = gap.end();
      } else {
        reader.inline(builder, new Span(start, content.end()), timed);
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
        for (Span part : parts(lines.get(i))) {
          boolean runsOn =
              !rows.isEmpty() && wrapping.continues(rows.get(rows.size() - 1).words(), "a", false);
          rows.add(row(part, opensCue && pause, opensCue, runsOn));
          Limits.check(rows.size(), Limits.LINES, "lines");
          opensCue = false;
        }
      }
    }
    if (!timed && !document.isBlank() && !document.contains("WEBVTT")) {
      throw new LlanoException(
          "These are not subtitles: no line has times like 00:01:14,250 --> 00:01:16,900");
    }
    return rows;
  }

  /** The lines that a player shows for one line of the file. */
  private List<Span> parts(Span line) {
    List<Span> parts = new ArrayList<>();
    int start = line.start();
    for (Matcher end = LINE_END.matcher(document).region(start, line.end()); end.find(); ) {
      if (end.group(1) != null) {
        parts.add(new Span(start, end.start()));
        start = end.end();
      }
    }
    parts.add(new Span(start, line.end()));
    parts.removeIf(part -> part.of(document).isBlank());
    return parts;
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

  private Row row(Span line, boolean pause, boolean opensCue, boolean runsOn) {
    Span content = line.trimmed(document);
    boolean turn = pause;
    List<Span> labels = new ArrayList<>();
    for (int depth = 0; depth < 16; depth++) {
      String text = content.of(document);
      Matcher dash = DASH.matcher(text);
      Optional<Speakers.Label> label = speakers.find(text, runsOn);
      List<CueTag> tags = CueTag.in(text, new Span(0, text.length()));
      int from = 0;
      int to = text.length();
      if (dash.lookingAt()) {
        turn = true;
        from = dash.end();
      } else if (label.isPresent()) {
        turn = true;
        from = label.get().length();
        labels.add(label.get().prose().plus(content.start()));
        labels.add(label.get().aside().plus(content.start()));
      } else if (wrapsLine(tags, text)) {
        from = tags.get(0).span().end();
        turn |= tags.get(0).name().equals("v") && !Wrapping.startsInLowerCase(text.substring(from));
      } else if (endsUnopened(tags, text)) {
        to = tags.get(tags.size() - 1).span().start();
      } else {
        break;
      }
      content = new Span(from, to).plus(content.start()).trimmed(document);
    }
    boolean timed = CueTag.in(document, line).stream().anyMatch(CueTag::time);
    return new Row(content, CueTag.strip(content.of(document)), turn, opensCue, labels, timed);
  }

  /** Whether a line starts with a tag that is closed only at its end or its label's, or never. */
  private boolean wrapsLine(List<CueTag> tags, String text) {
    if (tags.isEmpty() || tags.get(0).span().start() > 0) {
      return false;
    }
    CueTag first = tags.get(0);
    return tags.stream()
        .filter(first::isClosedBy)
        .limit(1)
        .map(close -> close.span().start())
        .allMatch(
            at ->
                CueTag.strip(text.substring(at)).isBlank()
                    || speakers.isLabel(text.substring(first.span().end(), at)));
  }

  private static boolean endsUnopened(List<CueTag> tags, String text) {
    if (tags.isEmpty()) {
      return false;
    }
    CueTag last = tags.get(tags.size() - 1);
    return last.closes()
        && last.span().end() == text.length()
        && tags.stream().noneMatch(tag -> tag.isClosedBy(last));
  }

  private boolean continues(Row row, Row next) {
    String words = row.words();
    if (next.turn()
        || words.isBlank()
        || next.words().isBlank()
        || "])♪".indexOf(words.charAt(words.length() - 1)) >= 0
        || "[♪".indexOf(next.words().charAt(0)) >= 0) {
      return false;
    }
    boolean lower = Wrapping.startsInLowerCase(next.words());
    if (splitter.endsSentence(words)) {
      return lower && (words.endsWith("...") || words.endsWith("…"));
    }
    return lower
        || words.endsWith(",")
        || wrapping.continues(words, next.words(), false)
        || (!next.opensCue() && !splitter.opensSentence(next.words()));
  }

  /** Times must stay in order, and so must the classes that colour the words between them. */
  private void inline(PassageBuilder builder, Span content, boolean timed) {
    int start = content.start();
    for (CueTag tag : CueTag.in(document, content)) {
      int from = tag.span().start();
      text(builder, start, from);
      start = tag.span().end();
      if (tag.time() || (timed && tag.name().equals("c"))) {
        builder.pin(from, start);
      } else if (tag.name().isEmpty()) {
        builder.mark(from, start);
      } else if (tag.closes()) {
        builder.close(tag.name(), from, start, null);
      } else {
        builder.open(tag.name(), from, start);
      }
    }
    text(builder, start, content.end());
  }

  private void text(PassageBuilder builder, int from, int to) {
    int start = from;
    for (Matcher space = HARD_SPACE.matcher(document).region(from, to); space.find(); ) {
      if (space.group(1) != null) {
        words(builder, start, space.start());
        builder.lineBreak(space.start(), space.end(), Gap.Kind.SPACE);
        start = space.end();
      }
    }
    words(builder, start, to);
  }

  private void words(PassageBuilder builder, int from, int to) {
    if (entities) {
      Entities.TEXT.read(builder, document, from, to);
    } else {
      builder.text(from, to);
    }
  }
}
