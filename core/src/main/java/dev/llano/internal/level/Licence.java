package dev.llano.internal.level;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import com.google.common.base.CharMatcher;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.english.Lemmas;
import dev.llano.internal.level.Replacements.Swap;
import dev.llano.internal.text.Difference;
import dev.llano.internal.text.Word;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a rewrite of one draft may say: grammar words, the draft's own words, and the listed
 * replacements of those. Each word that has a meaning must stay or be replaced.
 */
public final class Licence {
  /** A rewrite needs these to start a new sentence, so it may add them. */
  private static final Set<String> FILLERS = Set.of("person", "one", "also");

  /** A split says its subject again, but no more than this many words. */
  private static final int MOST_REPEATED = 5;

  /** An object may come between a verb and its particle. */
  static final int WIDEST_GAP = 4;

  private static final String PUNCTUATION = " .,";

  private static final CharMatcher QUOTE = CharMatcher.is('"');

  private static final Pattern CONTRACTION =
      Pattern.compile("(?i)(?:n't|'(?:m|re|ve|ll)|\\b(?:it|s?he|that|there|here)'s)\\b");
  private static final Pattern ARTICLE =
      Pattern.compile("(?:(?<![^ (\"])a|(?:^|(?<=[.?!] ))A)n? (\\p{Ll}{2,}+)");

  private final String text;
  private final Lemmas lemmas;
  private final boolean keepsForms;
  private final List<Token> draft;
  private final FixedParts fixed;
  private final Splits splits;
  private final List<Swap> swaps;

  /**
   * Makes the licence of a draft.
   *
   * @param original the draft before any rewrite; only its words may be replaced
   * @param keepsForms whether each word keeps its inflection, as when sentences are not rebuilt
   */
  Licence(
      String text,
      String original,
      List<String> verbatim,
      Replacements replacements,
      Lemmas lemmas,
      boolean keepsForms) {
    this.keepsForms = keepsForms;
    this.text = text;
    this.lemmas = lemmas;
    this.draft = Token.in(text, lemmas);
    this.fixed = new FixedParts(text, verbatim);
    this.splits = new Splits(text, draft, lemmas);
    Multiset<String> own = meanings(Token.in(original, lemmas));
    this.swaps =
        replacements.in(draft).stream()
            .filter(swap -> own.containsAll(meanings(swap.from())))
            .filter(swap -> swap.from().stream().noneMatch(it -> fixed.holds(it.word())))
            .sorted(comparingInt((Swap swap) -> -swap.from().size() - swap.to().size()))
            .toList();
  }

  String text() {
    return text;
  }

  Lemmas lemmas() {
    return lemmas;
  }

  List<Token> draft() {
    return draft;
  }

  Splits splits() {
    return splits;
  }

  List<Swap> swaps() {
    return swaps;
  }

  boolean hasContraction() {
    return CONTRACTION.matcher(text).find();
  }

  /** Returns every word that a rewrite may hold, in plain form. */
  NavigableSet<String> words() {
    NavigableSet<String> words = new TreeSet<>(Token.GRAMMAR);
    FILLERS.forEach(word -> lemmas.forms(word).forEach(words::add));
    for (Token token : draft) {
      words.addAll(List.of(token.plain(), Word.plain(token.word().text())));
      if (!keepsForms) {
        anyForm(token).forEach(words::add);
      }
    }
    for (Swap swap : swaps) {
      IntStream.range(0, swap.to().size()).forEach(i -> forms(swap, i).forEach(words::add));
    }
    if (words.contains("not") && words.contains("can")) {
      words.add("cannot");
    }
    return words;
  }

  /** Returns the forms that one word of a replacement may take. */
  Stream<String> forms(Swap swap, int index) {
    Token token = swap.to().get(index);
    if (!keepsForms) {
      return anyForm(token);
    }
    List<String> inflected =
        swap.inflected().stream()
            .flatMap(old -> lemmas.formsLike(token.plain(), old.plain()))
            .toList();
    return inflected.isEmpty() || swap.to().size() > 1
        ? Stream.concat(Stream.of(token.plain()), inflected.stream())
        : inflected.stream();
  }

  private Stream<String> anyForm(Token token) {
    return Streams.concat(
        lemmas.forms(token.plain()),
        token.kin().stream(),
        Stream.of(token.lemma(), Word.plain(token.word().text())));
  }

  /** Whether a rewrite may hold a character that is no letter. */
  boolean allows(char sign) {
    return PUNCTUATION.indexOf(sign) >= 0
        || text.indexOf(sign) >= 0
        || swaps.stream().anyMatch(swap -> swap.wording().indexOf(sign) >= 0);
  }

  /**
   * Gives the words of a rewrite the draft's accents, which a model may lack, names their capitals,
   * new words their "a" or "an", and a quotation its closing mark.
   */
  String respell(String rewrite) {
    StringBuilder respelt = new StringBuilder(rewrite);
    for (Word word : Lists.reverse(Word.in(rewrite))) {
      String folded = Word.folded(word.text());
      draft.stream()
          .map(Token::word)
          .filter(
              own ->
                  (fixed.holds(own) && !Token.GRAMMAR.contains(own.lower()))
                      ? Word.folded(own.text()).equalsIgnoreCase(folded)
                      : Word.folded(own.text()).equals(folded))
          .map(Word::text)
          .max(comparing(word.text()::equals))
          .ifPresent(own -> respelt.replace(word.start(), word.end(), own));
    }
    String mended = closed(ARTICLE.matcher(respelt).replaceAll(this::withFittingArticle));
    if (!text.contains("can not")) {
      mended = mended.replaceAll("\\bcan not\\b(?! only)", "cannot");
    }
    return Character.isUpperCase(text.charAt(0)) ? Word.capitalise(mended) : mended;
  }

  /** Models tend to drop the quotation mark that ends a draft, or to set it apart. */
  private String closed(String rewrite) {
    String joined =
        text.contains(" \" ") ? rewrite : rewrite.replaceAll("(?<=[.?!]) \"(?= |$)", "\"");
    return text.endsWith("\"") && QUOTE.countIn(joined) == QUOTE.countIn(text) - 1
        ? joined + '"'
        : joined;
  }

  private String withFittingArticle(MatchResult pair) {
    String word = pair.group(1);
    return text.contains(pair.group())
        ? pair.group()
        : pair.group().charAt(0) + (EnglishWords.takesAn(word) ? "n " : " ") + word;
  }

  /** Returns what a rewrite has lost or added, if it has. */
  public Optional<String> fault(String rewrite) {
    List<Token> written = Token.in(rewrite, lemmas);
    SetMultimap<String, String> replaced = HashMultimap.create();
    return fixed
        .fault(rewrite)
        .or(() -> wordFault(written, replaced))
        .or(() -> splits.fault(rewrite, written, replaced));
  }

  /**
   * Whether each change in a rewrite is a replacement, perhaps with the word on either side of it.
   */
  boolean changesOnlyListedWords(String rewrite) {
    BitSet listed = new BitSet();
    BitSet free = new BitSet();
    for (Swap swap : swaps) {
      listed.set(swap.start(), swap.end());
      free.set(Math.max(0, swap.start() - 1), swap.end() + 1);
    }
    List<Token> offered = new ArrayList<>(Token.in(hasContraction() ? "is has" : "", lemmas));
    swaps.forEach(swap -> offered.addAll(swap.to()));
    List<Token> written = Token.in(rewrite, lemmas);
    return Difference.between(
            Lists.transform(draft, Token::plain), Lists.transform(written, Token::plain))
        .stream()
        .allMatch(
            it ->
                it.oldStart() == it.oldEnd()
                    ? written.subList(it.newStart(), it.newEnd()).stream()
                        .allMatch(word -> word.isAmong(offered))
                    : !listed.get(it.oldStart(), it.oldEnd()).isEmpty()
                        && free.nextClearBit(it.oldStart()) >= it.oldEnd());
  }

  /** Notes in {@code replaced}, for each new lemma, those that it stands for. */
  private Optional<String> wordFault(List<Token> written, SetMultimap<String, String> replaced) {
    Multiset<String> had = meanings(draft);
    Multiset<String> has = meanings(written);
    Multiset<String> lost = without(had, has);
    Multiset<String> added = without(has, had);
    Set<String> known = new HashSet<>(Sets.union(had.elementSet(), FILLERS));
    for (Swap swap : swaps) {
      Multiset<String> gone = without(meanings(swap.from()), meanings(swap.to()));
      Multiset<String> come = without(meanings(swap.to()), meanings(swap.from()));
      if (Multisets.containsOccurrences(lost, gone)
          && Multisets.containsOccurrences(added, come)
          && IntStream.range(0, written.size()).anyMatch(at -> says(written, at, swap.to()))) {
        Multisets.removeOccurrences(lost, gone);
        Multisets.removeOccurrences(added, come);
        known.addAll(come);
        come.forEach(lemma -> replaced.putAll(lemma, gone));
      }
    }
    for (Token token : draft) {
      if (lost.contains(token.lemma()) && (token.isCounted() || !has.contains(token.lemma()))) {
        return Optional.of("lost: " + token.plain());
      }
    }
    for (Token token : written) {
      if (added.contains(token.lemma()) && (token.isCounted() || !known.contains(token.lemma()))) {
        return Optional.of("added: " + token.plain());
      }
    }
    return Math.max(added.size(), lost.size()) > MOST_REPEATED
        ? Optional.of("repeated too much")
        : Optional.empty();
  }

  private static boolean says(List<Token> written, int at, List<Token> wording) {
    if (at >= written.size() || !written.get(at).lemma().equals(wording.get(0).lemma())) {
      return false;
    }
    return wording.size() == 1
        || IntStream.rangeClosed(at + 1, at + 1 + WIDEST_GAP)
            .anyMatch(next -> says(written, next, wording.subList(1, wording.size())));
  }

  private static Multiset<String> meanings(List<Token> tokens) {
    return HashMultiset.create(
        tokens.stream().filter(Token::hasMeaning).map(Token::lemma).toList());
  }

  private static Multiset<String> without(Multiset<String> some, Multiset<String> others) {
    return HashMultiset.create(Multisets.difference(some, others));
  }
}
