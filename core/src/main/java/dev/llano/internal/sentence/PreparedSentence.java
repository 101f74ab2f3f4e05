package dev.llano.internal.sentence;

import static dev.llano.internal.text.AlignedText.OBJECT;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Doubt;
import dev.llano.internal.text.LanguageRules;
import dev.llano.internal.text.Notation;
import dev.llano.internal.text.Numerals;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A sentence as a model should see it, with what is needed to undo the changes.
 *
 * @param language what it is written in
 * @param source the sentence as it was
 * @param body the part of {@code source} that is translated; dashes and emoji around it are copied
 * @param masked the body in plain punctuation and English figures, each slot being one OBJECT
 * @param shown {@code masked}, in which a second try has made figures into slots too
 * @param input {@code shown} with its slots filled: what the model gets
 * @param standIns what fills each slot
 * @param ornaments the ornaments inside the body
 * @param capitals the words that were lowered
 * @param dates the English of the dates that get their month by name, by their figures
 * @param rewritten whether a figure or a date is written otherwise than in the source
 * @param warnings doubts about the source
 */
public record PreparedSentence(
    LanguageRules language,
    String source,
    Span body,
    AlignedText masked,
    AlignedText shown,
    AlignedText input,
    List<StandIn> standIns,
    List<Span> ornaments,
    Capitals capitals,
    Map<String, String> dates,
    boolean rewritten,
    List<Doubt> warnings) {

  private static final Pattern LEAD =
      Pattern.compile("(?:[–—―•·*>|»…]|-(?!\\d)|\\.{2,}+| ){0,40}+");
  private static final Pattern NUMBER_FORMAT = Pattern.compile("%[\\d$.,+-]*+l?[dfiu]");
  private static final Pattern NEXT_WORD = Pattern.compile(" (\\p{Ll}+)\\b");
  private static final Pattern FIGURE = Pattern.compile("\\d++(?:[.,:]\\d++){0,12}");
  private static final String OPENERS = "¿¡«“\"(—–";
  private static final Pattern OBJECTS = Pattern.compile(String.valueOf(OBJECT));

  /**
   * What the model is given for a slot.
   *
   * @param origin where the slot starts in the source
   * @param content what takes the stand-in's place in the translation
   * @param hidden whether it stands for a word of {@code masked}, and not for a slot
   */
  record StandIn(String token, int origin, AlignedText content, boolean hidden) {}

  /**
   * Prepares a sentence.
   *
   * @param guarded whether this is the second try, in which terms, figures and words like "pH" get
   *     stand-ins too. That reads less well, but they are copied more surely
   */
  static PreparedSentence of(
      String source, Protector protector, Notation notation, boolean guarded) {
    LanguageRules language = protector.language();
    IntPredicate carries = protector.carries();
    List<Slot> slots = new ArrayList<>(protector.slots(source));
    boolean narrated = Dialogue.isNarrated(source);
    Span body = narrated ? new Span(0, source.length()) : peel(source, slots);
    AlignedText masked = mask(source, body, slots);
    List<Doubt> warnings = new ArrayList<>();
    Capitals capitals = Capitals.lower(masked);
    if (narrated) {
      Dialogue.quote(masked);
    }
    Punctuation.simplify(masked, carries);
    boolean prose = Numerals.hasLetters(masked);
    Notation own = prose ? notation.in(protector.shownBy(masked.toString())) : notation;
    String written = masked.toString();
    language.figures().writeSeparators(masked, own, prose, warnings);
    boolean rewritten = !written.contentEquals(masked);
    language.figures().writeOrdinals(masked);
    rewritten |= prose && !written.contentEquals(masked);
    Map<String, String> dates = new Dates(language.figures()).named(masked, own, warnings);

    List<StandIn> standIns = new ArrayList<>();
    Tokens tokens = new Tokens(source, guarded ? "ZQ" : "X");
    for (Slot slot : slots) {
      int origin = slot.span().start();
      if (slot.kind() == Slot.Kind.COPY) {
        String token =
            !guarded && isCount(language, source, slot.span())
                ? tokens.nextFigure()
                : tokens.next();
        standIns.add(new StandIn(token, origin, AlignedText.copyOf(source, slot.span()), false));
      } else if (slot.kind() == Slot.Kind.TERM) {
        String english = slot.english();
        boolean plain = !guarded && english.codePoints().allMatch(c -> c < 0x80 && carries.test(c));
        String cased =
            capitals.whole() || slot.raised() ? english.toUpperCase(Locale.ROOT) : english;
        standIns.add(
            new StandIn(plain ? english : tokens.next(), origin, linked(cased, origin), false));
      }
    }
    AlignedText shown = new AlignedText();
    shown.append(masked, 0);
    if (guarded) {
      hide(shown, tokens, standIns);
    }
    List<Span> ornaments =
        slots.stream().filter(s -> s.kind() == Slot.Kind.ORNAMENT).map(Slot::span).toList();
    return new PreparedSentence(
        language,
        source,
        body,
        masked,
        shown,
        fill(shown, standIns),
        standIns,
        ornaments,
        capitals,
        dates,
        rewritten || !dates.isEmpty(),
        warnings);
  }

  /** Whether any word is left for a model to translate. */
  public boolean needsModel() {
    return Numerals.hasWords(shown) && !source.matches("[\\d .,]+[ºª]");
  }

  /** Whether the translation is the source itself. */
  public boolean isUnchanged() {
    return !needsModel()
        && !rewritten
        && standIns.stream().allMatch(standIn -> standIn.content().isCopy(0));
  }

  /** The parts of the input that the translation should hold as they are. */
  public List<String> verbatim() {
    List<String> verbatim = new ArrayList<>(standIns.stream().map(StandIn::token).toList());
    Capitals.mixedCaseWords(shown).forEach(word -> verbatim.add(word.of(shown)));
    Span.matches(FIGURE, shown).forEach(figure -> verbatim.add(figure.of(shown)));
    return verbatim.stream().distinct().toList();
  }

  /**
   * Cuts the source before and after a clause of the input. Single spaces lie between the parts.
   */
  public List<Span> partsAround(Span clause) {
    List<Span> parts = new ArrayList<>();
    int start = 0;
    for (int at : new int[] {clause.start(), clause.end() + 1}) {
      int cut = at > 0 && at < input.length() ? input.origin(at) : 0;
      while (cut > start && OPENERS.indexOf(source.charAt(cut - 1)) >= 0) {
        cut--;
      }
      if (cut > start + 1 && source.charAt(cut - 1) == ' ') {
        parts.add(new Span(start, cut - 1));
        start = cut;
      }
    }
    parts.add(new Span(start, source.length()));
    return parts;
  }

  /** Whether a placeholder will hold a number, which a model must not take for a name. */
  private static boolean isCount(LanguageRules language, String source, Span placeholder) {
    Matcher next = NEXT_WORD.matcher(source).region(placeholder.end(), source.length());
    return NUMBER_FORMAT.matcher(placeholder.of(source)).matches()
        || ("%{$".indexOf(source.charAt(placeholder.start())) >= 0
            && next.lookingAt()
            && language.isPluralNoun(next.group(1)));
  }

  /** Finds the body, and drops the ornaments outside it from {@code slots}. */
  private static Span peel(String source, List<Slot> slots) {
    int start = 0;
    while (true) {
      int limit = slots.isEmpty() ? source.length() : slots.get(0).span().start();
      Matcher lead = LEAD.matcher(source).region(start, limit);
      start = lead.lookingAt() ? lead.end() : start;
      if (slots.isEmpty() || start < limit || slots.get(0).kind() != Slot.Kind.ORNAMENT) {
        break;
      }
      start = slots.remove(0).span().end();
    }
    int end = source.length();
    if (!slots.isEmpty()) {
      Slot last = slots.get(slots.size() - 1);
      if (last.kind() == Slot.Kind.ORNAMENT && last.span().end() == end) {
        end = slots.remove(slots.size() - 1).span().start();
      }
    }
    return new Span(start, end).trimmed(source);
  }

  private static AlignedText mask(String source, Span body, List<Slot> slots) {
    AlignedText masked = AlignedText.copyOf(source, body);
    for (int i = slots.size() - 1; i >= 0; i--) {
      Slot slot = slots.get(i);
      Span span = slot.span().plus(-body.start());
      String mask = slot.kind() == Slot.Kind.ORNAMENT ? " " : String.valueOf(OBJECT);
      masked.replace(span.start(), span.end(), mask, slot.span().start());
    }
    return masked;
  }

  /** Hides figures with their signs, which a model drops from a stand-in, and words like "pH". */
  private static void hide(AlignedText shown, Tokens tokens, List<StandIn> standIns) {
    BitSet hidden = new BitSet();
    for (Span span : Iterables.concat(Capitals.mixedCaseWords(shown), Figures.in(shown))) {
      hidden.set(span.start(), span.end());
    }
    for (Span word : Span.words(shown)) {
      if (word.of(shown).indexOf(OBJECT) >= 0) {
        hidden.clear(word.start(), word.end());
      } else if (!hidden.get(word.start(), word.end()).isEmpty()) {
        boolean sign = word.end() < shown.length() && "$€£%".indexOf(shown.charAt(word.end())) >= 0;
        hidden.set(word.start(), word.end() + (sign ? 1 : 0));
      }
    }
    for (Span span : Lists.reverse(ProtectedSpans.runs(hidden))) {
      int origin = shown.origin(span.start());
      standIns.add(new StandIn(tokens.next(), origin, linked(span.of(shown), origin), true));
      shown.replace(span.start(), span.end(), String.valueOf(OBJECT), origin);
    }
  }

  private static AlignedText fill(AlignedText masked, List<StandIn> standIns) {
    AlignedText input = new AlignedText();
    input.append(masked, 0);
    List<Span> objects = Span.matches(OBJECTS, masked);
    for (int i = objects.size() - 1; i >= 0; i--) {
      int at = objects.get(i).start();
      int origin = masked.origin(at);
      StandIn standIn = standIns.stream().filter(s -> s.origin() == origin).findAny().orElseThrow();
      String before = at > 0 && Character.isLetterOrDigit(input.charAt(at - 1)) ? " " : "";
      String after =
          at + 1 < input.length() && Character.isLetterOrDigit(input.charAt(at + 1)) ? " " : "";
      input.replace(at, at + 1, before + standIn.token() + after, origin);
    }
    return input;
  }

  private static AlignedText linked(String text, int origin) {
    AlignedText aligned = AlignedText.of(text);
    aligned.link(new Span(0, text.length()), origin);
    return aligned;
  }

  /** Hands out stand-ins that the sentence does not already hold. */
  private static final class Tokens {
    private final String taken;
    private final String prefix;
    private int count;
    private int figure = 136;

    Tokens(String source, String prefix) {
      this.taken = source.toUpperCase(Locale.ROOT);
      this.prefix = prefix;
    }

    /** Too large to be spelt out, and no part of a figure or of another stand-in. */
    String nextFigure() {
      do {
        figure++;
      } while (taken.contains(Integer.toString(figure)));
      return Integer.toString(figure);
    }

    String next() {
      do {
        count++;
      } while (taken.contains(prefix + count));
      return prefix + count;
    }
  }
}
