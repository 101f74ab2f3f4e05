package dev.llano.internal.source;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableListMultimap;
import dev.llano.internal.io.ShippedText;
import dev.llano.internal.lexicon.Lemma;
import dev.llano.internal.lexicon.PartOfSpeech;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The listed idioms and senses, which overrule the lexicon. Immutable. */
final class Expressions {
  private static final Supplier<Expressions> SHIPPED = Suppliers.memoize(Expressions::read);

  private final ImmutableListMultimap<String, Entry> byFirstWord;

  private record Entry(int rank, WordPattern pattern, List<String> english) {}

  private record Match(Entry entry, int end) {}

  Expressions(List<String> lines) {
    ImmutableListMultimap.Builder<String, Entry> index = ImmutableListMultimap.builder();
    for (int rank = 0; rank < lines.size(); rank++) {
      String line = lines.get(rank);
      if (!line.isEmpty() && !line.startsWith("#")) {
        List<String> sides = Splitter.on(" = ").splitToList(line);
        checkArgument(sides.size() == 2, "not an expression: %s", line);
        WordPattern pattern = WordPattern.parse(sides.get(0));
        Entry entry = new Entry(rank, pattern, Splitter.on(" / ").splitToList(sides.get(1)));
        pattern
            .own()
            .get(0)
            .options()
            .forEach(o -> index.put(o.replace("*", "").replace(".", ""), entry));
      }
    }
    byFirstWord = index.build();
  }

  static Expressions shipped() {
    return SHIPPED.get();
  }

  private static Expressions read() {
    return new Expressions(ShippedText.lines(Expressions.class, "expressions.txt"));
  }

  /** Returns a sentence's expressions from left to right. They do not overlap. */
  List<Expression> in(ParsedSentence sentence, List<Word> words) {
    List<Expression> found = new ArrayList<>();
    for (int first = 0; first < words.size(); ) {
      Optional<Expression> expression = startingAt(first, sentence, words);
      expression.ifPresent(found::add);
      first = expression.map(Expression::end).orElse(first + 1);
    }
    return found;
  }

  private Optional<Expression> startingAt(int first, ParsedSentence sentence, List<Word> words) {
    String form = words.get(first).lower();
    return Stream.concat(Stream.of(form), sentence.lemmas(first).stream().map(Lemma::word))
        .distinct()
        .flatMap(key -> byFirstWord.get(key).stream())
        .map(entry -> new Match(entry, entry.pattern().match(sentence, first)))
        .filter(match -> match.end() >= 0)
        .sorted(Comparator.comparingInt((Match m) -> -m.end()).thenComparing(m -> m.entry().rank()))
        .map(match -> expression(match, first, sentence, words))
        .filter(
            found -> found.end() > first + 1 || !found.isVerb() || !sentence.isDoubtfulVerb(first))
        .findFirst();
  }

  private static Expression expression(
      Match match, int first, ParsedSentence sentence, List<Word> words) {
    WordPattern pattern = match.entry().pattern();
    Lemma head =
        sentence.lemmas(first).stream()
            .filter(lemma -> pattern.own().get(0).options().contains(lemma.word() + "*"))
            .filter(lemma -> lemma.partOfSpeech() != PartOfSpeech.ADJECTIVE)
            .findFirst()
            .orElse(new Lemma(words.get(first).lower(), PartOfSpeech.OTHER));
    List<String> english =
        match.entry().english().stream()
            .map(it -> Placeholders.fill(it, words.subList(0, match.end())))
            .toList();
    return new Expression(first, match.end(), english, pattern.inflects() ? head : null);
  }
}
