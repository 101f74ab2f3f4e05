package dev.llano.internal.document;

import dev.llano.internal.document.Passage.Markup;
import dev.llano.internal.sentence.WordRuns;
import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.regex.Pattern;

/** Puts a passage's tags on the matching words of its translation, nested as they were. */
final class MarkupPlacer {
  /** Markup and the range of the translation that it covers. */
  record Placed(Markup markup, Span range, List<Placed> children) {}

  /** A sentence's range in the passage, and in the translation. */
  record Pair(Span source, Span target) {}

  /** English that translates one Spanish word, which is linked to the second half alone. */
  private static final Pattern INSEPARABLE =
      Pattern.compile(
          "(?i)(?:up|next|due|according) to|at (?:least|most)|(?:out|because) of|do not");

  private final String source;
  private final AlignedText target;
  private final NavigableMap<Integer, Pair> sentences;

  /** {@code sentences} is keyed by where each starts in the passage. */
  MarkupPlacer(String source, AlignedText target, NavigableMap<Integer, Pair> sentences) {
    this.source = source;
    this.target = target;
    this.sentences = sentences;
  }

  /** Places siblings inside a range of the translation, and returns them in its order. */
  List<Placed> place(List<Markup> siblings, Span parentSource, Span parent) {
    List<Placed> placed = new ArrayList<>();
    BitSet taken = new BitSet();
    BitSet inside = new BitSet();
    List<Markup> lone = new ArrayList<>();
    for (Markup markup : siblings) {
      Span range = markup.range();
      Span found =
          range.length() == 0
              ? range
              : range.equals(parentSource) ? parent : find(range, parent, taken);
      if (found.length() == 0) {
        lone.add(markup);
        continue;
      }
      taken.set(found.start(), found.end());
      inside.set(found.start() + 1, found.end());
      placed.add(new Placed(markup, found, place(markup.children(), range, found)));
    }
    for (Markup markup : lone) {
      int at = inside.nextClearBit(point(markup.at(), parentSource, parent));
      Span range = new Span(at, at);
      placed.add(new Placed(markup, range, place(markup.children(), markup.range(), range)));
    }
    placed.sort(
        Comparator.comparingInt((Placed one) -> one.range().start())
            .thenComparingInt(one -> one.range().end()));
    return placed;
  }

  private Pair sentenceAt(int index) {
    return sentences.floorEntry(index).getValue();
  }

  private Span find(Span range, Span parent, BitSet taken) {
    Pair first = sentenceAt(range.start());
    Pair last = sentenceAt(range.end() - 1);
    Span window = clip(new Span(first.target().start(), last.target().end()), parent);
    boolean fromStart = range.start() == first.source().start();
    boolean toEnd = range.end() == last.source().end();
    Span found;
    if (fromStart && toEnd) {
      found = window;
    } else if (first.equals(last)) {
      found = within(range, first, window, taken);
    } else {
      Span head = new Span(range.start(), first.source().end());
      Span tail = new Span(last.source().start(), range.end());
      found =
          new Span(
              fromStart
                  ? window.start()
                  : within(head, first, clip(first.target(), parent), taken).start(),
              toEnd ? window.end() : within(tail, last, clip(last.target(), parent), taken).end());
    }
    int start = Math.min(taken.nextClearBit(found.start()), found.end());
    int next = taken.nextSetBit(start);
    return new Span(start, next < 0 ? found.end() : Math.min(next, found.end())).trimmed(target);
  }

  /** Finds the words that translate a part of one sentence. */
  private Span within(Span range, Pair sentence, Span window, BitSet taken) {
    int copy = target.indexOfCopy(range.start(), window);
    if (copy >= 0 && target.indexOfCopy(range.end() - 1, window) == copy + range.length() - 1) {
      return new Span(copy, copy + range.length());
    }
    List<Span> words =
        target.words(window).stream().filter(word -> !taken.get(word.end() - 1)).toList();
    if (words.isEmpty()) {
      return new Span(window.end(), window.end());
    }
    List<Span> sourceWords =
        Span.words(sentence.source().of(source)).stream()
            .map(word -> word.plus(sentence.source().start()))
            .toList();
    List<Span> covered =
        sourceWords.stream()
            .filter(w -> w.start() < range.end() && range.start() < w.end())
            .toList();
    if (covered.isEmpty()) {
      return sameSigns(range, window, taken);
    }
    Span whole = new Span(covered.get(0).start(), covered.get(covered.size() - 1).end());
    if (covered.size() == 1 && (range.start() > whole.start() || range.end() < whole.end())) {
      // Part of a word, as in H<sub>2</sub>O, stays exact if the word does.
      for (Span word : words) {
        if (word.of(target).equals(whole.of(source))) {
          return clip(range.plus(word.start() - whole.start()), word);
        }
      }
    }
    Span run = WordRuns.best(target, words, whole);
    int before = sourceWords.indexOf(covered.get(0));
    int after = sourceWords.size() - before - covered.size();
    run =
        run.length() == 0
            ? guess(words, whole, before, covered.size(), after)
            : grow(words, run, covered, before, after);
    return withSigns(
        range,
        whole,
        new Span(words.get(run.start()).start(), words.get(run.end() - 1).end()),
        window);
  }

  /** With no link to go by: the unlinked words between the neighbours', or as far along. */
  private Span guess(List<Span> words, Span whole, int before, int count, int after) {
    int total = before + count + after;
    int first = Math.min(words.size() - 1, Math.round((float) before * words.size() / total));
    int bestDistance = Integer.MAX_VALUE;
    int best = first;
    for (int i = 0; i < words.size(); i++) {
      int origin = i == 0 ? AlignedText.UNKNOWN : target.origin(words.get(i - 1).start());
      boolean follows = origin >= 0 && origin < whole.start() && whole.start() - origin < 12;
      int distance = 2 * Math.abs(i - first) - (follows ? 3 : 0);
      if (isUnlinked(words.get(i)) && distance < Math.min(bestDistance, 6)) {
        bestDistance = distance;
        best = i;
      }
    }
    int end = best + 1;
    while (end < words.size() && end - best < count && isUnlinked(words.get(end))) {
      end++;
    }
    return new Span(best, end);
  }

  /** Takes in unlinked neighbours, on the sides where the source's own words have no link. */
  private Span grow(List<Span> words, Span run, List<Span> covered, int before, int after) {
    List<Integer> origins = words.stream().map(word -> target.origin(word.start())).toList();
    List<Boolean> linked =
        covered.stream().map(word -> origins.stream().anyMatch(word::contains)).toList();
    int left = before == 0 ? words.size() : linked.indexOf(true);
    int right = after == 0 ? words.size() : linked.size() - 1 - linked.lastIndexOf(true);
    int start = run.start();
    int end = run.end();
    for (; left > 0 && start > 0 && isUnlinked(words.get(start - 1)); left--) {
      start--;
    }
    for (; right > 0 && end < words.size() && isUnlinked(words.get(end)); right--) {
      end++;
    }
    if (start > 0 && isUnlinked(words.get(start - 1))) {
      Span pair = new Span(words.get(start - 1).start(), words.get(start).end());
      start -= INSEPARABLE.matcher(pair.of(target)).matches() ? 1 : 0;
    }
    return new Span(start, end);
  }

  private boolean isUnlinked(Span word) {
    return target.origin(word.start()) == AlignedText.UNKNOWN;
  }

  /** Takes in the punctuation that the source's tags enclosed. */
  private Span withSigns(Span range, Span whole, Span found, Span window) {
    int start = found.start();
    int end = found.end();
    while (start > window.start() && isSignIn(start - 1, range.start(), whole.start())) {
      start--;
    }
    while (end < window.end() && isSignIn(end, whole.end(), range.end())) {
      end++;
    }
    return new Span(start, end);
  }

  private boolean isSignIn(int index, int from, int to) {
    char c = target.charAt(index);
    String signs = from < to ? source.substring(from, to).replaceAll("[“”«»]", "\"") : "";
    return c != ' ' && signs.indexOf(c) >= 0;
  }

  /** Finds markup that holds no word, such as a required field's asterisk or an emoji. */
  private Span sameSigns(Span range, Span window, BitSet taken) {
    String text = window.of(target);
    String signs = range.of(source);
    int at = text.indexOf(signs);
    while (at >= 0 && taken.get(window.start() + at)) {
      at = text.indexOf(signs, at + 1);
    }
    return at < 0
        ? new Span(window.end(), window.end())
        : new Span(at, at + signs.length()).plus(window.start());
  }

  /** Finds the place of a tag that encloses nothing. */
  private int point(int at, Span parentSource, Span parent) {
    if (at <= parentSource.start() || at >= parentSource.end()) {
      return at <= parentSource.start() ? parent.start() : parent.end();
    }
    Pair sentence = sentenceAt(at);
    Span window = clip(sentence.target(), parent);
    if (at == sentence.source().start() || at >= sentence.source().end()) {
      return at == sentence.source().start() ? window.start() : window.end();
    }
    int copy = target.indexOfCopy(at - 1, window);
    if (copy >= 0) {
      return copy + 1;
    }
    int place = target.placeOf(at, source, sentence.source(), window);
    char previous = source.charAt(at - 1);
    if (place < window.end() && target.charAt(place) == previous) {
      place++; // It stood after this space or comma.
    }
    return place;
  }

  private static Span clip(Span span, Span bounds) {
    int start = Math.min(Math.max(span.start(), bounds.start()), bounds.end());
    return new Span(start, Math.max(start, Math.min(span.end(), bounds.end())));
  }
}
