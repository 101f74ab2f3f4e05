package dev.llano.internal.level;

import static dev.llano.internal.lexicon.PartOfSpeech.ADJECTIVE;
import static dev.llano.internal.lexicon.PartOfSpeech.ADVERB;
import static dev.llano.internal.lexicon.PartOfSpeech.NOUN;
import static dev.llano.internal.lexicon.PartOfSpeech.VERB;

import dev.llano.internal.english.Inflection;
import dev.llano.internal.level.Draft.Edit;
import dev.llano.internal.level.Rule.Condition;
import dev.llano.internal.level.Rule.Place;
import dev.llano.internal.lexicon.Collocations;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.lexicon.Thesaurus;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells from its neighbours what a word of a draft is. In doubt it says no. */
final class Grammar {
  /** A form with this share in one class is taken for it unless its neighbours object. */
  private static final double CLEARLY = 0.9;

  /** A verb's base form with this share as an adjective needs an object to count as a verb. */
  private static final double OFTEN = 0.1;

  private static final int PARTICLE_REACH = 3;
  private static final int CLAUSE_REACH = 5;
  private static final int AUXILIARY_REACH = 6;
  private static final Pattern COMPARES_BY_SUFFIX =
      Pattern.compile(
          "[^aeiou]*[aeiou]+[^aeiou]*e?|[a-z]{2,5}[^l]y|early|simple|narrow|quiet|little");

  private final Draft draft;
  private final Thesaurus thesaurus;

  Grammar(Draft draft, Thesaurus thesaurus) {
    this.draft = draft;
    this.thesaurus = thesaurus;
  }

  /** Returns the forms of a rule's first wording that some tokens spell and can be used as. */
  List<Inflection> forms(Rule rule, int start, int end) {
    String words = draft.words(start, end);
    return rule.inflections().stream()
        .filter(form -> form.apply(rule.from(), rule.partOfSpeech()).equals(words))
        .filter(form -> allows(rule, form, start, end))
        .toList();
  }

  /** Returns whether a condition holds for an edit, whichever of these forms its words are in. */
  boolean holds(Condition condition, Source source, Edit edit, List<Inflection> forms) {
    for (Inflection form : forms) {
      boolean found =
          condition.options().stream()
              .anyMatch(option -> finds(condition.place(), option, source, edit, form));
      if (found != condition.wanted()) {
        return false;
      }
    }
    return true;
  }

  private boolean finds(Place place, String option, Source source, Edit edit, Inflection form) {
    return switch (place) {
      case SOURCE -> source.has(option);
      case PREVIOUS -> is(option, edit.start() - 1);
      case NEXT -> is(option, edit.end());
      case EARLIER -> isNear(option, edit.start() - 1, -1);
      case LATER -> isNear(option, edit.end(), 1);
      case FORM ->
          option.equals("PASSIVE")
              ? form == Inflection.PARTICIPLE && !WordSet.HAVE.has(governor(edit.start()))
              : Inflection.valueOf(option) == form;
    };
  }

  private boolean isNear(String option, int first, int step) {
    return IntStream.iterate(first, index -> index + step)
        .limit(CLAUSE_REACH)
        .takeWhile(index -> !draft.isPause(index))
        .anyMatch(index -> is(option, index));
  }

  private boolean allows(Rule rule, Inflection form, int start, int end) {
    return switch (rule.partOfSpeech()) {
      case VERB -> isVerb(form, start, end) && fitsParticles(rule, start, end);
      case NOUN -> isNoun(start, end);
      case ADJECTIVE -> isAdjective(start, end) && keepsDegree(rule, start);
      case ADVERB -> keepsDegree(rule, start);
      case OTHER -> true;
    };
  }

  /** Returns whether a token is an option of a rule's condition: a word, or a class in capitals. */
  boolean is(String option, int index) {
    String word = draft.word(index);
    if (!Character.isUpperCase(option.charAt(0))) {
      return option.equals(word);
    }
    return switch (option) {
      case "END" -> draft.isPause(index);
      case "START" -> index < 0 && draft.isCapitalised(0); // A long sentence comes in parts.
      case "NUM" -> word.matches(".*\\d.*") || isQuantity(word);
      case "NAME" -> index > 0 && draft.isCapitalised(index) && !word.equals("i");
      case "NOUN" -> isMostly(NOUN, index);
      case "VERB" -> isMostly(VERB, index);
      case "ADJ" -> isMostly(ADJECTIVE, index);
      case "ADV" -> isMostly(ADVERB, index);
      case "ING" -> word.endsWith("ing") && thesaurus.share(word, VERB) > 0;
      case "CLAUSE" -> new Clauses(draft, thesaurus).startsClause(index);
      case "JOINT" -> new Clauses(draft, thesaurus).endsClause(index);
      case "LAST" -> IntStream.range(index, draft.size() - 1).noneMatch(draft::isPause);
      case "ED" -> word.endsWith("ed");
      default -> WordSet.valueOf(option).has(word);
    };
  }

  /** Returns whether a word is one that no rule may add, remove or exchange. */
  static boolean isFixed(String word) {
    return WordSet.NEGATION.has(word) || isQuantity(word);
  }

  private static boolean isQuantity(String word) {
    return WordSet.QUANTITY.has(word) || WordSet.QUANTITY.has(word.replaceFirst("s$", ""));
  }

  private boolean isMostly(PartOfSpeech part, int index) {
    String word = draft.word(index);
    return !Collocations.isFunctionWord(word)
        && !WordSet.PREP.has(word)
        && thesaurus.share(word, part) >= 0.5;
  }

  /** Returns the word before a verb, passing over adverbs. */
  private String governor(int verb) {
    int index = verb - 1;
    while (WordSet.MID.has(draft.word(index))
        || (draft.word(index).endsWith("ly") && isMostly(ADVERB, index))) {
      index--;
    }
    return draft.word(index);
  }

  private boolean opensNounPhrase(String word) {
    return WordSet.DET.has(word) || (word.endsWith("'s") && !word.matches("(?:let|it|s?he)'s"));
  }

  private boolean isVerb(Inflection form, int start, int end) {
    String before = governor(start);
    String next = draft.word(end);
    if (opensNounPhrase(before) || before.matches("very|more|most|less|too")) {
      return false;
    }
    boolean auxiliary = WordSet.BE.has(before) || WordSet.HAVE.has(before);
    boolean modal = WordSet.MODAL.has(before);
    boolean subject = WordSet.SUBJ.has(before) || before.equals("which");
    boolean preposition = WordSet.PREP.has(before);
    boolean object = WordSet.OBJ.has(next);
    boolean clear = end - start > 1 || thesaurus.share(draft.word(start), VERB) >= CLEARLY;
    if (form == Inflection.BASE && end - start == 1 && mayBeAdjective(draft.word(start))) {
      // "Entitled to free advice" and "keep it clean all day" only look like verbs.
      return object
          && !next.matches("all|each|every")
          && (modal
              || (subject && !before.equals("it"))
              || before.matches("and|or")
              || before.equals(Collocations.PAUSE));
    }
    // As in "of selected books", "rising prices" or "offers reduced legal fees".
    boolean nounFollows =
        isMostly(NOUN, end)
            || (isMostly(ADJECTIVE, end)
                && isMostly(NOUN, end + 1)
                && !draft.isCapitalised(start - 1));
    boolean attributive = nounFollows && !subject && !auxiliary && !isMostly(NOUN, start - 1);
    boolean passive = next.equals("by") || draft.word(start - 1).matches("get|got|gets|as");
    return switch (form) {
      case BASE -> !auxiliary && !preposition && (modal || subject || object || clear);
      case S -> !auxiliary && !preposition && !modal && (subject || object || clear);
      case PAST -> !auxiliary && !preposition && !modal && !passive && !attributive;
      case PARTICIPLE ->
          auxiliary
              || passive
              || followsHave(start)
              || !(subject || modal || preposition || object || attributive || next.equals("that"));
      case ING ->
          !next.equals("of")
              && !isMostly(ADJECTIVE, start - 1)
              && (object || WordSet.BE.has(before) || (clear && (preposition || !attributive)));
    };
  }

  /** The table of word classes lacks comparatives, such as "lower". */
  private boolean mayBeAdjective(String word) {
    return thesaurus.share(word, ADJECTIVE) >= OFTEN
        || thesaurus.share(word.replaceFirst("er$", ""), ADJECTIVE) >= CLEARLY;
  }

  /** As in "have you hidden it" and "has taken it and hidden it". */
  private boolean followsHave(int verb) {
    int reach = governor(verb).matches("and|or") ? AUXILIARY_REACH : 3;
    return IntStream.range(verb - reach, verb)
        .anyMatch(index -> WordSet.HAVE.has(draft.word(index)));
  }

  /** A verb with a particle is another verb, and "find out it" is not English. */
  private boolean fitsParticles(Rule rule, int start, int end) {
    String last = rule.to().substring(rule.to().lastIndexOf(' ') + 1);
    if (WordSet.PARTICLE.has(last) && WordSet.PRON.has(draft.word(end))) {
      return false;
    }
    for (int i = end; i < end + PARTICLE_REACH && !draft.isPause(i); i++) {
      if (WordSet.PARTICLE.has(draft.word(i))) {
        return rule.expects(draft.word(i))
            || (i > end && !thesaurus.isSetPhrase(draft.word(start) + ' ' + draft.word(i)));
      }
    }
    return true;
  }

  private boolean isNoun(int start, int end) {
    String before = draft.word(start - 1);
    if (isMostly(NOUN, end) && !draft.isCapitalised(end)) {
      return false; // the first half of a compound, as in "purchase price"
    }
    if (is("ING", end - 1) && WordSet.OBJ.has(draft.word(end)) && !opensNounPhrase(before)) {
      return false; // a gerund, as in "before beginning his work"
    }
    if (thesaurus.share(draft.word(end - 1), NOUN) >= CLEARLY) {
      return !WordSet.SUBJ.has(before);
    }
    return opensNounPhrase(before)
        || WordSet.PREP.has(before)
        || (!WordSet.OBJ.has(draft.word(end))
            && (isMostly(ADJECTIVE, start - 1)
                || before.matches("these|those|some|any|many|much|such|several")
                || draft.word(end).equals("of")));
  }

  private boolean isAdjective(int start, int end) {
    String before = governor(start);
    if (thesaurus.share(draft.word(end - 1), ADJECTIVE) >= CLEARLY || end - start > 1) {
      return !before.equals("the") || !(draft.isPause(end) || WordSet.BE.has(draft.word(end)));
    }
    boolean predicate = WordSet.BE.has(before) || before.matches("very|too|so|quite|more|most");
    boolean verbal = WordSet.MODAL.has(before) || WordSet.SUBJ.has(before);
    return predicate ? !WordSet.OBJ.has(draft.word(end)) : !verbal && isMostly(NOUN, end);
  }

  /** "More difficult" cannot become "more hard". */
  private boolean keepsDegree(Rule rule, int start) {
    return !draft.word(start - 1).matches("more|most|less|least")
        || !(COMPARES_BY_SUFFIX.matcher(rule.to()).matches() || rule.to().contains(" "));
  }
}
