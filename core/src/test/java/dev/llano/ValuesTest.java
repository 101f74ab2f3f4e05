package dev.llano;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.llano.Translation.Sentence;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Translations and options as things to store, compare and fake. */
class ValuesTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final TranslateOptions SIMPLE = TranslateOptions.of(Level.SIMPLE);

  private static Translation rich() {
    return new ReadabilityTranslator(new FakeEngine())
        .translate(
            "<p>El perro compra 1.250 kg.</p><pre>x</pre><p>El niño tiene <b>hypertension</b>.</p>",
            SIMPLE
                .withFormat(Format.HTML)
                .withAlternatives(2)
                .withAttention(true)
                .withExplanations(true)
                .withMaxGrade(-9));
  }

  @Test
  void aPlainMapperReadsBackAllThatItWrote() throws IOException {
    Translation written = rich();
    Sentence first = written.sentences().get(0);
    assertThat(first.changes()).isNotEmpty();
    assertThat(first.alternatives()).isNotEmpty();
    assertThat(first.attention()).isPresent();
    assertThat(first.needsReview()).isTrue();
    assertThat(written.explainedTerms()).isNotEmpty();
    assertThat(written.maxGradeReached()).isFalse();

    String json = JSON.writeValueAsString(written);
    Translation read = JSON.readValue(json, Translation.class);
    assertThat(read).isEqualTo(written).hasSameHashCodeAs(written);
    assertThat(read.warnings()).isEqualTo(written.warnings());
    assertThat(JSON.writeValueAsString(read)).isEqualTo(json);
  }

  @Test
  void theJsonNamesWhatTheAccessorsName() {
    JsonNode json = JSON.valueToTree(rich());
    assertThat(String.join(" ", json.properties().stream().map(Map.Entry::getKey).toList()))
        .isEqualTo(
            "text readability maxGradeReached explainedTerms warnings warningDetails sentences");
    assertThat(json.at("/sentences/0/needsReview").asBoolean()).isTrue();
    assertThat(json.at("/sentences/0/attention/source/0").asText()).isEqualTo("a");
    assertThat(json.at("/readability/words").asInt()).isPositive();
  }

  @Test
  void aTextWithNoWordsRoundTrips() throws IOException {
    Translation empty = Translation.of("");
    assertThat(JSON.readValue(JSON.writeValueAsString(empty), Translation.class)).isEqualTo(empty);
  }

  @Test
  void unknownFieldsAreSkippedButAMissingTextIsRefused() throws IOException {
    assertThat(JSON.readValue("{\"text\":\"Hi.\",\"later\":1}", Translation.class).text())
        .isEqualTo("Hi.");
    assertThatThrownBy(() -> JSON.readValue("{}", Translation.class))
        .isInstanceOf(JsonMappingException.class)
        .hasMessageContaining("text");
  }

  @Test
  void optionsAreEqualExactlyWhenEverySettingIs() {
    List<UnaryOperator<TranslateOptions>> settings =
        List.of(
            options -> options,
            options -> options.withLevel(Level.COMPLEX),
            options -> options.withFormat(Format.HTML),
            options -> options.withGlossary(Map.of("perro", "hound")),
            options -> options.withGlossary(Map.of("perro", "dog")),
            options -> options.withContext("Ana vino."),
            options -> options.withSourceLocale(Locale.forLanguageTag("es-MX")),
            options -> options.withAlternatives(1),
            options -> options.withAttention(true),
            options -> options.withExplanations(true),
            options -> options.withExplanations(Map.of("hound", "dog")),
            options -> options.withExplanations(Explanations.shipped().without(List.of("lien"))),
            options -> options.withMaxGrade(6),
            options -> options.withTimeout(Duration.ofSeconds(1)));
    for (UnaryOperator<TranslateOptions> setting : settings) {
      assertThat(setting.apply(SIMPLE))
          .isEqualTo(setting.apply(SIMPLE))
          .hasSameHashCodeAs(setting.apply(SIMPLE));
    }
    assertThat(settings.stream().map(setting -> setting.apply(SIMPLE))).doesNotHaveDuplicates();
  }

  @Test
  void optionsDoNotPrintTheUsersText() {
    assertThat(SIMPLE.withContext("Ana vino.").withGlossary(Map.of("Ana", "")).toString())
        .contains("SIMPLE")
        .doesNotContain("Ana");
  }

  @Test
  void aLambdaIsAWholeTranslator() {
    Translator fake = (text, options) -> Translation.of(options.level() + " " + text);
    assertThat(fake.translate("a", Level.SIMPLE)).isEqualTo("SIMPLE a");
    assertThat(fake.translateAll(List.of("a", "b"), Level.COMPLEX))
        .containsExactly("COMPLEX a", "COMPLEX b");
    assertThat(fake.translateAllAtAllLevels(List.of("a"), SIMPLE).get(0))
        .containsOnlyKeys(Level.values())
        .containsEntry(Level.NEUTRAL, Translation.of("NEUTRAL a"));
  }

  @Test
  void aMadeTranslationListsTheWarningsOfItsSentencesAndThenItsOwn() {
    Warning unsure = new Warning(Warning.Kind.UNSURE, "Check it", 0, 5);
    Warning hard = new Warning(Warning.Kind.GRADE_NOT_REACHED, "Too hard", 0, 5);
    Sentence sentence = Sentence.of(0, 5, "Hello.", Level.SIMPLE).withWarnings(List.of(unsure));
    Translation made = Translation.of("Hello.", List.of(sentence)).withWarnings(List.of(hard));
    assertThat(made.warnings()).containsExactly("Sentence 1: Check it", "Too hard");
    assertThat(made.warningDetails()).containsExactly(unsure, hard);
    assertThat(made.maxGradeReached()).isFalse();
    assertThatIllegalArgumentException().isThrownBy(() -> Sentence.of(3, 2, "", Level.SIMPLE));
    assertThatIllegalArgumentException().isThrownBy(() -> sentence.withConfidence(1.5));
  }
}
