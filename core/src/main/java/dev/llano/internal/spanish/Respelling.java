package dev.llano.internal.spanish;

import com.google.common.primitives.ImmutableIntArray;
import dev.llano.internal.lexicon.Morphology;
import dev.llano.internal.text.Word;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A sentence in standard Spanish: with its accents, and its short forms written out.
 *
 * @param starts for each character, where its word or it starts in the sentence as it was typed
 * @param ends the same, for where it ends
 * @param unaccented whether the writer seems to use no accents, so that "papa" may be "papá"
 */
public record Respelling(
    String text, ImmutableIntArray starts, ImmutableIntArray ends, boolean unaccented) {
  private static final Pattern WORD = Pattern.compile("(?<![\\p{L}\\p{N}'])\\p{L}++(?![\\p{N}'])");

  /** Longest first: "p. ej.", "c/u", "s/", "avda.", "xq". */
  private static final List<Pattern> SHORT_FORMS =
      List.of(
          Pattern.compile("(?:\\p{L}{1,4}+\\. ?){2}\\p{L}{1,4}+\\."),
          Pattern.compile("\\p{L}{1,4}+\\. ?\\p{L}{1,4}+\\.?"),
          Pattern.compile("\\p{L}{1,2}+/\\p{L}{1,2}+(?!\\p{L})"),
          Pattern.compile("(?<=\\d )de \\p{L}{3}\\."),
          Pattern.compile("\\p{L}++\\."),
          Pattern.compile("\\p{L}++"));

  private static final Pattern ACCENT = Pattern.compile("[áéíóúÁÉÍÓÚ¿¡]");
  private static final Pattern NEAR_FIGURE =
      Pattern.compile("[\\d=+*/(][ ]?\\p{L}|\\p{L} ?[=+*/)]");

  private record Change(int end, String text, boolean restoresAccent) {}

  /** Respells a sentence, but for its {@code verbatim} parts. */
  public static Respelling of(String sentence, List<String> verbatim) {
    StringBuilder text = new StringBuilder();
    ImmutableIntArray.Builder starts = ImmutableIntArray.builder();
    ImmutableIntArray.Builder ends = ImmutableIntArray.builder();
    boolean careless = !sentence.isEmpty() && Character.isLowerCase(sentence.charAt(0));
    Matcher word = WORD.matcher(sentence).useTransparentBounds(true);
    for (int at = 0; at < sentence.length(); ) {
      Change change = new Change(at + 1, sentence.substring(at, at + 1), false);
      if (word.region(at, sentence.length()).lookingAt()) {
        Word typed = new Word(at, word.group());
        if (verbatim.stream()
            .noneMatch(
                part -> Word.in(part).stream().anyMatch(it -> it.text().equals(typed.text())))) {
          change = shortForm(sentence, typed).or(() -> standard(typed)).orElse(change);
        }
      }
      careless |= change.restoresAccent;
      text.append(change.text);
      for (int i = 0; i < change.text.length(); i++) {
        starts.add(at);
        ends.add(change.end);
      }
      at = change.end;
    }
    return new Respelling(
        text.toString(),
        starts.build(),
        ends.build(),
        careless && !ACCENT.matcher(sentence).find());
  }

  /** Returns a sentence as it is. */
  public static Respelling none(String sentence) {
    ImmutableIntArray.Builder places = ImmutableIntArray.builder();
    for (int i = 0; i <= sentence.length(); i++) {
      places.add(i);
    }
    ImmutableIntArray all = places.build();
    return new Respelling(
        sentence, all.subArray(0, sentence.length()), all.subArray(1, all.length()), false);
  }

  /** Returns where a range that starts at an index of the text starts in the typed sentence. */
  public int typedStart(int start) {
    return start < starts.length() ? starts.get(start) : typedEnd(start);
  }

  /** The same, for a range that ends at an index. */
  public int typedEnd(int end) {
    return end == 0 ? 0 : ends.get(end - 1);
  }

  private static Optional<Change> shortForm(String sentence, Word word) {
    for (Pattern shape : SHORT_FORMS) {
      Matcher found =
          shape
              .matcher(sentence)
              .useTransparentBounds(true)
              .region(word.start(), sentence.length());
      if (!found.lookingAt()) {
        continue;
      }
      boolean last = found.end() == sentence.length() && found.group().endsWith(".");
      boolean lone = found.end() <= word.end() + 1;
      Optional<String> full = Spellings.expansion(found.group().toLowerCase(Locale.ROOT));
      if (full.isPresent() && !(lone && isItself(sentence, word, found.end(), last))) {
        String cased = word.isCapitalised() ? Word.capitalise(full.get()) : full.get();
        return Optional.of(new Change(found.end(), last ? cased + "." : cased, false));
      }
    }
    return Optional.empty();
  }

  /** Whether what looks like a short form is a word before a full stop, a name or a symbol. */
  private static boolean isItself(String sentence, Word word, int end, boolean last) {
    boolean stop = end > word.end();
    if (word.text().length() == 1) {
      Matcher figure = NEAR_FIGURE.matcher(sentence);
      figure.region(Math.max(0, word.start() - 2), Math.min(sentence.length(), word.end() + 2));
      return stop || (word.isCapitalised() && word.start() > 0) || figure.find();
    }
    boolean goesOn = stop && !last && sentence.startsWith(" ", end);
    return !goesOn
        && (Morphology.knows(word.lower()) || (!stop && word.isCapitalised() && word.start() > 0))
        && (stop || word.isCapitalised());
  }

  /** A capital inside a sentence is a name's, and its bearer may spell it without an accent. */
  private static Optional<Change> standard(Word word) {
    if (word.isCapitalised() && (word.start() > 1 || Morphology.knows(word.text()))) {
      return Optional.empty();
    }
    return Spellings.standard(word.lower())
        .map(
            form ->
                new Change(
                    word.end(),
                    word.isCapitalised() ? Word.capitalise(form) : form,
                    Word.plain(form).equals(word.lower())));
  }
}
