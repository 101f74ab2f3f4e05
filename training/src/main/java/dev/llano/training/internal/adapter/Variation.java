package dev.llano.training.internal.adapter;

import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.lexicon.Expectation;
import dev.llano.internal.lexicon.SpanishWords;
import dev.llano.internal.text.Word;
import dev.llano.training.corpus.SentencePair;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;

/**
 * A pair, at times recast as something that documents hold and corpora lack: a glossary's term, a
 * stand-in for a link or a placeholder, in place of a noun or after it, a heading without its stop,
 * or a label of one word.
 *
 * @param verbatim the parts of the Spanish side that are to be copied
 */
record Variation(String spanish, String english, List<String> verbatim) {
  private static final double LEAST_LINK = 0.3;
  private static final int LONGEST_HEADING = 60;
  private static final Pattern PHRASE_END =
      Pattern.compile("[.,;?]| (?:es|está|ha|fue|se|no|en|y|con|is|has|was|will|in|and|with) ");

  /** A Spanish word, and the one place where the English has its translation. */
  private record Link(Expectation spanish, Word english) {}

  /** Varies a pair, or mostly leaves it as it is, as the seed decides. */
  static Variation of(SentencePair pair, List<Expectation> expectations, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    double lot = random.nextDouble();
    List<Link> links = links(pair, expectations);
    if (lot < 0.22 && !links.isEmpty()) {
      Link link = links.get(random.nextInt(links.size()));
      String spanish = pair.source().substring(link.spanish.start(), link.spanish.end());
      if (lot < 0.06) {
        return replacing(pair, link, link.english.text());
      }
      boolean name = spanish.equals(link.english.text());
      if (name || isAfterDeterminer(pair, link)) {
        return lot < 0.17 || name
            ? replacing(pair, link, (lot < 0.15 ? "X" : "ZQ") + random.nextInt(1, 4))
            : new Variation(
                Word.capitalise(spanish), Word.capitalise(link.english.text()), List.of());
      }
    }
    if (lot > 0.22 && lot < 0.3) {
      for (Link link : links) {
        if (isAfterDeterminer(pair, link)
            && endsPhrase(pair.source(), link.spanish.end())
            && endsPhrase(pair.target(), link.english.end())) {
          return naming(pair, link, "X" + random.nextInt(1, 4));
        }
      }
    }
    if (lot > 0.85 && pair.source().length() < LONGEST_HEADING) {
      return new Variation(withoutStop(pair.source()), withoutStop(pair.target()), List.of());
    }
    return new Variation(pair.source(), pair.target(), List.of());
  }

  private static List<Link> links(SentencePair pair, List<Expectation> expectations) {
    List<Word> written = Word.in(pair.target());
    List<Link> links = new ArrayList<>();
    for (Expectation part : expectations) {
      List<Word> found =
          written.stream()
              .filter(word -> part.english().getOrDefault(word.text(), 0.0) >= LEAST_LINK)
              .filter(word -> word.text().length() > 2)
              .filter(word -> !EnglishWords.GRAMMAR.contains(Word.plain(word.text())))
              .toList();
      if (part.kind() == Expectation.Kind.CONTENT && found.size() == 1) {
        links.add(new Link(part, found.get(0)));
      }
    }
    return links;
  }

  private static boolean isAfterDeterminer(SentencePair pair, Link link) {
    List<Word> before = Word.in(pair.source().substring(0, link.spanish.start()));
    return !before.isEmpty()
        && SpanishWords.DETERMINERS.contains(Word.plain(before.get(before.size() - 1).text()));
  }

  private static Variation replacing(SentencePair pair, Link link, String text) {
    return new Variation(
        new StringBuilder(pair.source())
            .replace(link.spanish.start(), link.spanish.end(), text)
            .toString(),
        new StringBuilder(pair.target())
            .replace(link.english.start(), link.english.end(), text)
            .toString(),
        List.of(text));
  }

  /** Puts a stand-in after a noun on both sides, as in "tu pedido X1". */
  private static Variation naming(SentencePair pair, Link link, String text) {
    return new Variation(
        new StringBuilder(pair.source()).insert(link.spanish.end(), " " + text).toString(),
        new StringBuilder(pair.target()).insert(link.english.end(), " " + text).toString(),
        List.of(text));
  }

  private static boolean endsPhrase(String text, int at) {
    return PHRASE_END.matcher(text).region(at, text.length()).lookingAt();
  }

  private static String withoutStop(String text) {
    return text.replaceFirst("(?<=\\p{L})\\.$", "");
  }
}
