package dev.llano.internal.sentence;

import dev.llano.internal.text.Span;
import dev.llano.internal.text.Term;
import dev.llano.internal.text.Word;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Finds a glossary's terms in a sentence: whole words, the longest term first. */
public final class Terms {
  /** No terms. */
  public static final Terms NONE = new Terms(Map.of());

  private static final Pattern TOKEN = Pattern.compile("[\\p{L}\\p{N}]++|[^ ]");

  private record Entry(String spanish, String english) {
    /** Names and acronyms match only as written: "Sol" is not "sol", nor "SE" "se". */
    boolean matches(String found) {
      boolean name = english.isEmpty() && !spanish.equals(lower(spanish));
      boolean exact = name || spanish.equals(upper(spanish));
      return !exact || found.equals(spanish) || found.equals(upper(spanish));
    }
  }

  private final Map<String, List<Entry>> entries = new HashMap<>();
  private int mostTokens;

  /** Indexes terms, which are already {@link Word#normalize normal}. */
  public Terms(Map<String, String> terms) {
    terms.forEach(
        (spanish, english) -> {
          entries
              .computeIfAbsent(lower(spanish), key -> new ArrayList<>())
              .add(new Entry(spanish, english.equals(spanish) ? "" : english));
          mostTokens = Math.max(mostTokens, Span.matches(TOKEN, spanish).size());
        });
  }

  List<Term> find(String sentence) {
    List<Term> matches = new ArrayList<>();
    List<Span> tokens = entries.isEmpty() ? List.of() : Span.matches(TOKEN, sentence);
    int first = 0;
    while (first < tokens.size()) {
      int count = Math.min(mostTokens, tokens.size() - first);
      while (count > 0
          && !add(matches, sentence, tokens.get(first), tokens.get(first + count - 1))) {
        count--;
      }
      first += Math.max(count, 1);
    }
    return matches;
  }

  private boolean add(List<Term> matches, String sentence, Span first, Span last) {
    Span span = new Span(first.start(), last.end());
    String found = span.of(sentence);
    Entry best = null;
    for (Entry entry : entries.getOrDefault(lower(found), List.of())) {
      if (entry.matches(found) && (best == null || entry.spanish().equals(found))) {
        best = entry;
      }
    }
    return best != null
        && matches.add(
            new Term(
                span, best.english(), found.equals(upper(found)) && !found.equals(best.spanish())));
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  private static String upper(String text) {
    return text.toUpperCase(Locale.ROOT);
  }
}
