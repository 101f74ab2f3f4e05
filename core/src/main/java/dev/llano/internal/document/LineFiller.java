package dev.llano.internal.document;

import dev.llano.internal.document.Passage.Gap;
import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Shares a translated sentence out over as many lines as its source had, in like proportions. */
final class LineFiller {
  /** At the start of a line, these would turn into a list, a heading or a quotation. */
  private static final Pattern BLOCK_START = Pattern.compile("[-+*#>=~|]|\\d{1,9}[.)](?: |$)");

  private static final Pattern FIGURE_END = Pattern.compile("[\\d€$°]|[mck]?[gmlLh]\\b");

  private LineFiller() {}

  /**
   * Assigns line ends to spaces of the translation.
   *
   * @param tagged the characters inside tags, where a line is better not ended
   * @param spaces receives what to write for each chosen space
   * @return the last line ends, if the translation has too few spaces for them all
   */
  static List<Gap> fill(
      String source,
      AlignedText target,
      MarkupPlacer.Pair sentence,
      List<Gap> wraps,
      BitSet tagged,
      Map<Integer, String> spaces) {
    Span range = sentence.target();
    List<Integer> candidates = new ArrayList<>();
    for (int i = range.start(); i < range.end(); i++) {
      if (target.charAt(i) == ' ') {
        candidates.add(i);
      }
    }
    int count = Math.min(wraps.size(), candidates.size());
    int next = 0;
    for (int k = 0; k < count; k++) {
      Gap wrap = wraps.get(k);
      double share =
          (double) (wrap.index() - sentence.source().start()) / sentence.source().length();
      boolean afterMark = isMark(source.charAt(wrap.index() - 1));
      int best = next;
      double bestCost = Double.POSITIVE_INFINITY;
      for (int c = next; c <= candidates.size() - (count - k); c++) {
        int at = candidates.get(c);
        double cost =
            Math.abs(at - range.start() - share * range.length())
                - (isMark(target.charAt(at - 1)) ? (afterMark ? 15 : 2) : 0)
                + (tagged.get(at) ? 20 : 0)
                + (straddles(
                        target.origin(at - 1),
                        target.origin(Math.min(at + 1, range.end() - 1)),
                        wrap)
                    ? 0
                    : 4)
                + (isInsideFigure(target, at) ? 25 : 0)
                + (target.isCopy(at) ? 500 : 0)
                + (BLOCK_START.matcher(target).region(at + 1, range.end()).lookingAt() ? 500 : 0);
        if (cost < bestCost) {
          bestCost = cost;
          best = c;
        }
      }
      spaces.put(candidates.get(best), wrap.raw());
      next = best + 1;
    }
    return wraps.subList(count, wraps.size());
  }

  /** Whether the words around a space come from either side of the source's line end. */
  private static boolean straddles(int before, int after, Gap wrap) {
    return before != AlignedText.UNKNOWN && before < wrap.index() && after >= wrap.index();
  }

  /** Whether a space parts the groups of a phone number, or a figure from its unit. */
  private static boolean isInsideFigure(AlignedText text, int space) {
    return Character.isDigit(text.charAt(space - 1))
        && FIGURE_END.matcher(text).region(space + 1, text.length()).lookingAt();
  }

  private static boolean isMark(char c) {
    return ",;:.?!…".indexOf(c) >= 0;
  }
}
