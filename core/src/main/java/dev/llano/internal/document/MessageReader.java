package dev.llano.internal.document;

import dev.llano.internal.document.Choice.Branch;
import dev.llano.internal.sentence.SentenceSplitter;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads text that may hold ICU plural and select arguments. Each is one word to the sentence around
 * it, and its branches are passages of their own.
 */
final class MessageReader {
  /** What # reads as: a placeholder that the model is shown as a figure. */
  private static final String NUMBER = "%d";

  private static final Pattern BLANK = Pattern.compile("\\s*+");
  private static final Pattern SYNTAX = Pattern.compile(Choice.QUOTED + "|#");

  private final String document;
  private final SentenceSplitter splitter;
  private final NavigableMap<Integer, Choice> choices = new TreeMap<>();
  private final List<Passage> branches = new ArrayList<>();

  MessageReader(String document, SentenceSplitter splitter) {
    this.splitter = splitter;
    this.document = document;
    Choice.in(document, new Span(0, document.length()))
        .forEach(choice -> choices.put(choice.span().start(), choice));
  }

  /** The document with each choice as one word, so that it has no lines or columns of its own. */
  String shape() {
    StringBuilder shape = new StringBuilder(document);
    for (Choice choice : choices.values()) {
      Span span = choice.span();
      for (int i = span.start(); i < span.end(); i++) {
        shape.setCharAt(i, 'X');
      }
      if (choice.endsSentence(document, splitter)) {
        shape.setCharAt(span.end() - 1, '!');
      }
    }
    return shape.toString();
  }

  /** Reports a range of the document that cuts through no choice. */
  void text(PassageBuilder builder, int from, int to) {
    read(
        builder,
        new Branch(new Span(from, to), false),
        Syntax.PLAIN,
        choices.subMap(from, to).values());
  }

  /** The passages inside the choices and struck words that were reported. */
  List<Passage> branches() {
    return branches;
  }

  private void read(PassageBuilder builder, Branch branch, Syntax syntax, Iterable<Choice> inner) {
    int start = branch.body().start();
    for (Choice choice : inner) {
      Span span = choice.span();
      words(builder, new Span(start, span.start()), syntax, branch.singular());
      String before = document.substring(start, span.start());
      boolean opens = before.isBlank() ? builder.isEmpty() : splitter.endsSentence(before);
      boolean ends =
          choice.endsSentence(document, splitter)
              || BLANK.matcher(document).region(span.end(), branch.body().end()).matches();
      if (!opens || !ends) {
        builder.object(span.start(), span.end());
      }
      if (opens ? ends : choice.endsSentence(document, splitter)) {
        builder.end();
      }
      for (Branch own : choice.branches()) {
        PassageBuilder wording = new PassageBuilder(document, choice.syntax());
        read(wording, own, choice.syntax(), Choice.in(document, own.body()));
        branches.addAll(wording.finish());
        Limits.check(branches.size(), Limits.SENTENCES, "sentences");
      }
      start = span.end();
    }
    words(builder, new Span(start, branch.body().end()), syntax, branch.singular());
  }

  private void words(PassageBuilder builder, Span span, Syntax syntax, boolean singular) {
    int start = span.start();
    Matcher found = SYNTAX.matcher(document).region(start, span.end());
    while (syntax != Syntax.PLAIN && found.find()) {
      if (found.group().contains("#") && found.group().length() <= 3 && syntax == Syntax.SELECT) {
        continue;
      }
      builder.text(start, found.start());
      start = found.end();
      boolean glued = start < span.end() && Character.isLetter(document.charAt(start));
      if (found.group().equals("''")) {
        builder.escape(found.start(), start, "'");
      } else if (found.group().equals("#") && !glued) {
        builder.escape(found.start(), start, singular ? "1" : NUMBER);
      } else {
        builder.object(found.start(), start);
      }
    }
    if (syntax == Syntax.PLAIN) {
      Tildes.read(builder, document, new Span(start, span.end()), branches::addAll);
    } else {
      builder.text(start, span.end());
    }
  }
}
