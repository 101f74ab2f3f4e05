package dev.llano.internal.level;

import dev.llano.inference.internal.search.ScoreProcessor;
import dev.llano.internal.engine.Codec;
import dev.llano.internal.text.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Holds a search to a licence, and draws it towards a level. It forbids a letter that leads to no
 * licensed word, and makes it costly to end while anything is lost.
 */
final class LicenceGuard {
  private static final char WORD_START = '▁';
  private static final int SHORTEST_SENTENCE = 4;

  /** An end that is forbidden outright sends a model on to repeat itself up to the length cap. */
  private static final double UNSOUND = 8;

  private static final ScoreProcessor FORBIDDEN = closed(Double.NEGATIVE_INFINITY);

  private final Licence licence;
  private final Aim aim;
  private final Codec codec;
  private final Rewards rewards;
  private final NavigableSet<String> words;
  private final int[] draftIds;
  private final int[] openings;

  LicenceGuard(Licence licence, Aim aim, Codec codec) {
    this.licence = licence;
    this.aim = aim;
    this.codec = codec;
    this.rewards = new Rewards(licence, aim);
    this.words = licence.words();
    this.draftIds = codec.targetIds(licence.text());
    this.openings =
        rewards.wanted().stream()
            .flatMap(this::newWords)
            .distinct()
            .mapToInt(word -> codec.targetIds(word)[0])
            .distinct()
            .toArray();
  }

  private Stream<String> newWords(Replacements.Swap swap) {
    boolean opens = swap.from().get(0).word().isCapitalised();
    return IntStream.range(0, swap.to().size())
        .filter(i -> !swap.to().get(i).isAmong(swap.from()))
        .boxed()
        .flatMap(i -> licence.forms(swap, i).map(it -> opens && i == 0 ? Word.capitalise(it) : it));
  }

  /** Returns the processor for the empty hypothesis. */
  ScoreProcessor start() {
    return new Written(-1, "", "", List.of(), 0, 0, 0);
  }

  /** A hypothesis. Its last word may yet grow. */
  private final class Written implements ScoreProcessor {
    private final int last;
    private final String text;
    private final String word;
    private final List<String> lemmas;
    private final int wordCount;
    private final int sentenceStart;
    private final double forStops;

    Written(
        int last,
        String text,
        String word,
        List<String> lemmas,
        int wordCount,
        int sentenceStart,
        double forStops) {
      this.last = last;
      this.text = text;
      this.word = word;
      this.lemmas = lemmas;
      this.wordCount = wordCount;
      this.sentenceStart = sentenceStart;
      this.forStops = forStops;
    }

    @Override
    public double score() {
      String likely = word.isEmpty() ? null : completion(word);
      return rewards.of(likely == null ? lemmas : with(lemmas, likely)) + forStops;
    }

    @Override
    public ScoreProcessor after(int token) {
      if (token == codec.tokens().end()) {
        return licence.fault(licence.respell(text.strip())).isEmpty()
            ? this
            : closed(score() - UNSOUND);
      }
      String piece = codec.tokenizer().target().piece(token).replace(WORD_START, ' ');
      String open = word;
      List<String> seen = lemmas;
      int count = wordCount;
      for (int i = 0; i < piece.length(); i++) {
        char c = piece.charAt(i);
        if (Character.isLetter(c) || (c == '\'' && !open.isEmpty())) {
          open += c;
        } else if ((!open.isEmpty() && !words.contains(plain(open))) || !licence.allows(c)) {
          return FORBIDDEN;
        } else if (!open.isEmpty()) {
          seen = with(seen, plain(open));
          open = "";
          count++;
        }
      }
      if (!open.isEmpty() && completion(open) == null) {
        return FORBIDDEN;
      }
      boolean stops = piece.equals(".");
      double earned = stops ? forStops + stopReward(count, seen) : forStops;
      return new Written(
          token, text + piece, open, seen, count, stops ? count : sentenceStart, earned);
    }

    /**
     * The model's own favourites may all be forbidden, so the draft's next token is weighed too.
     */
    @Override
    public void propose(IntConsumer tokens) {
      IntStream.range(0, draftIds.length)
          .filter(i -> i == 0 ? last < 0 : draftIds[i - 1] == last)
          .forEach(i -> tokens.accept(draftIds[i]));
      IntStream.of(openings).forEach(tokens);
    }

    /** An unsound split costs at once, or it would crowd the sound ones out of the beam. */
    private double stopReward(int count, List<String> written) {
      int before = count - sentenceStart;
      String lemma = written.isEmpty() ? "" : written.get(written.size() - 1);
      int after = licence.splits().wordsAfter(lemma, count - 1);
      if (after == 0 || (!word.isEmpty() && licence.text().contains(word + '.'))) {
        return 0;
      }
      String sentence = text.substring(text.lastIndexOf(". ") + 1).strip() + '.';
      if (!aim.splits() || !licence.splits().mayEnd(sentence)) {
        return after < SHORTEST_SENTENCE ? 0 : -UNSOUND;
      }
      return Math.min(before, after) >= SHORTEST_SENTENCE && before + after > aim.longestSentence()
          ? aim.splitReward()
          : 0;
    }
  }

  private static ScoreProcessor closed(double score) {
    return new ScoreProcessor() {
      @Override
      public double score() {
        return score;
      }

      @Override
      public ScoreProcessor after(int token) {
        return FORBIDDEN;
      }
    };
  }

  /** Returns the first licensed word that starts with some letters, or null. */
  private @Nullable String completion(String letters) {
    String start = plain(letters);
    String first = words.ceiling(start);
    return first != null && first.startsWith(start) ? first : null;
  }

  private List<String> with(List<String> lemmas, String word) {
    List<String> more = new ArrayList<>(lemmas);
    Token.parts(word).forEach(part -> more.add(Token.lemma(part, licence.lemmas())));
    return more;
  }

  /** A word may be on its way to a possessive, or stand before a closing quotation mark. */
  private static String plain(String word) {
    return Word.plain(word.endsWith("'") ? word.substring(0, word.length() - 1) : word);
  }
}
