package dev.llano.internal.document;

import com.google.common.net.UrlEscapers;
import dev.llano.internal.document.Layout.Addition;
import dev.llano.internal.text.Span;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Keeps a Markdown document's links to its own headings working. A heading's id is made from its
 * words, so one that is linked to and translated gets an anchor with the id that it had.
 */
final class HeadingAnchors {
  private static final Pattern FRAGMENT =
      Pattern.compile("(?:\\]\\(<?|\\]: ?|href=[\"'])#([^\\s()<>\"']{1,300}+)");
  private static final Pattern NOT_IN_ID =
      Pattern.compile("\\]\\([^()]{0,500}+\\)|<[^<>]{0,500}+>|[^\\p{L}\\p{M}\\p{N}_ -]");

  private final String document;
  private final Set<String> linked;
  private final Map<String, Integer> counts = new HashMap<>();

  HeadingAnchors(String document) {
    this.document = document;
    this.linked =
        FRAGMENT
            .matcher(document)
            .results()
            .map(link -> link.group(1).toLowerCase(Locale.ROOT))
            .collect(Collectors.toSet());
  }

  /** Takes the text of the next heading. Ids are made as GitHub makes them. */
  void heading(Span text, Layout layout) {
    String words = text.of(document).toLowerCase(Locale.ROOT);
    if (words.endsWith("}")) {
      return; // It has an id of its own.
    }
    String plain = NOT_IN_ID.matcher(words).replaceAll("").replace(' ', '-');
    int earlier = counts.merge(plain, 1, Integer::sum) - 1;
    String id = earlier == 0 ? plain : plain + "-" + earlier;
    String encoded = UrlEscapers.urlFragmentEscaper().escape(id).toLowerCase(Locale.ROOT);
    if (linked.contains(id) || linked.contains(encoded)) {
      layout.additions.add(new Addition(text, text.end(), "<a id=\"" + id + "\"></a>"));
    }
  }
}
