package dev.llano.internal.sentence;

import com.google.common.collect.Lists;
import dev.llano.internal.text.LanguageRules;
import dev.llano.internal.text.Span;
import dev.llano.internal.text.Term;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * A part of a sentence that the model does not get to translate.
 *
 * @param english a glossary's translation; empty for the other kinds
 * @param raised whether the text has the term in capitals and the glossary does not
 */
record Slot(Span span, Kind kind, String english, boolean raised) {
  /** How a slot gets into the translation. */
  enum Kind {
    /** The model copies a stand-in, which then gives way to the source's characters. */
    COPY,
    /** The model is given the English term, to fit into its sentence. */
    TERM,
    /** The model never sees it; it is put back beside the word that it followed. */
    ORNAMENT
  }

  /** Finds the slots of a sentence, in order and without overlaps. */
  static List<Slot> find(String text, LanguageRules language, Terms terms, IntPredicate carries) {
    List<Slot> slots = new ArrayList<>();
    BitSet copies = new BitSet();
    BitSet ornaments = new BitSet();
    ProtectedSpans.machineText(text).forEach(span -> copies.set(span.start(), span.end()));
    for (Span span : ProtectedSpans.ornaments(text)) {
      if (!copies.get(span.start())) {
        ornaments.set(span.start(), span.end());
      }
    }
    copies.andNot(ornaments);
    BitSet taken = (BitSet) copies.clone();
    taken.or(ornaments);
    List<Term> found = terms.find(text);
    for (Term term : found.isEmpty() ? language.setPhrase(text).stream().toList() : found) {
      Span span = term.span();
      if (!isFree(taken, span)) {
        continue;
      }
      taken.set(span.start(), span.end());
      if (term.english().isEmpty()) {
        copies.set(span.start(), span.end());
      } else {
        slots.add(new Slot(span, Kind.TERM, term.english(), term.raised()));
      }
    }
    for (Span span : ProtectedSpans.uncarried(text, carries)) {
      for (int i = span.start(); i < span.end(); i++) {
        copies.set(i, copies.get(i) || !taken.get(i));
      }
    }
    taken.or(copies);
    bridge(text, copies, taken, " /:-");
    bridge(text, ornaments, taken, " ");
    ProtectedSpans.runs(copies).forEach(span -> slots.add(new Slot(span, Kind.COPY, "", false)));
    ProtectedSpans.runs(ornaments)
        .forEach(span -> slots.add(new Slot(span, Kind.ORNAMENT, "", false)));
    slots.sort(Comparator.comparingInt(slot -> slot.span().start()));
    return slots;
  }

  /**
   * Joins neighbours, since a model copies one stand-in more surely than a row of them, and takes
   * in a unit or an ending that is glued to a copy.
   */
  private static void bridge(String text, BitSet bits, BitSet taken, String joiners) {
    boolean copies = joiners.length() > 1;
    for (Span run : ProtectedSpans.runs(bits)) {
      int end = run.end();
      while (copies && isFreeWordCharacter(text, taken, end)) {
        end++;
      }
      int start = run.start();
      while (copies && isFreeWordCharacter(text, taken, start - 1)) {
        start--;
      }
      end = end - run.end() <= 3 ? end : run.end();
      start = run.start() - start <= 3 ? start : run.start();
      if (bits.get(end + 1) && !taken.get(end) && joiners.indexOf(text.charAt(end)) >= 0) {
        end++;
      }
      bits.set(start, end);
      taken.set(start, end);
    }
  }

  private static boolean isFreeWordCharacter(String text, BitSet taken, int at) {
    return at >= 0
        && at < text.length()
        && !taken.get(at)
        && Character.isLetterOrDigit(text.charAt(at));
  }

  private static boolean isFree(BitSet taken, Span span) {
    return taken.get(span.start(), span.end()).isEmpty();
  }

  /** Returns a sentence's own words: it without its links, code and glossary terms. */
  static String without(String sentence, LanguageRules language, Terms terms) {
    StringBuilder words = new StringBuilder(sentence);
    for (Slot slot : Lists.reverse(find(sentence, language, terms, unused -> true))) {
      words.replace(slot.span().start(), slot.span().end(), " ");
    }
    return words.toString();
  }
}
