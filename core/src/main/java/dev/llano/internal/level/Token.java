package dev.llano.internal.level;

import dev.llano.internal.english.Lemmas;
import dev.llano.internal.text.Word;
import dev.llano.internal.text.WordLists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * An English word, as a rewrite is compared with its draft. A contraction is two of them.
 *
 * @param plain the word in lower case, without accents
 * @param lemma what its forms share; "no" and "not" share one, as do "he", "him" and "his"
 */
record Token(Word word, String plain, String lemma) {
  /** Words that only hold a sentence together, so that a rewrite may add and drop them. */
  static final Set<String> GRAMMAR =
      WordLists.set(
          """
          a an the this that these those it its they them their there who which whom whose
          be am is are was were been being have has had having do does did
          of to for in on at by with from as and s
          """);

  static final Set<String> NEGATIONS =
      WordLists.set("not never nor neither none nothing nobody nowhere without");

  private static final Map<String, String> SHARED =
      WordLists.pairs(
          "no:not him:he his:he her:she hers:she me:i my:i mine:i us:we our:we ours:we your:you"
              + " yours:you am:be is:be are:be was:be were:be been:be being:be has:have had:have"
              + " having:have does:do did:do an:a");

  private static final Map<String, String> BEFORE_NOT = WordLists.pairs("ca:can wo:will sha:shall");
  private static final Map<String, String> AFTER_APOSTROPHE =
      WordLists.pairs("m:am re:are ve:have ll:will");

  /** Returns the words of a text, with its figures and the marks that must be kept. */
  static List<Token> in(String text, Lemmas lemmas) {
    List<Token> tokens = new ArrayList<>();
    for (Word word : Word.in(text)) {
      for (String plain : parts(Word.plain(word.text()))) {
        tokens.add(new Token(word, plain, lemma(plain, lemmas)));
      }
    }
    return tokens;
  }

  static String lemma(String plain, Lemmas lemmas) {
    return SHARED.getOrDefault(plain, GRAMMAR.contains(plain) ? plain : lemmas.of(plain));
  }

  /** Returns the words that a contraction stands for, or else the word. */
  static List<String> parts(String plain) {
    if (plain.equals("cannot")) {
      return List.of("can", "not");
    }
    if (plain.endsWith("n't")) {
      String verb = plain.substring(0, plain.length() - "n't".length());
      return List.of(BEFORE_NOT.getOrDefault(verb, verb), "not");
    }
    int apostrophe = plain.indexOf('\'');
    String second = apostrophe < 0 ? null : AFTER_APOSTROPHE.get(plain.substring(apostrophe + 1));
    return second == null ? List.of(plain) : List.of(plain.substring(0, apostrophe), second);
  }

  /** Returns the other words that have the same lemma and are not its inflections. */
  List<String> kin() {
    return SHARED.keySet().stream().filter(it -> lemma.equals(SHARED.get(it))).toList();
  }

  /** Whether some words hold this one in any form. */
  boolean isAmong(List<Token> words) {
    return words.stream().anyMatch(it -> it.lemma.equals(lemma));
  }

  boolean hasMeaning() {
    return !GRAMMAR.contains(plain);
  }

  /**
   * Whether it must occur as often in a rewrite as in the draft: a negation, "if", figure or mark.
   */
  boolean isCounted() {
    return negates() || plain.equals("if") || !word.isLetters();
  }

  boolean negates() {
    return NEGATIONS.contains(lemma);
  }

  /** Whether this is a listed word, as it stands or inflected. */
  boolean isFormOf(Token listed) {
    return plain.equals(listed.plain) || lemma.equals(listed.plain);
  }
}
