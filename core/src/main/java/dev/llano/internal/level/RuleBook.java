package dev.llano.internal.level;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableListMultimap;
import dev.llano.internal.english.Inflection;
import dev.llano.internal.level.Rule.Condition;
import dev.llano.internal.level.Rule.Fit;
import dev.llano.internal.level.Rule.Place;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.text.ShippedText;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The listed rules of one direction. The head of {@code easier.txt} describes their notation. */
final class RuleBook {
  private static final Pattern SECTION = Pattern.compile("\\[([nvarx])( uninflected)?]");
  private static final Pattern RULE = Pattern.compile("([a-z ,]+) = ([a-zA-Z ,~]+?)(?: \\| (.+))?");
  private static final Pattern CONDITION = Pattern.compile("(!?)(@|<<|<|>>|>|:)([\\p{L}',]+)");
  private static final String KEEP = "keep: ";
  private static final Splitter COMMAS = Splitter.on(',').trimResults();
  private static final Splitter SPACES = Splitter.on(' ');

  private final ImmutableListMultimap<String, Rule> byFirstWord;
  private final Set<String> kept = new HashSet<>();

  RuleBook(List<String> lines) {
    ImmutableListMultimap.Builder<String, Rule> index = ImmutableListMultimap.builder();
    PartOfSpeech part = PartOfSpeech.OTHER;
    List<Inflection> inflections = Inflection.of(part);
    for (String line : lines) {
      Matcher section = SECTION.matcher(line);
      if (section.matches()) {
        part = PartOfSpeech.of(section.group(1).charAt(0));
        inflections = section.group(2) == null ? Inflection.of(part) : List.of(Inflection.BASE);
      } else if (line.startsWith(KEEP)) {
        kept.addAll(COMMAS.splitToList(line.substring(KEEP.length())));
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        Matcher rule = RULE.matcher(line);
        checkArgument(rule.matches(), "not a rule: %s", line);
        List<Condition> conditions =
            rule.group(3) == null
                ? List.of()
                : SPACES.splitToStream(rule.group(3)).map(RuleBook::condition).toList();
        for (String from : COMMAS.split(rule.group(1))) {
          for (String to : COMMAS.split(rule.group(2))) {
            Fit fit = to.startsWith("~") ? Fit.LOOSE : Fit.CLOSE;
            add(new Rule(part, from, to.replace("~", ""), inflections, conditions, fit), index);
          }
        }
      }
    }
    byFirstWord = index.build();
  }

  static RuleBook shipped(Direction direction) {
    return new RuleBook(ShippedText.lines(RuleBook.class, direction.rules));
  }

  private static void add(Rule rule, ImmutableListMultimap.Builder<String, Rule> index) {
    rule.inflections().stream()
        .map(form -> SPACES.splitToList(form.apply(rule.from(), rule.partOfSpeech())).get(0))
        .distinct()
        .forEach(word -> index.put(word, rule));
  }

  private static Condition condition(String text) {
    Matcher parts = CONDITION.matcher(text);
    checkArgument(parts.matches(), "not a condition: %s", text);
    Place place =
        switch (parts.group(2)) {
          case "@" -> Place.SOURCE;
          case "<" -> Place.PREVIOUS;
          case "<<" -> Place.EARLIER;
          case ">" -> Place.NEXT;
          case ">>" -> Place.LATER;
          default -> Place.FORM;
        };
    return new Condition(
        place, parts.group(1).isEmpty(), Set.copyOf(COMMAS.splitToList(parts.group(3))));
  }

  /** Returns the rules whose wording, in some form, starts with this word. */
  List<Rule> startingWith(String word) {
    return byFirstWord.get(word);
  }

  /** Returns whether a lemma must get no learnt synonym. */
  boolean keeps(String lemma) {
    return kept.contains(lemma);
  }

  Collection<Rule> rules() {
    return byFirstWord.values();
  }
}
