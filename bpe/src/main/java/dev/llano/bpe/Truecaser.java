package dev.llano.bpe;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Gives the first word of each sentence the case that it usually has elsewhere. Other words are
 * left alone, and a colon starts no sentence, so that {@link #detruecase} can undo the change.
 */
final class Truecaser {
  private static final Set<String> ENDS = Set.of(".", "?", "!");
  private static final Set<String> OPENERS = Set.of("(", "[", "\"", "'", "¿", "¡", "-");

  private final Map<String, String> usualForms = new HashMap<>();

  Truecaser(Collection<String> usualForms) {
    usualForms.forEach(form -> this.usualForms.put(lower(form), form));
  }

  /** Learns from how often each form was seen anywhere but at the start of a sentence. */
  static Truecaser learn(Map<String, Long> counts) {
    Map<String, Map.Entry<String, Long>> best = new HashMap<>();
    for (Map.Entry<String, Long> form : counts.entrySet()) {
      best.merge(lower(form.getKey()), form, Truecaser::commoner);
    }
    return new Truecaser(best.values().stream().map(Map.Entry::getKey).toList());
  }

  /** Marks the tokens that are the first word of a sentence. */
  static boolean[] firstWords(List<String> tokens) {
    boolean[] first = new boolean[tokens.size()];
    boolean awaited = true;
    for (int i = 0; i < first.length; i++) {
      String token = tokens.get(i);
      if (token.length() == 1 && ENDS.contains(token)) {
        awaited = true;
      } else if (awaited && !OPENERS.contains(token)) {
        first[i] = true;
        awaited = false;
      }
    }
    return first;
  }

  /** Capitalises the first word of each sentence, unless it has a capital already ("iPhone"). */
  static List<String> detruecase(List<String> tokens) {
    List<String> cased = new ArrayList<>(tokens);
    boolean[] first = firstWords(tokens);
    for (int i = 0; i < first.length; i++) {
      String word = tokens.get(i);
      if (first[i] && word.equals(lower(word))) {
        int initial = word.codePointAt(0);
        String rest = word.substring(Character.charCount(initial));
        cased.set(i, Character.toString(Character.toTitleCase(initial)) + rest);
      }
    }
    return cased;
  }

  List<String> truecase(List<String> tokens) {
    List<String> cased = new ArrayList<>(tokens);
    boolean[] first = firstWords(tokens);
    for (int i = 0; i < first.length; i++) {
      if (first[i]) {
        cased.set(i, usualForm(tokens.get(i)));
      }
    }
    return cased;
  }

  String usualForm(String word) {
    return usualForms.getOrDefault(lower(word), word);
  }

  List<String> usualForms() {
    return usualForms.values().stream().sorted().toList();
  }

  private static Map.Entry<String, Long> commoner(
      Map.Entry<String, Long> a, Map.Entry<String, Long> b) {
    int order = a.getValue().compareTo(b.getValue());
    return (order == 0 ? a.getKey().compareTo(b.getKey()) : order) > 0 ? a : b;
  }

  private static String lower(String word) {
    return word.toLowerCase(Locale.ROOT);
  }
}
