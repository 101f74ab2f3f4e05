package dev.llano.internal.engine;

import java.util.List;

/**
 * One Spanish sentence to translate.
 *
 * @param text the sentence in NFC, on one line, with single spaces
 * @param before the last few sentences that precede it in its text
 * @param verbatim parts of {@code text} (stand-ins, English glossary terms) that are to be copied.
 *     The search favours translations that hold them all, and no level rewords them; the caller
 *     still has to check
 * @param alternatives how many other wordings to return, at most
 * @param attention whether to return the attention weights
 */
public record SentenceRequest(
    String text, List<String> before, List<String> verbatim, int alternatives, boolean attention) {

  /** A sentence with nothing to copy and no extras. */
  public static SentenceRequest of(String text) {
    return new SentenceRequest(text, List.of(), List.of(), 0, false);
  }
}
