package dev.llano;

import static dev.llano.Level.NEUTRAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.llano.readability.ReadabilityScorer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the real model, which the first run downloads. */
@Timeout(300)
class DefaultModelIT {
  private static final TranslateOptions PLAIN = TranslateOptions.of(NEUTRAL);
  private static final String RESEARCH =
      "Los investigadores intentaron obtener suficiente información antes de comenzar el proyecto.";

  /** Minutes of work, so a call that is not stopped fails the test by its timeout. */
  private static final List<String> BOOK =
      IntStream.range(0, 20_000)
          .mapToObj(i -> RESEARCH.replace("proyecto", "proyecto " + i))
          .toList();

  private static ReadabilityTranslator translator;

  @BeforeAll
  @Timeout(1200)
  static void open() {
    translator = ReadabilityTranslator.create();
  }

  @AfterAll
  static void close() {
    translator.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          El lunes vi un caballo.                              ; monday.*horse|horse.*monday
          No mezcle la lejía con otros productos.              ; ^(do not|don't|never) .*bleach
          La obra costó dos mil millones de dólares.           ; two billion
          Begoña Ibáñez vive en Logroño.                       ; begoña ibáñez .*logroño
          Mi hija tiene siete años.                            ; seven years old
          Envíe %1$s a ana@example.org o a https://example.org/a_b. ; %1\\$s .*ana@example.org .*https://example.org/a_b\\.$
          El paquete pesa 2,5 kg y cuesta 1.250 euros.         ; 2\\.5 kg\\b.*1,250 euros
          La palabra 猫 significa gato 🐈.                      ; 猫 .*cat.*🐈
          """)
  void keepsTheMeaningAtEveryLevel(String spanish, String expected) {
    assertThat(translator.translateAtAllLevels(spanish, PLAIN).values())
        .hasSize(5)
        .allSatisfy(it -> assertThat(it.text().toLowerCase(Locale.ROOT)).containsPattern(expected));
  }

  @Test
  void levelsComeInOrderAndListTheirChanges() {
    String text =
        RESEARCH
            + " Sin embargo, el médico compró un vehículo nuevo porque era muy difícil llegar.";
    Map<Level, Translation> all = translator.translateAtAllLevels(text, PLAIN);
    List<Double> scores =
        all.values().stream()
            .map(it -> ReadabilityScorer.textstat().score(it.text()).orElseThrow().daleChall())
            .toList();
    assertThat(scores).isSorted();
    assertThat(scores.get(2)).isStrictlyBetween(scores.get(1), scores.get(3));
    assertThat(all.get(NEUTRAL).sentences()).allMatch(it -> it.changes().isEmpty());
    assertThat(all.get(Level.COMPLEX).sentences()).noneMatch(it -> it.changes().isEmpty());
    assertThat(translator.translate(text, Level.SIMPLE)).isEqualTo(all.get(Level.SIMPLE).text());
  }

  @Test
  void theEasiestLevelSplitsALongSentenceInsideItsMarkup() {
    String page =
        "<p>Los bomberos llegaron con <b>tres camiones</b> a las ocho de la mañana, pero no"
            + " pudieron salvar la vieja escuela del pueblo.</p>";
    TranslateOptions options = TranslateOptions.of(Level.VERY_SIMPLE).withFormat(Format.HTML);
    assertThat(translator.translate(page, options).text())
        .matches("<p>.*<b>three trucks</b>.*\\. But .*(not|n't) .*\\.</p>");
  }

  @Test
  void englishKeepsItsWordsAtTheNeutralLevelAlone() {
    String english = "The physician purchased approximately 1,250 tablets at https://a.org/b_c.";
    assertThat(translator.translate(english, NEUTRAL)).isEqualTo(english);
    assertThat(translator.translate(english, Level.SIMPLE))
        .contains("doctor", "1,250", "https://a.org/b_c")
        .doesNotContain("physician");
    assertThat(
            translator.translate(
                "{n, plural, other {You have purchased # of the tablets.}}", Level.SIMPLE))
        .contains("bought # ");
  }

  @Test
  void aNamedRewriterGivesItsLevelsToAnotherModel(@TempDir Path scratch) {
    Path other = scratch.resolve("other");
    Models.create().export(Models.SMALL, other);
    try (ReadabilityTranslator both =
        ReadabilityTranslator.builder().model(other).rewriter(Models.SMALL).build()) {
      assertThat(both.translate(RESEARCH, Level.COMPLEX))
          .isNotEqualTo(both.translate(RESEARCH, NEUTRAL))
          .isEqualTo(translator.translate(RESEARCH, Level.COMPLEX));
    }
  }

  @Test
  void aGlossaryTermSurvivesTheEasiestLevel() {
    TranslateOptions options =
        TranslateOptions.of(Level.VERY_SIMPLE).withGlossary(Map.of("médico", "physician"));
    assertThat(translator.translate("El médico llegó tarde.", options).text())
        .contains("physician");
  }

  @Test
  void alternativesDifferFromTheTranslation() {
    Translation.Sentence sentence =
        translator.translate(RESEARCH, PLAIN.withAlternatives(2)).sentences().get(0);
    assertThat(sentence.alternatives())
        .hasSize(2)
        .noneMatch(it -> it.text().equals(sentence.text()));
  }

  @Test
  void aSentenceIsTheSameAloneInABatchAndFromSixteenThreads() throws Exception {
    List<String> texts =
        List.of(RESEARCH, "Llueve.", "¿Dónde compraste ese abrigo?", "El río cruza 3 pueblos.");
    List<String> batched = translator.translateAll(texts, Level.COMPLEX);
    List<Callable<String>> calls = new ArrayList<>();
    for (int i = 0; i < 16; i++) {
      String text = texts.get(i % texts.size());
      calls.add(() -> translator.translate(text, Level.COMPLEX));
    }
    ExecutorService threads = Executors.newFixedThreadPool(calls.size());
    try {
      List<Future<String>> results = threads.invokeAll(calls);
      for (int i = 0; i < results.size(); i++) {
        assertThat(results.get(i).get()).isEqualTo(batched.get(i % texts.size()));
      }
    } finally {
      threads.shutdown();
    }
    assertThat(Thread.getAllStackTraces().keySet())
        .filteredOn(thread -> thread.getName().matches("llano-\\d+"))
        .hasSizeBetween(1, Runtime.getRuntime().availableProcessors());
  }

  @Test
  void aTimeoutOrAnInterruptLeavesTheTranslatorUsable() throws Exception {
    assertThatThrownBy(
            () -> translator.translateAll(BOOK, PLAIN.withTimeout(Duration.ofSeconds(2))))
        .hasCauseInstanceOf(TimeoutException.class);
    FutureTask<List<String>> call = new FutureTask<>(() -> translator.translateAll(BOOK, NEUTRAL));
    started(call).interrupt();
    assertThatThrownBy(call::get).hasRootCauseInstanceOf(InterruptedException.class);
    assertThat(translator.translate("El perro duerme.", NEUTRAL)).contains("dog");
  }

  @Test
  void closingBesideARunningCallStopsIt() throws Exception {
    ReadabilityTranslator own = ReadabilityTranslator.create();
    FutureTask<List<String>> call = new FutureTask<>(() -> own.translateAll(BOOK, NEUTRAL));
    started(call);
    own.close();
    own.close();
    assertThatThrownBy(call::get).cause().hasMessageContaining("closed");
    assertThatIllegalStateException().isThrownBy(() -> own.translate("Llueve.", NEUTRAL));
  }

  private static Thread started(Runnable call) throws InterruptedException {
    Thread thread = new Thread(call);
    thread.start();
    Thread.sleep(2000);
    return thread;
  }
}
