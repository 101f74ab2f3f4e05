package dev.llano;

import dev.llano.internal.document.Document;
import dev.llano.internal.document.Segment;
import dev.llano.internal.sentence.TermUse;
import dev.llano.internal.text.AlignedText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The translated sentences of a document, with a gloss at the first use of each hard term. */
final class ExplainedText {
  private final Document document;
  private final TranslateOptions options;
  private final List<AlignedText> sentences = new ArrayList<>();

  /** Each explained term, and the index of the sentence that explains it. */
  private final Map<String, Integer> explainedIn = new LinkedHashMap<>();

  ExplainedText(Document document, TranslateOptions options) {
    this.document = document;
    this.options = options;
  }

  /** Adds the translation of the document's next sentence. */
  void add(AlignedText text) {
    int index = sentences.size();
    List<TermUse> first = new ArrayList<>();
    for (TermUse use : uses(index, text)) {
      if (!explainedIn.containsKey(use.term())
          && !options.explanations().isKnown(use.term())
          && document.isInBody(document.segments().get(index))) {
        explainedIn.put(use.term(), index);
        first.add(use);
      }
    }
    sentences.add(TermUse.explain(text, first));
  }

  List<AlignedText> sentences() {
    return sentences;
  }

  Set<String> terms() {
    return explainedIn.keySet();
  }

  /** Shows another wording of a sentence with the same glosses, so that they are no difference. */
  String displayAlike(int index, AlignedText wording) {
    Set<String> seen = new HashSet<>();
    List<TermUse> first = new ArrayList<>();
    for (TermUse use : uses(index, wording)) {
      if (explainedIn.getOrDefault(use.term(), -1) == index && seen.add(use.term())) {
        first.add(use);
      }
    }
    return document.segments().get(index).display(TermUse.explain(wording, first));
  }

  private List<TermUse> uses(int index, AlignedText text) {
    Segment segment = document.segments().get(index);
    return TermUse.find(
        text, options.explanations().glosses(), segment.text(), options.glossary().terms());
  }
}
