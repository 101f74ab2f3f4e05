package dev.llano;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.llano.Translation.Sentence;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ListenerTest {
  private static final TranslateOptions SIMPLE = TranslateOptions.of(Level.SIMPLE);

  private final FakeEngine engine = new FakeEngine();
  private final ReadabilityTranslator translator = new ReadabilityTranslator(engine);
  private final List<Sentence> heard = new ArrayList<>();
  private final List<Integer> progress = new ArrayList<>();
  private final TranslationListener listener =
      new TranslationListener() {
        @Override
        public void onSentence(Sentence sentence) {
          heard.add(sentence);
        }

        @Override
        public void onProgress(int done, int total) {
          progress.add(done);
        }
      };

  private static String text(int sentences) {
    return IntStream.range(0, sentences)
        .mapToObj(i -> i % 9 == 8 ? "The dog is in the house." : "El niño compra " + i + " pan.")
        .collect(Collectors.joining(" "));
  }

  private static List<Sentence> sentences(List<Translation> translations) {
    return translations.stream().flatMap(it -> it.sentences().stream()).toList();
  }

  @Test
  void itHearsTheResultsSentencesInOrderAndChangesNothing() {
    String hard = " El niño tiene hypertension.";
    List<String> texts = List.of(text(3) + hard, "", hard + " " + text(150) + hard, text(1));
    TranslateOptions options = SIMPLE.withExplanations(true).withAlternatives(1);
    List<Translation> result = translator.translateAll(texts, options, listener);
    assertThat(result).isEqualTo(translator.translateAll(texts, options));
    assertThat(heard).hasSize(157).isEqualTo(sentences(result));
    assertThat(heard).filteredOn(it -> it.text().contains("blood pressure")).hasSize(2);
    assertThat(progress).startsWith(0).endsWith(157).isSorted().doesNotHaveDuplicates();
  }

  @Test
  void theFirstSentenceComesBeforeMostAreDrafted() {
    List<Integer> drafted = new ArrayList<>();
    translator.translate(text(100), SIMPLE, sentence -> drafted.add(engine.requests.size()));
    assertThat(drafted.get(0)).isLessThanOrEqualTo(12);
  }

  @Test
  void progressAloneIsToldBatchByBatchAndCountsASentenceOnce() {
    engine.levels = EnumSet.of(Level.VERY_SIMPLE, Level.SIMPLE); // Each has a draft of its own.
    engine.fault = english -> english.replace("3 ", ""); // This is drafted again.
    new ReadabilityTranslator(engine)
        .translate(
            text(5),
            SIMPLE.withMaxGrade(20),
            TranslationListener.ofProgress((done, total) -> progress.add(done)));
    assertThat(engine.requests).hasSize(12);
    assertThat(progress).containsExactly(0, 1, 2, 3, 4, 5);
  }

  @Test
  void withAMaximumGradeItHearsTheLevelsThatWereChosen() {
    TranslateOptions options = SIMPLE.withLevel(Level.VERY_COMPLEX).withMaxGrade(-5);
    Translation result = translator.translate(text(6), options, listener);
    assertThat(heard).isEqualTo(result.sentences()).noneMatch(it -> it.level() == options.level());
  }

  @Test
  void whatItThrowsEndsTheCall() {
    RuntimeException gone = new IllegalStateException("The client has gone");
    TranslationListener failing =
        sentence -> {
          throw gone;
        };
    assertThatThrownBy(() -> translator.translate(text(200), SIMPLE, failing)).isSameAs(gone);
    assertThat(engine.requests).hasSizeLessThanOrEqualTo(12);
    assertThat(translator.translate("Hola.", Level.SIMPLE)).isEqualTo("Hello.");
  }

  @Test
  void aFakeTranslatorTellsItAtTheEnd() {
    Sentence hello = Sentence.of(0, 5, "Hello.", Level.SIMPLE);
    Translator fake = (text, options) -> Translation.of("Hello.", List.of(hello));
    assertThat(fake.translateAsync("Hola.", SIMPLE, listener).join().text()).isEqualTo("Hello.");
    assertThat(heard).containsExactly(hello);
    assertThat(progress).containsExactly(0, 1);
  }
}
