package dev.llano.internal.lexicon;

import static java.util.Comparator.comparingDouble;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.llano.internal.text.Word;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which parts of one source sentence each English word may translate. For one thread at a time. */
public final class Evidence {
  /** What another inflection of a known translation is worth, beside that translation. */
  private static final double INFLECTED = 0.3;

  private static final double COGNATE = 0.02;

  private static final Pattern OPPOSITE = Pattern.compile("(?:un|i[nmlr]|dis|non)(.{3,})");

  private final List<Expectation> expectations;
  private final List<Measure> measures;
  private final TreeMap<String, List<Match>> byWord = new TreeMap<>();
  private final ListMultimap<String, Match> byStem = ArrayListMultimap.create();
  private final List<String> sounds = new ArrayList<>();
  private final Map<String, List<Match>> found = new HashMap<>();

  /** The probability that a word translates the expectation at an index. */
  public record Match(int index, double probability) {}

  /** Words of the source that measure, and English of which their translation must hold some. */
  public record Measure(String source, Pattern english) {}

  /** Returns evidence that expects nothing. */
  public static Evidence none() {
    return new Evidence("", List.of());
  }

  /** Indexes the expectations of a sentence. */
  public Evidence(String sentence, List<Expectation> expectations) {
    this(sentence, expectations, List.of());
  }

  /** The same, with its measures. */
  public Evidence(String sentence, List<Expectation> expectations, List<Measure> measures) {
    this.measures = measures;
    this.expectations = expectations;
    for (int i = 0; i < expectations.size(); i++) {
      Expectation expectation = expectations.get(i);
      for (Map.Entry<String, Double> english : expectation.english().entrySet()) {
        String word = Word.plain(english.getKey());
        byWord
            .computeIfAbsent(word, unused -> new ArrayList<>())
            .add(new Match(i, english.getValue()));
        if (expectation.kind() != Expectation.Kind.ESSENTIAL) {
          byStem.put(Spelling.stem(word), new Match(i, INFLECTED * english.getValue()));
        }
      }
      boolean content = expectation.kind() == Expectation.Kind.CONTENT;
      sounds.add(
          content
              ? Spelling.sounds(sentence.substring(expectation.start(), expectation.end()))
              : "");
    }
  }

  public List<Measure> measures() {
    return measures;
  }

  public List<Expectation> expectations() {
    return expectations;
  }

  /** Returns what a word, as {@link Word#plain} gives it, may translate; the likeliest first. */
  public List<Match> matches(String word) {
    return found.computeIfAbsent(word, this::find);
  }

  /** Whether a word is an "I" that no pronoun or ending allows: "tuvo que" is not "I had to". */
  public boolean inventsSpeaker(String word) {
    return (word.equals("i") || word.startsWith("i'")) && matches("i").isEmpty();
  }

  /** Returns what the known words that start with some letters may translate. */
  public List<Match> completions(String start) {
    return byWord.subMap(start, false, start + Character.MAX_VALUE, false).values().stream()
        .flatMap(List::stream)
        .toList();
  }

  private List<Match> find(String word) {
    List<Match> matches = new ArrayList<>(byWord.getOrDefault(word, List.of()));
    matches.addAll(byStem.get(Spelling.stem(word)));
    Matcher opposite = OPPOSITE.matcher(word);
    if (matches.isEmpty() && opposite.matches() && byWord.containsKey(opposite.group(1))) {
      matches.addAll(byWord.getOrDefault("not", List.of())); // "No es justo" may be "unfair".
    }
    String sound = Spelling.sounds(word);
    for (int i = 0; i < sounds.size(); i++) {
      if (Spelling.alike(sound, sounds.get(i))) {
        matches.add(new Match(i, COGNATE));
      }
    }
    matches.sort(comparingDouble(Match::probability).reversed());
    return matches;
  }
}
