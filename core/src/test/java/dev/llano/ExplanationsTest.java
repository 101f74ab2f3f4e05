package dev.llano;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import dev.llano.internal.english.Glosses;
import dev.llano.internal.text.ShippedText;
import dev.llano.readability.ReadabilityScorer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExplanationsTest {
  private static final TranslateOptions EXPLAIN =
      TranslateOptions.of(Level.NEUTRAL).withExplanations(true);
  private static final String SOURCE = "El perro tiene hypertension.";
  private static final String PLAIN = "The dog has hypertension.";
  private static final String GLOSSED = "The dog has hypertension (high blood pressure).";

  @TempDir Path folder;
  private final FakeEngine engine = new FakeEngine();
  private final ReadabilityTranslator translator = new ReadabilityTranslator(engine);

  private String translate(String text, TranslateOptions options) {
    return translator.translate(text, options).text();
  }

  @ParameterizedTest
  @EnumSource
  void onlyTheFirstUseInEachTextIsExplained(Level level) {
    assertThat(
            translator.translateAll(
                List.of(SOURCE + "\n\n" + SOURCE, SOURCE), EXPLAIN.withLevel(level)))
        .extracting(Translation::text)
        .containsExactly(GLOSSED + "\n\n" + PLAIN, GLOSSED);
  }

  @Test
  void nothingIsExplainedUnasked() {
    assertThat(translator.translate(SOURCE, Level.VERY_SIMPLE)).isEqualTo(PLAIN);
    assertThat(translate(SOURCE, EXPLAIN.withExplanations(false))).isEqualTo(PLAIN);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Hypertension hurts.                    | Hypertension (high blood pressure) hurts.
          Ask tenants, or a tenant.              | Ask tenants (people who rent a place), or a tenant.
          It is pulmonary hypertension.          | It is pulmonary hypertension (high blood pressure in the lungs).
          She has hepatitis B now.               | She has hepatitis B (a sore, swollen liver) now.
          The vertebrae hurt.                    | The vertebrae (bones of the spine) hurt.
          Sign the powers of attorney.           | Sign the powers of attorney (papers that let someone act for you).
          She has the 'influenza' now.           | She has the 'influenza' (the flu) now.
          The HIV test is free.                  | The HIV (a virus that weakens how the body fights germs) test is free.
          She has influenza (see below).         | She has influenza (the flu) (see below).
          She has hearing aids.                  |
          Call the American Diabetes Society.    |
          Diabetes Canada can help.              |
          Go to the Institute of Oncology.       |
          It is the tenants' door.               |
          She has asthma (weak lungs) or asthma. |
          She has weak lungs (asthma).           |
          This is called anemia.                 |
          She has edema, that is, big feet.      |
          Asthma is a disease that hurts.        |
          The flu, or influenza, is here.        |
          """)
  void aGlossGoesOnlyWhereItHelps(String english, String explained) {
    engine.fault = unused -> english;
    assertThat(translate("El perro come.", EXPLAIN))
        .isEqualTo(explained == null ? english : explained);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          HTML     | <p>El perro tiene <b>asma</b>.</p>                     | <p>The dog has <b>asma</b> (a &lt;b&gt; &amp; *c*).</p>
          HTML     | El <a href="/asma">asma</a> es muy roja.               | The <a href="/asma">asma</a> (a &lt;b&gt; &amp; *c*) is red very.
          HTML     | El <code>asma</code> y el asma.                        | The <code>asma</code> and the asma (a &lt;b&gt; &amp; *c*).
          HTML     | <title>El asma</title><img alt="El asma"><p>El asma    | <title>The asma</title><img alt="The asma"><p>The asma (a &lt;b&gt; &amp; *c*)
          MARKDOWN | El `asma` y el [asma](asma).                           | The `asma` and the [asma](asma) (a \\<b\\> & \\*c\\*).
          TEXT     | El pan en https://example.com/?q=asma y el asma.       | The bread in https://example.com/?q=asma and the asma (a <b> & *c*).
          """)
  void aGlossIsTextInEveryFormat(Format format, String source, String expected) {
    assertThat(
            translate(
                source, EXPLAIN.withFormat(format).withExplanations(Map.of("asma", "a <b> & *c*"))))
        .isEqualTo(expected);
  }

  @Test
  void subtitlesKeepTheirCues() {
    String srt = "1\n00:00:01,000 --> 00:00:02,000\n%s\n\n2\n00:00:03,000 --> 00:00:04,000\n%s\n";
    assertThat(translate(srt.formatted(SOURCE, SOURCE), EXPLAIN.withFormat(Format.SRT)))
        .isEqualTo(srt.formatted(GLOSSED, PLAIN));
    String vtt = "WEBVTT\n\n" + srt.replace(',', '.');
    assertThat(translate(vtt.formatted(SOURCE, SOURCE), EXPLAIN.withFormat(Format.VTT)))
        .isEqualTo(vtt.formatted(GLOSSED, PLAIN));
  }

  @Test
  void aGlossaryTermIsLeftAsItWasGiven() {
    TranslateOptions options = EXPLAIN.withGlossary(Map.of("tensión", "hypertension", "Edema", ""));
    assertThat(translate("El perro tiene tensión. Edema es el gato. " + SOURCE, options))
        .isEqualTo(PLAIN + " Edema is the cat. " + GLOSSED);
  }

  @Test
  void scoresChangesAndAlternativesDescribeTheGlossedText() {
    Translation translation =
        translator.translate(
            "El perro con hypertension compra pan.",
            EXPLAIN.withLevel(Level.VERY_SIMPLE).withAlternatives(1));
    String text = "The dog with hypertension (high blood pressure) gets bread.";
    Translation.Sentence sentence = translation.sentences().get(0);
    assertThat(List.of(translation.text(), sentence.text())).containsOnly(text);
    assertThat(translation.readability()).isEqualTo(ReadabilityScorer.standard().score(text));
    assertThat(sentence.changes())
        .containsExactly(new WordChange("purchases", "gets", text.indexOf("gets")));
    assertThat(sentence.alternatives().get(0).text()).isEqualTo(text.replace("dog", "hound"));
  }

  @Test
  void aMaximumGradeCountsTheGlosses() {
    String source = "El perro compra pan.";
    TranslateOptions plain = TranslateOptions.of(Level.NEUTRAL);
    double grade =
        translator.translate(source, plain).readability().orElseThrow().fleschKincaidGrade();
    TranslateOptions aimed = plain.withMaxGrade(grade);
    Translation eased =
        translator.translate(source, aimed.withExplanations(Map.of("dog", "an animal")));
    assertThat(eased.text()).isEqualTo("The dog (an animal) gets bread.");
    assertThat(eased.maxGradeReached()).isTrue();
    assertThat(
            translator
                .translate(source, aimed.withExplanations(Map.of("dog", "a domesticated animal")))
                .maxGradeReached())
        .isFalse();
  }

  @Test
  void callersAddReplaceAndRemoveGlosses() {
    TranslateOptions options =
        EXPLAIN.withExplanations(
            Map.of("Dog", "a pet", "cat", "a pet", "cats", "pets", "EDEMA", "puff", "tenant", ""));
    assertThat(
            translate("El perro y los cats y el gato con edema y los tenants y el fetus.", options))
        .isEqualTo(
            "The dog (a pet) and the cats (pets) and the cat with edema (puff) and the tenants and"
                + " the fetus (an unborn baby).");
  }

  @Test
  void aTextCanGoOnInAnotherCall() {
    Translation first = translator.translate(SOURCE, EXPLAIN);
    assertThat(first.explainedTerms()).containsExactly("hypertension");
    assertThat(
            translate(
                SOURCE,
                EXPLAIN.withExplanations(Explanations.shipped().without(first.explainedTerms()))))
        .isEqualTo(PLAIN);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "dog\ta pet, tame\nhypertension\t\n",
        "# Mine\r\n\r\nDog;a pet, tame\r\n;\r\nhypertension;\r\n",
        "sep=,\ndog,\"a pet, tame\"\nhypertension,\n",
        "My terms\nNotes,Meaning,Term\nx,\"a pet, tame\",Dog\n,,hypertension\n"
      })
  void aFileIsReadAsPeopleSaveIt(String table) throws IOException {
    Path file = Files.writeString(folder.resolve("terms.csv"), table, UTF_16);
    assertThat(translate(SOURCE, EXPLAIN.withExplanations(Explanations.read(file))))
        .isEqualTo("The dog (a pet, tame) has hypertension.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          dog = a pet         | line 1: a row needs a term and its gloss
          dog,a pet,tame      | line 1: too many cells
          dog,a pet/dog,a cur | line 2: "dog" is explained in two ways
          dog,a pet/Dog,a cur | is explained in two ways
          ?,a pet             | 1 to 8 words
          """)
  void aFaultyFileIsRefused(String table, String message) throws IOException {
    Path file = Files.writeString(folder.resolve("terms.csv"), table.replace('/', '\n'));
    assertThatThrownBy(() -> Explanations.read(file))
        .isInstanceOf(LlanoException.class)
        .hasMessageContainingAll("terms.csv", message);
  }

  @Test
  void everyShippedTermIsFoundAndItsGlossIsShortAndEasy() {
    List<List<String>> rows =
        ShippedText.lines(Glosses.class, "glosses.tsv").stream()
            .filter(line -> line.contains("\t"))
            .map(Splitter.on('\t')::splitToList)
            .toList();
    assertThat(rows).hasSizeGreaterThan(700).extracting(row -> row.get(0)).doesNotHaveDuplicates();
    for (List<String> row : rows) {
      engine.fault = unused -> "Say " + row.get(0) + " now.";
      assertThat(translate("El perro come.", EXPLAIN))
          .isEqualTo("Say %s (%s) now.", row.get(0), row.get(1));
      assertThat(row.get(1)).matches("[A-Za-z',-]+(?: [A-Za-z',-]+){0,11}");
    }
    String glosses = String.join(".\n\n", rows.stream().map(row -> row.get(1)).toList());
    assertThat(ReadabilityScorer.standard().score(glosses).orElseThrow().fleschKincaidGrade())
        .isLessThan(4);
  }
}
