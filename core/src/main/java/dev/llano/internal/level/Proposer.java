package dev.llano.internal.level;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import dev.llano.internal.english.Inflection;
import dev.llano.internal.level.Draft.Edit;
import dev.llano.internal.level.Rule.Fit;
import dev.llano.internal.lexicon.Collocations;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.lexicon.Thesaurus;
import dev.llano.readability.ReadabilityScorer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;

/** Finds the edits that would move a draft in one direction. Thread-safe. */
final class Proposer {
  /** What any listed rule gains, beside 1 for each word that Dale-Chall calls difficult. */
  private static final double LISTED_GAIN = 0.2;

  /** A learnt synonym must translate the same source word with this probability. */
  private static final double LEAST_SUPPORT = 0.05;

  /** A learnt synonym must be this many times commoner, or rarer. */
  private static final double LEAST_FREQUENCY_RATIO = 1.3;

  /** Words that share this many first letters are spellings or derivatives of each other. */
  private static final int SHARED_ROOT = 3;

  private static final Splitter SPACES = Splitter.on(' ');

  private final Direction direction;
  private final RuleBook book;
  private final Lexicon lexicon;
  private final Thesaurus thesaurus;
  private final Usage usage;
  private final ReadabilityScorer scorer = ReadabilityScorer.textstat();

  Proposer(Direction direction, Lexicon lexicon, Thesaurus thesaurus, Usage usage) {
    this.direction = direction;
    this.book = RuleBook.shipped(direction);
    this.lexicon = lexicon;
    this.thesaurus = thesaurus;
    this.usage = usage;
  }

  List<Candidate> candidates(Source source, Draft draft) {
    Grammar grammar = new Grammar(draft, thesaurus);
    Map<Edit, Candidate> found = new LinkedHashMap<>();
    for (int start = 0; start < draft.size(); start++) {
      for (Rule rule : rules(draft.word(start), source)) {
        int end = start + SPACES.splitToList(rule.from()).size();
        List<Inflection> forms = source.narrow(draft.word(start), grammar.forms(rule, start, end));
        List<String> wordings =
            forms.stream().map(it -> it.apply(rule.to(), rule.partOfSpeech())).distinct().toList();
        if (wordings.size() != 1) {
          continue; // no match, or "concealed" where both "hid" and "hidden" could stand
        }
        Edit edit = new Edit(start, end, wordings.get(0));
        double gain = gain(rule, draft.words(start, end), edit.words());
        if (gain > 0
            && draft.mayChange(start, end)
            && !isName(source, draft, start)
            && rule.conditions().stream().allMatch(it -> grammar.holds(it, source, edit, forms))
            && !repeats(draft, edit)
            && !usage.breaksSetPhrase(draft, rule, start, end)
            && usage.takesComplement(rule, draft.word(end))) {
          found.merge(
              edit,
              new Candidate(edit, rule, gain, usage.oddness(draft, edit), source.support(rule)),
              BinaryOperator.minBy(Comparator.comparing(it -> it.rule().fit())));
        }
      }
    }
    return List.copyOf(found.values());
  }

  /** Listed rules know a word's senses, so learnt synonyms serve only the words that have none. */
  private List<Rule> rules(String word, Source source) {
    List<Rule> listed = book.startingWith(word);
    List<Rule> rules = new ArrayList<>(listed);
    for (Thesaurus.Synonym synonym : thesaurus.synonyms(word)) {
      PartOfSpeech part = synonym.partOfSpeech();
      Rule rule =
          new Rule(
              part, synonym.lemma(), synonym.other(), Inflection.of(part), List.of(), Fit.LEARNT);
      double rarer =
          Math.log(
              (lexicon.englishCount(rule.from()) + 1.0) / (lexicon.englishCount(rule.to()) + 1));
      if (listed.stream().noneMatch(it -> it.from().equals(rule.from()))
          && !book.keeps(rule.from())
          && direction.sign * rarer >= Math.log(LEAST_FREQUENCY_RATIO)
          && isOpenClass(rule.from())
          && isOpenClass(rule.to())
          && Strings.commonPrefix(rule.from(), rule.to()).length() < SHARED_ROOT
          && source.support(rule) >= LEAST_SUPPORT) {
        rules.add(rule);
      }
    }
    return rules;
  }

  private static boolean isOpenClass(String word) {
    return !Collocations.isFunctionWord(word) && !Grammar.isFixed(word);
  }

  private double gain(Rule rule, String old, String fresh) {
    return direction.sign * (difficultWords(fresh) - difficultWords(old))
        + (rule.fit() == Fit.LEARNT ? 0 : LISTED_GAIN);
  }

  private long difficultWords(String words) {
    return SPACES.splitToStream(words).filter(scorer::isDifficult).count();
  }

  /** A first word has a capital anyway, so it is a name if the source spells it the same. */
  private static boolean isName(Source source, Draft draft, int index) {
    return draft.isCapitalised(index) && source.has(draft.word(index));
  }

  /** A sentence that has both words tells them apart, as in "help and assistance". */
  private static boolean repeats(Draft draft, Edit edit) {
    List<String> fresh = SPACES.splitToList(edit.words());
    return IntStream.range(0, draft.size())
        .filter(index -> index < edit.start() || index >= edit.end())
        .anyMatch(
            index -> {
              String word = draft.word(index);
              boolean beside = index == edit.start() - 1 || index == edit.end();
              return fresh.contains(word) && (beside || !Collocations.isFunctionWord(word));
            });
  }
}
