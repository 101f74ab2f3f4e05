package dev.llano;

import com.google.common.base.Splitter;
import dev.llano.internal.engine.SentenceEngine;
import dev.llano.internal.engine.SentenceRequest;
import dev.llano.internal.engine.SentenceResult;
import dev.llano.internal.engine.SentenceResult.Link;
import dev.llano.internal.engine.SentenceResult.Weights;
import dev.llano.internal.engine.SentenceResult.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Translates word for word from a tiny dictionary, and puts colours before their nouns. */
final class FakeEngine implements SentenceEngine {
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
  int limit = 600;
  double confidence = 0.9;
  volatile boolean stall;

  /** Damages the output, as a real model might. */
  UnaryOperator<String> fault = UnaryOperator.identity();

  /** Runs whenever a sentence is measured. */
  Runnable onFits = () -> {};

  /** A part of the source that is passed over. */
  String skipped = "";

  List<String> inputs() {
    return requests.stream().map(SentenceRequest::text).toList();
  }

  @Override
  public Set<Level> levels() {
    return levels;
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
  public Future<List<Map<Level, SentenceResult>>> translate(
      List<SentenceRequest> sentences, Set<Level> wanted) {
    CompletableFuture<List<Map<Level, SentenceResult>>> future = new CompletableFuture<>();
    if (stall) {
      stalled.add(future);
      return future;
    }
    List<Map<Level, SentenceResult>> results = new ArrayList<>();
    for (SentenceRequest request : sentences) {
      if (!fits(request.text()) || !levels.containsAll(wanted)) {
        throw new AssertionError("Against the contract: " + request + wanted);
      }
      requests.add(request);
      Map<Level, SentenceResult> byLevel = new EnumMap<>(Level.class);
      wanted.forEach(level -> byLevel.put(level, translate(request, level)));
      results.add(byLevel);
    }
    future.complete(results);
    return future;
  }

  private SentenceResult translate(SentenceRequest request, Level level) {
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
      english = english.equals("purchases") ? BUYS.get(level) : english;
      links.add(new Link(word.start(), word.end(), out.length(), out.length() + english.length()));
      out.append(english);
    }
    String whole = out.append(source, done, source.length()).toString();
    String text = fault.apply(whole);
    return new SentenceResult(
        text,
        text,
        text.replaceAll("\\d", "0").equals(whole.replaceAll("\\d", "0")) ? links : List.of(),
        request.alternatives() == 0
            ? List.of()
            : List.of(new Wording(text.replace("dog", "hound"), -0.5), new Wording("a dog", -2)),
        request.attention() ? new Weights(List.of("a"), List.of("b"), List.of(List.of(1f))) : null,
        confidence,
        List.of());
  }

  @Override
  public void close() {
    stalled.forEach(future -> future.cancel(true));
  }
}
