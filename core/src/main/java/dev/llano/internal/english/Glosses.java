package dev.llano.internal.english;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.text.ShippedText;
import dev.llano.internal.text.Span;
import dev.llano.internal.text.Word;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds hard terms in English: whole words, singular or plural, the longest term first. */
public final class Glosses {
  /** No terms. */
  public static final Glosses NONE = new Glosses(Map.of());

  private static final int MOST_WORDS = 8;
  private static final int LONGEST_GLOSS = 300;
  private static final Pattern ACRONYM = Pattern.compile("\\p{Lu}{2,4}");
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\uFFFC]");
  private static final Supplier<Glosses> SHIPPED = Suppliers.memoize(Glosses::read);

  /**
   * One form of a term.
   *
   * @param term the singular, as it is listed
   * @param gloss empty for a term that is not to be explained
   */
  public record Entry(String term, String gloss) {}

  /** A term in a text. */
  public record Match(Span span, Entry entry) {}

  private final Map<String, Entry> forms;
  private final int mostWords;

  private Glosses(Map<String, Entry> forms) {
    this.forms = forms;
    this.mostWords = forms.keySet().stream().mapToInt(it -> Span.words(it).size()).max().orElse(0);
  }

  /** Returns the list inside llano-core, which is loaded once. */
  public static Glosses shipped() {
    return SHIPPED.get();
  }

  private static Glosses read() {
    Map<String, Entry> forms = new HashMap<>();
    for (String line : ShippedText.lines(Glosses.class, "glosses.tsv")) {
      if (!line.isEmpty() && !line.startsWith("#")) {
        List<String> cells = Splitter.on('\t').splitToList(line);
        String term = cells.get(0);
        forms.put(key(term), new Entry(term, cells.get(1)));
        plurals(term).forEach(it -> forms.put(it, new Entry(term, cells.get(cells.size() - 1))));
      }
    }
    return new Glosses(forms);
  }

  /** Returns these glosses and some more, which take precedence. */
  public Glosses with(Map<String, String> glosses) {
    Map<String, Entry> own = new HashMap<>();
    glosses.forEach(
        (term, gloss) -> {
          Entry entry = checked(Word.normalize(term), Word.normalize(gloss));
          Entry earlier = own.put(key(entry.term()), entry);
          checkArgument(
              earlier == null || earlier.gloss().equals(entry.gloss()),
              "\"%s\" is explained in two ways",
              entry.term());
        });
    Map<String, Entry> all = new HashMap<>(forms);
    // A singular comes before its plural, which is then known as the same term.
    List<Entry> shortestFirst = new ArrayList<>(own.values());
    shortestFirst.sort(Comparator.comparingInt(entry -> entry.term().length()));
    for (Entry given : shortestFirst) {
      Entry known = all.get(key(given.term()));
      Entry entry = known == null ? given : new Entry(known.term(), given.gloss());
      all.put(key(given.term()), entry);
      plurals(given.term()).forEach(plural -> all.put(plural, entry));
    }
    return new Glosses(all);
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof Glosses other && forms.equals(other.forms);
  }

  @Override
  public int hashCode() {
    return forms.hashCode();
  }

  private static Entry checked(String term, String gloss) {
    List<Span> words = Span.words(term);
    checkArgument(
        !words.isEmpty()
            && words.size() <= MOST_WORDS
            && words.get(0).start() == 0
            && words.get(words.size() - 1).end() == term.length(),
        "A term to explain has 1 to %s words, and no sign at either end; \"%s\" does not",
        MOST_WORDS,
        term);
    checkArgument(
        gloss.length() <= LONGEST_GLOSS && !UNPRINTABLE.matcher(gloss).find(),
        "The gloss of \"%s\" must be printable text of at most %s characters",
        term,
        LONGEST_GLOSS);
    return new Entry(term, gloss);
  }

  /** Returns the term of which some words are a form, or the words if there is none. */
  public String listedAs(String words) {
    Entry entry = forms.get(key(Word.normalize(words)));
    return entry == null ? words : entry.term();
  }

  /** Finds the terms of a text, in order. */
  public List<Match> find(CharSequence text) {
    List<Match> matches = new ArrayList<>();
    List<Span> words = forms.isEmpty() ? List.of() : Span.words(text);
    int done = 0;
    for (int first = 0; first < words.size(); first++) {
      int start = words.get(first).start();
      int last = Math.min(words.size(), first + mostWords) - 1;
      for (; last >= first && start >= done; last--) {
        Span span = new Span(start, words.get(last).end());
        Entry entry = entry(span.of(text));
        if (entry != null) {
          matches.add(new Match(span, entry));
          done = span.end();
        }
      }
    }
    return matches;
  }

  /** "AIDS" is not "aids". */
  private @Nullable Entry entry(String words) {
    Entry entry = forms.get(key(words));
    return entry == null
            || (ACRONYM.matcher(entry.term()).matches() && !words.startsWith(entry.term()))
        ? null
        : entry;
  }

  /** The regular plural, and those of "power of attorney", "vertebra" and "thrombus". */
  private static List<String> plurals(String term) {
    String singular = key(term);
    List<String> plurals = new ArrayList<>(List.of(plural(singular)));
    int of = singular.indexOf(" of ");
    if (of > 0) {
      plurals.add(plural(singular.substring(0, of)) + singular.substring(of));
    }
    plurals.add(
        singular.replaceFirst("(?<=[a-z]{4})a$", "ae").replaceFirst("(?<=[a-z]{4})us$", "i"));
    plurals.removeIf(singular::equals);
    return plurals;
  }

  private static String plural(String noun) {
    return Inflection.S.apply(noun, PartOfSpeech.NOUN);
  }

  private static String key(String words) {
    return words.toLowerCase(Locale.ROOT).replace('’', '\'');
  }
}
