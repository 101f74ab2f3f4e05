package dev.llano.documents;

import dev.llano.documents.Piece.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;

/**
 * Writes pieces as HTML, whose tags the translator moves to the matching words, and reads them
 * back. A tag's id is the index of its piece.
 */
final class InlineHtml {
  static final Pattern WORD = Pattern.compile("<code id=\\d++>([^<]*+)</code>");

  private static final Pattern COLUMN_GAP = Pattern.compile("[ \\t]{3,}+| ?\\t[ \\t]*+");
  private static final Pattern TAG =
      Pattern.compile(
          "</span>|<br>|<hr>|<(?:span|wbr|br|hr) id=(\\d{1,9})>|<code id=(\\d{1,9})>[^<]*+</code>");

  private InlineHtml() {}

  static String write(List<Piece> pieces) {
    StringBuilder html = new StringBuilder();
    for (int i = 0; i < pieces.size(); i++) {
      String text = pieces.get(i).text();
      html.append(
          switch (pieces.get(i).kind()) {
            case TEXT ->
                COLUMN_GAP.matcher(escape(text)).replaceAll("<hr>$0<hr>").replace("\n", "<br>");
            case OPEN -> "<span id=" + i + ">";
            case CLOSE -> "</span>";
            case WORD -> "<code id=" + i + ">" + escape(text) + "</code>";
            case MARK -> "<wbr id=" + i + ">";
            case BREAK -> "<br id=" + i + ">";
            case GAP -> "<hr id=" + i + ">";
          });
    }
    return html.toString();
  }

  /** Reads a translation of {@code source}; empty unless it has each piece of markup once. */
  static Optional<List<Piece>> read(String html, List<Piece> source) {
    Map<Integer, Piece> closers = closers(source);
    // The two ends of a bookmark or a field are marks, and must not change places.
    Iterator<Piece> marks = source.stream().filter(p -> p.kind() == Kind.MARK).iterator();
    BitSet missing = new BitSet();
    for (int i = 0; i < source.size(); i++) {
      missing.set(i, source.get(i).kind() != Kind.TEXT && source.get(i).kind() != Kind.CLOSE);
    }
    List<Piece> pieces = new ArrayList<>();
    Deque<Integer> open = new ArrayDeque<>();
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (Matcher tag = TAG.matcher(html); tag.find(); done = tag.end()) {
      text.append(unescape(html.substring(done, tag.start())));
      if (tag.group().length() == "<br>".length()) {
        text.append(tag.group().equals("<br>") ? "\n" : "");
        continue;
      }
      flush(text, pieces);
      if (tag.group().equals("</span>")) {
        if (open.isEmpty()) {
          return Optional.empty();
        }
        pieces.add(closers.get(open.pop()));
        continue;
      }
      int id = Integer.parseInt(tag.group(tag.group(1) == null ? 2 : 1));
      if (!missing.get(id)) {
        return Optional.empty();
      }
      missing.clear(id);
      Piece piece = source.get(id);
      pieces.add(piece.kind() == Kind.MARK ? marks.next() : piece);
      if (piece.kind() == Kind.OPEN) {
        open.push(id);
      }
    }
    flush(text.append(unescape(html.substring(done))), pieces);
    return missing.isEmpty() && open.isEmpty() ? Optional.of(pieces) : Optional.empty();
  }

  static String unescape(String html) {
    return Parser.unescapeEntities(html, false);
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }

  private static Map<Integer, Piece> closers(List<Piece> pieces) {
    Map<Integer, Piece> closers = new HashMap<>();
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < pieces.size(); i++) {
      if (pieces.get(i).kind() == Kind.OPEN) {
        open.push(i);
      } else if (pieces.get(i).kind() == Kind.CLOSE) {
        closers.put(open.pop(), pieces.get(i));
      }
    }
    return closers;
  }

  private static void flush(StringBuilder text, List<Piece> pieces) {
    if (!text.isEmpty()) {
      pieces.add(Piece.text(text.toString()));
      text.setLength(0);
    }
  }
}
