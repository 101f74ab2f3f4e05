package dev.llano.internal.sentence;

import static dev.llano.internal.text.AlignedText.OBJECT;
import static dev.llano.internal.text.AlignedText.UNKNOWN;

import com.google.common.base.CharMatcher;
import dev.llano.Warning.Kind;
import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.sentence.PreparedSentence.StandIn;
import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Doubt;
import dev.llano.internal.text.FigureRules;
import dev.llano.internal.text.Link;
import dev.llano.internal.text.Span;
import dev.llano.internal.text.Word;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns a model's output for a prepared sentence into the translation of the real one. */
public final class Restoration {
  private static final Pattern ARTICLE = Pattern.compile("(?<![\\p{L}\\d])([Aa])n? $");

  private static final CharMatcher STOPS = CharMatcher.anyOf(".?!");

  private final PreparedSentence sentence;
  private final AlignedText target;
  private final List<Doubt> faults = new ArrayList<>();

  /** Restores {@code output}, whose {@code links} point into the sentence's input. */
  public Restoration(PreparedSentence sentence, String output, List<Link> links) {
    this.sentence = sentence;
    this.target = AlignedText.of(output);
    for (Link link : links) {
      target.link(link.target(), sentence.input().origin(link.source().start()));
    }
    Punctuation.clean(target);
    if (Span.words(target).isEmpty()) {
      faults.add(
          new Doubt(
              Kind.UNTRANSLATED,
              "The model gave no translation, so the sentence was left as it was"));
      target.replace(0, target.length(), copy(new Span(0, sentence.source().length())));
      return;
    }
    List<StandIn> lost = maskStandIns();
    for (StandIn standIn : lost) {
      reportLost(standIn.content().toString(), sourceOf(standIn));
    }
    reveal();
    linkLookalikes();
    for (StandIn standIn : lost) {
      insertWord(
          standIn.origin(),
          standIn.hidden() ? standIn.content().toString() : String.valueOf(OBJECT));
    }
    restoreFiguresAndSpellings();
    Punctuation.match(sentence.masked(), target);
    Dates.spell(sentence.dates(), target);
    sentence.capitals().raise(target);
    sentence.ornaments().forEach(this::insertOrnament);
    fillSlots();
    target.replace(0, 0, copy(new Span(0, sentence.body().start())));
    target.append(copy(new Span(sentence.body().end(), sentence.source().length())), 0);
  }

  public AlignedText text() {
    return target;
  }

  /** What the model lost or changed. Each was patched, but the result may read badly. */
  public List<Doubt> faults() {
    return faults;
  }

  private AlignedText copy(Span span) {
    return AlignedText.copyOf(sentence.source(), span);
  }

  private void reportLost(String what, Optional<Span> place) {
    String name =
        what.indexOf(OBJECT) >= 0 || what.length() > 200 ? "a protected span" : '"' + what + '"';
    report("The model left out " + name + "; it was put back, perhaps in the wrong place", place);
  }

  private void report(String message, Optional<Span> place) {
    faults.add(new Doubt(Kind.ALTERED, message, place));
  }

  /** What a stand-in stands for runs up to whatever the model is shown next. */
  private Optional<Span> sourceOf(StandIn standIn) {
    AlignedText shown = sentence.shown();
    int end =
        IntStream.range(0, shown.length())
            .map(shown::origin)
            .filter(origin -> origin > standIn.origin())
            .min()
            .orElse(sentence.body().end());
    return Optional.of(new Span(standIn.origin(), end).trimmed(sentence.source()));
  }

  /** Turns each stand-in into an OBJECT, and returns those that the output lacks. */
  private List<StandIn> maskStandIns() {
    List<StandIn> lost = new ArrayList<>();
    List<StandIn> longestFirst = new ArrayList<>(sentence.standIns());
    longestFirst.sort(Comparator.comparingInt(standIn -> -standIn.token().length()));
    for (StandIn standIn : longestFirst) {
      if (!isTerm(standIn)) {
        // A model may write "25X1" for "25 X1".
        Pattern glued = Pattern.compile("(?<=\\d)" + standIn.token() + "(?![\\p{L}\\d])");
        target.replaceAll(glued, match -> " " + match.group());
      }
      Matcher found = whole(standIn.token()).matcher(target.toString());
      if (found.find()) {
        target.replace(found.start(), found.end(), String.valueOf(OBJECT), standIn.origin());
      } else {
        lost.add(standIn);
      }
    }
    for (StandIn standIn : longestFirst) {
      if (!isTerm(standIn) && whole(standIn.token()).matcher(target).find()) {
        report(
            "The model repeated a protected span; the repetition was removed", sourceOf(standIn));
        target.replaceAll(whole(standIn.token()), match -> "");
        Punctuation.tidy(target);
      }
    }
    return lost;
  }

  /** Writes the hidden words back, so that they are checked as if the model had written them. */
  private void reveal() {
    for (StandIn standIn : sentence.standIns()) {
      for (int at = target.length() - 1; standIn.hidden() && at >= 0; at--) {
        if (target.charAt(at) == OBJECT && target.origin(at) == standIn.origin()) {
          target.replace(at, at + 1, standIn.content());
        }
      }
    }
  }

  private static boolean isTerm(StandIn standIn) {
    return standIn.token().equalsIgnoreCase(standIn.content().toString());
  }

  private static Pattern whole(String token) {
    return Pattern.compile("(?iu)(?<![\\p{L}\\d])" + Pattern.quote(token) + "(?![\\p{L}\\d])");
  }

  /** Links the names, figures and cognates that the engine did not. */
  private void linkLookalikes() {
    AlignedText masked = sentence.masked();
    List<Span> words = Span.words(target);
    Set<Integer> linked = new HashSet<>();
    words.forEach(word -> linked.add(target.origin(word.start())));
    for (Span sourceWord : Span.words(masked)) {
      int origin = masked.origin(sourceWord.start());
      String stem = Word.opening(sourceWord.of(masked));
      if (!linked.contains(origin) && !stem.matches("a|he|me|come|son|once|\\uFFFC.*")) {
        words.stream()
            .filter(
                w -> target.origin(w.start()) == UNKNOWN && Word.opening(w.of(target)).equals(stem))
            .findFirst()
            .ifPresent(word -> target.link(word, origin));
      }
    }
  }

  private void restoreFiguresAndSpellings() {
    AlignedText masked = sentence.masked();
    for (Span span : Capitals.mixedCaseWords(masked)) {
      String word = span.of(masked);
      target.replaceAll(whole(word), match -> word);
      if (!target.toString().contains(word)) {
        reportLost(word, masked.origin(span));
        insertWord(masked.origin(span.start()), word);
      }
    }
    List<String> mended = new ArrayList<>();
    FigureRules rules = sentence.language().figures();
    List<Span> lost = Figures.restore(rules, masked.toString(), target, mended);
    mended.forEach(message -> report(message, Optional.empty()));
    for (Span span : lost) {
      reportLost(span.of(masked), masked.origin(span));
      insertWord(masked.origin(span.start()), span.of(masked));
    }
    List<String> altered = new ArrayList<>();
    rules.checkQuantities(masked, target, altered);
    altered.forEach(message -> report(message, Optional.empty()));
  }

  /** Never inside a figure, nor between a figure and its signs. */
  private int placeOf(int origin) {
    int at =
        target.placeOf(origin, sentence.source(), sentence.body(), new Span(0, target.length()));
    for (Span figure : Figures.in(target)) {
      if (figure.contains(at)) {
        return figure.start();
      }
    }
    return at < target.length() && target.charAt(at) == '%' ? at + 1 : at;
  }

  private boolean startsWord(int at) {
    return at < target.length()
        && (Character.isLetterOrDigit(target.charAt(at))
            || target.charAt(at) == OBJECT
            || Figures.in(target).stream().anyMatch(figure -> figure.start() == at));
  }

  private void insertWord(int origin, String word) {
    int at = placeOf(origin);
    boolean first = startsWord(at);
    target.insert(at, " ");
    target.replace(first ? at : at + 1, first ? at : at + 1, word, origin);
  }

  private void insertOrnament(Span ornament) {
    String source = sentence.source();
    boolean last = STOPS.matchesAllOf(source.substring(ornament.end(), sentence.body().end()));
    int at = last ? STOPS.trimTrailingFrom(target).length() : placeOf(ornament.start());
    boolean spaceBefore = source.charAt(ornament.start() - 1) == ' ';
    boolean spaceAfter = source.charAt(ornament.end()) == ' ';
    if (startsWord(at)) {
      target.insert(at, spaceAfter ? " " : "");
    } else if (spaceBefore && !spaceAfter && startsWord(at + 1) && target.charAt(at) == ' ') {
      at++;
    } else {
      // Keep to the side of a comma that the ornament was on.
      char previous = source.charAt(Math.max(0, ornament.start() - (spaceBefore ? 2 : 1)));
      if (at < target.length() && target.charAt(at) == previous && previous != ' ') {
        at++;
      }
      if (spaceBefore) {
        target.insert(at++, " ");
      }
    }
    target.replace(at, at, copy(ornament));
  }

  private void fillSlots() {
    for (int at = target.length() - 1; at >= 0; at--) {
      if (target.charAt(at) != OBJECT || target.isCopy(at)) {
        continue;
      }
      int origin = target.origin(at);
      StandIn standIn =
          sentence.standIns().stream().filter(s -> s.origin() == origin).findAny().orElseThrow();
      target.replace(at, at + 1, standIn.content());
      if (!standIn.content().isCopy(0)) {
        at = fitTerm(at, standIn);
      }
    }
  }

  /** Capitalises a term that opens the sentence, mends "a" or "an", and returns its new index. */
  private int fitTerm(int at, StandIn standIn) {
    String term = standIn.content().toString();
    String before = target.subSequence(0, at).toString();
    List<Span> sourceWords = Span.words(sentence.source());
    if (Span.words(before).isEmpty()
        && term.chars().noneMatch(Character::isUpperCase)
        && !sourceWords.isEmpty()
        && Character.isUpperCase(sentence.source().charAt(sourceWords.get(0).start()))) {
      target.replace(new Span(at, at + 1), term.substring(0, 1).toUpperCase(Locale.ROOT));
    }
    Matcher article = ARTICLE.matcher(before);
    if (isTerm(standIn) || !article.find()) {
      return at;
    }
    String mended = article.group(1) + (EnglishWords.takesAn(Word.unaccented(term)) ? "n " : " ");
    target.replace(new Span(article.start(), at), mended);
    return article.start() + mended.length();
  }
}
