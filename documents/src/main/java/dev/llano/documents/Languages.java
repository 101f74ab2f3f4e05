package dev.llano.documents;

/** Language tags as files write them: {@code es}, {@code es-MX}, {@code es_ES@euro}. */
final class Languages {
  /** The model's spelling is American. */
  static final String ENGLISH = "en-US";

  private Languages() {}

  static boolean isSpanish(String tag) {
    return tag.matches("(?i)(?:es|spa|spanish)(?:[-_.@].*)?");
  }

  static boolean isEnglish(String tag) {
    return tag.matches("(?i)(?:en|eng|english)(?:[-_.@].*)?");
  }
}
