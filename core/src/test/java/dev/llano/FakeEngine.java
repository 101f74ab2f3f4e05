package dev.llano;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import dev.llano.internal.assist.EncodedSentence;
import dev.llano.internal.check.Omissions;
import dev.llano.internal.engine.Input;
import dev.llano.internal.level.AcceptedDraft;
import dev.llano.internal.level.Rewriter;
import dev.llano.internal.lexicon.Evidence;
import dev.llano.internal.lexicon.Expectation;
import dev.llano.internal.pipeline.Draft;
import dev.llano.internal.pipeline.SentenceModel;
import dev.llano.internal.pipeline.SentenceRequest;
import dev.llano.internal.text.Deadline;
import dev.llano.internal.text.Link;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Translates word for word from a tiny dictionary, and puts colours before their nouns. */
final class FakeEngine implements SentenceModel {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\d]+");
  private static final Map<String, String> WORDS =
      Splitter.on(' ')
          .withKeyValueSeparator('=')
          .split(
              "el=the la=the las=the los=the un=a perro=dog gato=cat casa=house puerta=door"
                  + " niño=child café=coffee roja=red negro=black come=eats bebe=drinks"
                  + " duerme=sleeps agua=water pan=bread en=in y=and de=of con=with hola=hello"
                  + " abre=open cierra=close compra=purchases tiene=has es=is muy=very ve=see"
                  + " sí=yes información=information");
  private static final Map<Level, String> BUYS =
      Map.of(
          Level.VERY_SIMPLE, "gets",
          Level.SIMPLE, "orders",
          Level.NEUTRAL, "purchases",
          Level.COMPLEX, "procures",
          Level.VERY_COMPLEX, "requisitions");

  final List<SentenceRequest> requests = Collections.synchronizedList(new ArrayList<>());
  final List<CompletableFuture<?>> stalled = new CopyOnWriteArrayList<>();
  Set<Level> levels = EnumSet.allOf(Level.class);
  final List<AcceptedDraft> rewritten = Collections.synchronizedList(new ArrayList<>());
  List<Expectation> expectations = List.of();
  boolean guarded = true;
  String language = "es";
  int limit = 600;
  double confidence = 0.9;
  volatile boolean stall;

  /** Damages the output, as a real model might. */
  UnaryOperator<String> fault = UnaryOperator.identity();

  /** Changes the English of each level but the neutral one. */
  UnaryOperator<String> rewording = UnaryOperator.identity();

  /** Runs whenever a sentence is measured. */
  Runnable onFits = () -> {};

  /** A part of the source that is passed over. */
  String skipped = "";

  List<String> inputs() {
    return requests.stream().map(SentenceRequest::text).toList();
  }

  @Override
  public String sourceLanguage() {
    return language;
  }

  @Override
  public Map<Level, Route> routes() {
    return Maps.toMap(
        levels,
        level ->
            levels.contains(Level.NEUTRAL)
                ? new Route(Level.NEUTRAL, level != Level.NEUTRAL)
                : new Route(level, false));
  }

  @Override
  public boolean isGuarded() {
    return guarded;
  }

  @Override
  public boolean fits(String sentence) {
    onFits.run();
    return sentence.length() <= limit;
  }

  @Override
  public boolean carries(int c) {
    return (c < 0x7f && "<{}\\^`~".indexOf(c) < 0) || "°€".indexOf(c) >= 0;
  }

  @Override
  public List<Draft> draft(
      List<SentenceRequest> sentences, Deadline deadline, IntConsumer drafted) {
    if (stall) {
      CompletableFuture<List<Draft>> never = new CompletableFuture<>();
      stalled.add(never);
      try {
        return deadline.await(never);
      } finally {
        never.cancel(true);
      }
    }
    List<Draft> drafts = new ArrayList<>();
    for (SentenceRequest request : sentences) {
      if (!fits(request.text()) || !levels.contains(request.level())) {
        throw new AssertionError("Against the contract: " + request);
      }
      requests.add(request);
      drafts.add(translate(request));
      drafted.accept(1);
    }
    return drafts;
  }

  @Override
  public Rewriter rewriter() {
    return (drafts, wanted, deadline) -> {
      rewritten.addAll(drafts);
      return drafts.stream()
          .map(AcceptedDraft::english)
          .<Map<Level, String>>map(
              text ->
                  Maps.toMap(
                      wanted, level -> rewording.apply(text.replace("purchases", BUYS.get(level)))))
          .toList();
    };
  }

  @Override
  public List<List<Wording>> alternatives(
      List<EncodedSentence> sentences, int count, Deadline deadline) {
    return sentences.stream()
        .map(
            it ->
                translate(
                    new SentenceRequest(it.text(), List.of(), List.of(), Level.NEUTRAL, false)))
        .map(
            it ->
                List.of(
                    new Wording(it.text().replace("dog", "hound"), -0.5), new Wording("a dog", -2)))
        .toList();
  }

  @Override
  public List<Weights> attention(
      List<EncodedSentence> sentences, List<String> texts, Deadline deadline) {
    return Collections.nCopies(
        texts.size(), new Weights(List.of("a"), List.of("b"), List.of(List.of(1f))));
  }

  private Draft translate(SentenceRequest request) {
    String source = request.text().replace(skipped, " ".repeat(skipped.length()));
    List<MatchResult> places = WORD.matcher(source).results().toList();
    List<MatchResult> order = new ArrayList<>(places);
    for (int i = 1; i < order.size(); i++) {
      if (order.get(i).group().matches("roja|negro")) {
        Collections.swap(order, i - 1, i);
      }
    }
    StringBuilder out = new StringBuilder();
    List<Link> links = new ArrayList<>();
    int done = 0;
    for (int i = 0; i < places.size(); i++) {
      MatchResult word = order.get(i);
      out.append(source.substring(done, places.get(i).start()).replaceAll(" +", " "));
      done = places.get(i).end();
      String english = WORDS.getOrDefault(word.group().toLowerCase(Locale.ROOT), word.group());
      english = english.equals("purchases") ? BUYS.get(request.level()) : english;
      links.add(
          new Link(
              new Span(word.start(), word.end()),
              new Span(out.length(), out.length() + english.length())));
      out.append(english);
    }
    String whole = out.append(source, done, source.length()).toString();
    String text = fault.apply(whole);
    List<Link> known =
        text.replaceAll("\\d", "0").equals(whole.replaceAll("\\d", "0")) ? links : List.of();
    Input input = Input.unmarked("fake", new int[0]);
    Evidence evidence = new Evidence(request.text(), expectations);
    return new Draft(
        new EncodedSentence(request.text(), input, input.ids(), evidence),
        text,
        true,
        known,
        Omissions.find(request.text(), evidence, text, known),
        confidence);
  }

  @Override
  public void close() {
    stalled.forEach(future -> future.cancel(true));
  }
}
