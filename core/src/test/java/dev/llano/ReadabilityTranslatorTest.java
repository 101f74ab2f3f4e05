package dev.llano;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.llano.Translation.Alternative;
import dev.llano.Translation.Sentence;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ReadabilityTranslatorTest {
  private static final TranslateOptions NEUTRAL = TranslateOptions.of(Level.NEUTRAL);

  private final FakeEngine engine = new FakeEngine();
  private final ReadabilityTranslator translator = new ReadabilityTranslator(engine);

  @Test
  void sentencesKnowTheirSourceAndTheirChangedWords() {
    String source = "<p>Hola. El nin\u0303o <b>compra</b> pan.</p>";
    Translation translation =
        translator.translate(
            source, TranslateOptions.of(Level.VERY_SIMPLE).withFormat(Format.HTML));
    Sentence second = translation.sentences().get(1);
    assertThat(source.substring(second.sourceStart(), second.sourceEnd()))
        .isEqualTo("El nin\u0303o <b>compra</b> pan.");
    assertThat(second.text()).isEqualTo("The child gets bread.");
    assertThat(second.changes()).containsExactly(new WordChange("purchases", "gets", 10));
    assertThat(translation.readability().orElseThrow().words()).isEqualTo(5);
  }

  @Test
  void manyTextsKeepTheirOrder() {
    List<String> texts =
        IntStream.range(0, 700).mapToObj(i -> i % 7 == 0 ? "" : "perro " + i).toList();
    assertThat(translator.translateAll(texts, Level.SIMPLE))
        .isEqualTo(texts.stream().map(text -> text.replace("perro", "dog")).toList());
  }

  @Test
  void allLevelsTakeOneRequest() {
    Map<Level, Translation> all = translator.translateAtAllLevels("Compra.", NEUTRAL);
    assertThat(all.values())
        .extracting(Translation::text)
        .containsExactly("Gets.", "Orders.", "Purchases.", "Procures.", "Requisitions.");
    assertThat(engine.requests).hasSize(1);
  }

  @Test
  void alternativesAndAttentionComeOnlyOnRequest() {
    Sentence plain = translator.translate("El perro de {a}.", NEUTRAL).sentences().get(0);
    assertThat(plain.alternatives()).isEmpty();
    assertThat(plain.attention()).isEmpty();
    Sentence rich =
        translator
            .translate("El perro de {a}.", NEUTRAL.withAlternatives(2).withAttention(true))
            .sentences()
            .get(0);
    assertThat(rich.alternatives()).containsExactly(new Alternative("The hound of {a}.", -0.5));
    assertThat(rich.attention().orElseThrow().weights()).containsExactly(List.of(1f));
  }

  @Test
  void aMaximumGradeChangesNoMoreThanItMust() {
    String text = "El niño compra pan. El gato compra agua. El perro duerme.";
    double grade =
        translator.translate(text, NEUTRAL).readability().orElseThrow().fleschKincaidGrade();
    assertThat(translator.translate(text, NEUTRAL.withMaxGrade(grade)).sentences())
        .allMatch(sentence -> sentence.level() == Level.NEUTRAL);

    Translation eased = translator.translate(text, NEUTRAL.withMaxGrade(grade - 0.1));
    assertThat(eased.maxGradeReached()).isTrue();
    assertThat(eased.sentences())
        .extracting(Sentence::level)
        .containsExactlyInAnyOrder(Level.SIMPLE, Level.NEUTRAL, Level.NEUTRAL);

    Translation hopeless = translator.translate(text, NEUTRAL.withMaxGrade(-10));
    assertThat(hopeless.maxGradeReached()).isFalse();
    assertThat(hopeless.text()).doesNotContain("purchases", "orders");
    assertThat(hopeless.warnings()).singleElement().asString().contains("not reached");
  }

  @Test
  void aLevelThatTheModelLacksIsRefused() {
    engine.levels = EnumSet.of(Level.SIMPLE, Level.COMPLEX);
    ReadabilityTranslator two = new ReadabilityTranslator(engine);
    assertThat(two.translate("Compra.", Level.SIMPLE)).isEqualTo("Orders.");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> two.translate("Hola.", Level.NEUTRAL))
        .withMessage("The model has no level NEUTRAL; it has [SIMPLE, COMPLEX]");
  }

  @Test
  void aTimeoutCancelsTheWorkAndLeavesTheTranslatorUsable() {
    engine.stall = true;
    assertThatThrownBy(
            () -> translator.translate("El perro.", NEUTRAL.withTimeout(Duration.ofMillis(300))))
        .isInstanceOf(LlanoException.class)
        .hasCauseInstanceOf(TimeoutException.class);
    assertThat(engine.stalled).allMatch(CompletableFuture::isCancelled);
    engine.stall = false;
    assertThat(translator.translate("El perro.", Level.NEUTRAL)).isEqualTo("The dog.");
  }

  @Test
  void anInterruptCancelsTheWorkAndKeepsTheFlag() throws Exception {
    FutureTask<Boolean> call =
        new FutureTask<>(
            () -> {
              assertThatThrownBy(() -> translator.translate("El perro.", NEUTRAL))
                  .hasCauseInstanceOf(InterruptedException.class);
              return Thread.interrupted();
            });
    startStalled(call).interrupt();
    assertThat(call.get()).isTrue();
    assertThat(engine.stalled).singleElement().matches(Future::isCancelled);
  }

  @Test
  void closingFailsRunningCallsAndRefusesNewOnes() throws InterruptedException {
    FutureTask<String> call =
        new FutureTask<>(() -> translator.translate("El perro.", Level.NEUTRAL));
    startStalled(call);
    translator.close();
    translator.close();
    assertThatThrownBy(call::get)
        .cause()
        .isInstanceOf(LlanoException.class)
        .hasMessageContaining("closed");
    assertThatIllegalStateException().isThrownBy(() -> translator.translate("", Level.NEUTRAL));
  }

  @Test
  void badSettingsAreRefusedAtOnce() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ReadabilityTranslator.builder().beamSize(33));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ReadabilityTranslator.builder().threads(0));
    assertThatIllegalArgumentException().isThrownBy(() -> NEUTRAL.withAlternatives(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> NEUTRAL.withMaxGrade(Double.NaN));
    assertThatIllegalArgumentException().isThrownBy(() -> NEUTRAL.withTimeout(Duration.ZERO));
  }

  private Thread startStalled(Runnable call) throws InterruptedException {
    engine.stall = true;
    Thread thread = new Thread(call);
    thread.start();
    while (engine.stalled.isEmpty()) {
      Thread.sleep(5);
    }
    return thread;
  }
}
