package dev.llano.internal.level;

import dev.llano.internal.english.Lemmas;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.text.WordLists;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells a sentence from a piece of one that a split has left standing alone. */
record Fragments(Lemmas lemmas) {
  private static final Set<String> AUXILIARIES =
      WordLists.set(
          "am is are was were have has had do does did will would can could may might must should");
  private static final Set<String> BEFORE_VERBS =
      WordLists.set("i you he she it we they this that who which also then so but please");
  private static final Set<String> BEFORE_NOUNS =
      WordLists.set("a an the his its their my your our of to in on at by for with without from");
  private static final Set<String> RELATIVES = WordLists.set("who which");

  /** A dependent clause, a further item, or the "he said" of another sentence. */
  private static final Pattern DEPENDENT =
      Pattern.compile(
          "(?:Because|Although|Though|While|When|Since|Until|Unless|If|Whereas|Despite|After|Before"
              + "|Once|As|Even (?:if|though)|So (?:\\w+ )?that|In case|No matter|Just to)"
              + " (?:[^,]*|.*, \\w+ (?:and|or) \\w+|[^,]*, according to [^,]*)\\."
              + "|(?:Which|Who|Whose|Whom|Where) .*\\."
              + "|(?:Or|And(?! (?:I|you|s?he|it|we|they?|this|there) )|Not (?:by|to|in|for|with|because)|But (?:as|then \\w+,)) .*"
              + "|That is, (?:\"|an? |the )[^,]*|In \\w+, that the .*"
              + "|Th(?:is|at) (?:is|was) (?:even though|although|while|since) .*"
              + "|[^,]{1,40} (?:said|says|claim(?:s|ed)|reported|added|explained)"
              + "(?: it| this| that| so)?\\.");

  boolean isOne(String sentence) {
    List<Token> words = Token.in(sentence, lemmas);
    long verbs =
        IntStream.range(0, words.size()).filter(i -> isFiniteVerb(sentence, words, i)).count();
    long relatives = words.stream().skip(1).filter(it -> RELATIVES.contains(it.plain())).count();
    return verbs <= relatives || DEPENDENT.matcher(sentence).matches();
  }

  private boolean isFiniteVerb(String sentence, List<Token> words, int index) {
    Token token = words.get(index);
    String word = token.plain();
    boolean opens = index == 0 || sentence.startsWith(", ", token.word().start() - 2);
    String before = opens ? "" : words.get(index - 1).plain();
    if (BEFORE_NOUNS.contains(before)) {
      return false;
    }
    if (AUXILIARIES.contains(word) || token.word().lower().matches("(?:it|s?he|that|there)'s")) {
      return true;
    }
    boolean due = opens || BEFORE_VERBS.contains(before) || word.endsWith("ed");
    return lemmas.mayBeVerb(word)
        && !(word.endsWith("ing") && !word.equals(token.lemma()))
        && (due || !lemmas.isMostly(word, PartOfSpeech.NOUN) || word.endsWith("s"))
        && (due || !lemmas.isMostly(before, PartOfSpeech.ADJECTIVE));
  }
}
