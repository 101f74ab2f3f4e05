package dev.llano.internal.pipeline;

import dev.llano.internal.language.ListedLanguage;
import dev.llano.internal.spanish.SpanishRules;
import dev.llano.internal.text.LanguageRules;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Chooses the sentence rules for the source language that a manifest names. */
public final class Languages {
  private static final Map<String, LanguageRules> RULES =
      new ConcurrentHashMap<>(Map.of("es", SpanishRules.INSTANCE));

  private Languages() {}

  /** Returns the rules for an ISO 639 code. */
  public static LanguageRules of(String code) {
    return RULES.computeIfAbsent(code, ListedLanguage::new);
  }

  /** The same, but a model of several languages follows the caller's locale if there is one. */
  static LanguageRules of(String code, Locale locale) {
    return of(code.equals("mul") && !locale.getLanguage().isEmpty() ? locale.getLanguage() : code);
  }
}
