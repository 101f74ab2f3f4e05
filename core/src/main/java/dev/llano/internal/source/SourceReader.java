package dev.llano.internal.source;

import static java.util.Comparator.comparingInt;

import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.source.Expectation.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Reads Spanish sentences for one model.
 *
 * @param glossing whether the model is shown English for numbers, commands and rare words
 */
public record SourceReader(Lexicon lexicon, Folding folding, boolean glossing) {
  private static final double IDIOM_PROBABILITY = 0.1;

  /** Reads a sentence, leaving its {@code verbatim} parts as they are. */
  public Source read(String sentence, List<String> verbatim) {
    List<Word> words = Word.in(sentence);
    List<Rewrite> rewrites = new ArrayList<>();
    for (String part : verbatim) {
      for (int at = sentence.indexOf(part);
          at >= 0 && !part.isEmpty();
          at = sentence.indexOf(part, at + part.length())) {
        int start = at;
        int end = at + part.length();
        if (words.stream()
            .noneMatch(
                w ->
                    (w.start() < start && start < w.end()) || (w.start() < end && end < w.end()))) {
          offer(rewrites, new Rewrite(start, end, part, true));
        }
      }
    }
    Optional<Imperative> command = Optional.empty();
    if (glossing) {
      NumberWords.in(sentence).forEach(rewrite -> offer(rewrites, rewrite));
      command = Imperative.in(sentence, words, lexicon).filter(c -> offer(rewrites, c.rewrite()));
      command.ifPresent(c -> glossVerb(c, rewrites));
      gloss(words, rewrites);
    }
    rewrites.sort(comparingInt(Rewrite::start));
    return new Source(
        folding.apply(rewritten(sentence, rewrites)),
        expectations(words, rewrites, command),
        command.map(Imperative::openings).orElse(List.of()));
  }

  private void glossVerb(Imperative command, List<Rewrite> rewrites) {
    Word verb = command.verb();
    Translations.ofVerb(verb.lower(), command.infinitive(), lexicon).keySet().stream()
        .findFirst()
        .ifPresent(
            english -> offer(rewrites, new Rewrite(verb.start(), verb.end(), english, false)));
  }

  private void gloss(List<Word> words, List<Rewrite> rewrites) {
    Glosses glosses = new Glosses(lexicon);
    Names names = new Names(lexicon);
    boolean first = true;
    for (int i = 0; i < words.size(); i++) {
      Word word = words.get(i);
      if (!word.isLetters()) {
        continue;
      }
      boolean opens =
          first
              && word.text().equals(Word.capitalise(word.lower()))
              && !names.isName(words, i)
              && Tune.of("first", 1) > 0;
      first = false;
      if (opens || word.text().equals(word.lower())) {
        glosses
            .of(word.lower())
            .map(english -> opens ? Word.capitalise(english) : english)
            .ifPresent(
                english -> offer(rewrites, new Rewrite(word.start(), word.end(), english, false)));
      }
    }
  }

  private List<Expectation> expectations(
      List<Word> words, List<Rewrite> rewrites, Optional<Imperative> command) {
    List<Expectation> expectations = new ArrayList<>();
    List<Rewrite> certain = rewrites.stream().filter(Rewrite::certain).toList();
    for (Rewrite rewrite : certain) {
      for (Word word : Word.in(folding.apply(rewrite.english()))) {
        boolean filler = word.text().matches("a|A|and|of");
        expectations.add(
            new Expectation(
                rewrite.start(),
                rewrite.end(),
                filler ? Kind.GRAMMAR : Kind.ESSENTIAL,
                Map.of(word.text(), 1.0)));
      }
    }
    Names names = new Names(lexicon);
    for (int i = 0; i < words.size(); i++) {
      Word word = words.get(i);
      if (certain.stream().anyMatch(rewrite -> rewrite.overlaps(word.start(), word.end()))) {
        continue;
      }
      Map<String, Double> english = new LinkedHashMap<>();
      Kind kind = Kind.CONTENT;
      if (!word.isLetters()) {
        kind = Character.isDigit(word.text().charAt(0)) ? Kind.ESSENTIAL : Kind.CONTENT;
        english.put(word.text(), 1.0);
      } else if (WordLists.SPANISH_NEGATIONS.contains(word.lower())) {
        kind = Kind.ESSENTIAL;
        english.putAll(Translations.of(word.lower(), lexicon));
        WordLists.ENGLISH_NEGATIONS.stream()
            .filter(n -> n.matches("not?|cannot|.*n't") && word.lower().equals("no"))
            .forEach(n -> english.put(n, 0.5));
      } else {
        kind = WordLists.SPANISH_GRAMMAR.contains(word.lower()) ? Kind.GRAMMAR : Kind.CONTENT;
        english.putAll(Translations.of(word.lower(), lexicon));
        command
            .filter(c -> c.verb().equals(word))
            .ifPresent(
                c ->
                    Translations.ofVerb(word.lower(), c.infinitive(), lexicon)
                        .forEach((verb, p) -> english.merge(verb, p, Math::max)));
        addItself(word, names.isName(words, i), i > 0, english);
      }
      expectations.add(new Expectation(word.start(), word.end(), kind, english));
    }
    addIdioms(words, expectations);
    expectations.sort(comparingInt(Expectation::start));
    return expectations;
  }

  /** A name, an abbreviation or an unknown word may stand in English as it is. */
  private void addItself(Word word, boolean name, boolean inside, Map<String, Double> english) {
    int count = lexicon.spanishCount(word.lower());
    double probability = 0;
    if (name) {
      probability = 20.0 / (20 + count);
      english.replaceAll((unused, p) -> p * count / (count + 5));
    } else if (word.isCapitalised()
        && inside
        && !WordLists.SPANISH_GRAMMAR.contains(word.lower())) {
      probability = 5.0 / (20 + count);
    } else if (!word.text().substring(1).equals(word.lower().substring(1))
        || lexicon.englishCount(word.lower()) > count) {
      probability = 5.0 / (10 + count);
    }
    if (probability > 0.001) {
      Double learnt = english.remove(word.lower());
      english.put(folding.apply(word.text()), Math.max(probability, learnt == null ? 0 : learnt));
    }
  }

  /** Lets each word of a dictionary idiom stand for the idiom's English. */
  private void addIdioms(List<Word> words, List<Expectation> expectations) {
    List<String> forms = words.stream().map(Word::lower).toList();
    for (int i = 0; i < words.size(); i++) {
      List<String> heads = new ArrayList<>(List.of(forms.get(i)));
      lexicon.lemmas(forms.get(i)).stream().limit(2).forEach(lemma -> heads.add(lemma.word()));
      for (String head : heads.stream().distinct().toList()) {
        for (Lexicon.Idiom idiom : lexicon.idiomsStartingWith(head)) {
          int end = i + idiom.words().size();
          if (end <= forms.size()
              && forms.subList(i + 1, end).equals(idiom.words().subList(1, end - i))) {
            int from = words.get(i).start();
            int to = words.get(end - 1).end();
            for (Expectation e : expectations) {
              if (e.kind() == Kind.CONTENT && from <= e.start() && e.end() <= to) {
                idiom
                    .english()
                    .forEach(gloss -> Translations.add(e.english(), gloss, IDIOM_PROBABILITY));
              }
            }
          }
        }
      }
    }
  }

  /** Adds a rewrite unless an earlier one has claimed its place. */
  private static boolean offer(List<Rewrite> rewrites, Rewrite rewrite) {
    boolean free = rewrites.stream().noneMatch(r -> r.overlaps(rewrite.start(), rewrite.end()));
    return free && rewrites.add(rewrite);
  }

  private static String rewritten(String sentence, List<Rewrite> rewrites) {
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (Rewrite rewrite : rewrites) {
      text.append(sentence, done, rewrite.start()).append(rewrite.english());
      done = rewrite.end();
    }
    return text.append(sentence, done, sentence.length()).toString();
  }
}
