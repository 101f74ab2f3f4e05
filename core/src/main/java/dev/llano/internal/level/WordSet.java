package dev.llano.internal.level;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;

/** The closed classes of English words that rewording reasons with. Rules name them too. */
enum WordSet {
  /** Words after which a noun phrase must go on. */
  DET("a an the my your his its our their every no another whose"),
  /** Words that can begin the object of a verb. */
  OBJ(
      "a an the my your his her its our their every no another this these those some any all both"
          + " each many several such me you him it us them something anything everything nothing"
          + " someone anyone everyone himself herself itself themselves"),
  /** Pronouns that would have to stand between a verb and its particle. */
  PRON("me you him her it us them myself yourself himself herself itself ourselves themselves"),
  SUBJ("i you he she it we they who"),
  BE(
      "be am is are was were been being isn't aren't wasn't weren't i'm you're he's she's it's"
          + " we're they're that's"),
  HAVE("have has had having haven't hasn't hadn't i've you've we've they've"),
  /** Words that are followed by a bare verb. */
  MODAL(
      "to will would can could may might must shall should do does did cannot can't won't"
          + " wouldn't couldn't shouldn't don't doesn't didn't i'll you'll we'll they'll he'll"
          + " she'll let's please"),
  PREP(
      "of in on at for with by from into about between through during without against among"
          + " under over after before within towards toward"),
  /** Words that a verb, noun or adjective selects, so that its synonym may not take them. */
  COMPLEMENT("to that for of on with about at from into as against upon whether how if"),
  PARTICLE("up out off down away back over around along forward ahead aside apart together"),
  /** Adverbs that stand between a verb and its subject or auxiliary. */
  MID(
      "not never also already always still just now often even then only all both first ever yet later once long"),
  /** Auxiliaries that have a tense. */
  TENSED(
      "am is are was were has have had do does did will would can cannot could may might must shall should"),
  /** Words whose clause may take in the clauses after it. */
  SUBORDINATOR(
      "if unless whether when whenever while although though because since until provided either neither"),
  /** Words that put a claim in somebody's mouth or mind. */
  REPORTING(
      "say says said saying according told tells think thinks thought believe believes believed claim claims claimed hope hopes hoped suppose imagine reported reports explained explains added adds stated"),
  /** Adverbs that link a sentence to the one before, and take a comma. */
  CONNECTIVE("however nevertheless nonetheless moreover furthermore therefore consequently"),
  WH("what how why where when whether if who which"),
  NEGATION("no not never none nothing nobody nowhere neither nor without cannot"),
  /** Numbers, times and units. */
  QUANTITY(
      "zero one two three"
          + " four five six seven eight nine ten eleven twelve dozen twenty thirty forty fifty"
          + " sixty seventy eighty ninety hundred thousand million billion trillion half quarter"
          + " third fourth fifth twice double triple percent second minute hour day week month"
          + " year decade century meter metre kilometer kilometre centimeter millimeter mile foot"
          + " feet inch yard acre hectare gram kilogram kilo milligram ton tonne pound ounce liter"
          + " litre milliliter gallon pint degree dollar euro cent peso watt volt calorie teaspoon"
          + " tablespoon dose tablet");

  private final ImmutableSet<String> words;

  WordSet(String words) {
    this.words = ImmutableSet.copyOf(Splitter.on(' ').split(words));
  }

  boolean has(String word) {
    return words.contains(word);
  }
}
