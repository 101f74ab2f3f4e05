package dev.llano.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.llano.Level;
import dev.llano.LlanoException;
import dev.llano.ReadabilityTranslator;
import dev.llano.TranslateOptions;
import dev.llano.inference.internal.TinyCheckpoint;
import dev.llano.inference.internal.model.Manifest;
import dev.llano.inference.internal.model.ModelFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdapterTrainingTest {
  private static final String CONFIG =
      """
      adapter: {checkpoint: checkpoint, precision: fp32}
      training: {optimizer: adam, learning_rate: 0.008, batch_size: 8, steps: %d, decay: linear, clip: 1}
      run: {threads: 1, precision: fp32, validate_every: 1000, checkpoint_every: 2}
      %s
      """;

  @TempDir Path scratch;
  private Path corpus;

  @BeforeEach
  void writeCheckpointAndCorpus() throws IOException {
    TinyCheckpoint.write(scratch.resolve("checkpoint"));
    List<String> rows = new ArrayList<>();
    for (String article : List.of("la", "una", "esta", "esa", "mi", "tu", "su", "otra")) {
      for (String rest : List.of("", " es", " era", " de la", " en el")) {
        rows.add(article + " casa" + rest + "\thouse");
        rows.add(article + " casa" + rest + "\tresidence");
      }
    }
    rows.add("la casa\thouse☃");
    corpus = Files.write(scratch.resolve("mine.tsv"), rows);
  }

  @Test
  void tagsLearntFromAUsersCorpusChangeTheWords() throws IOException {
    TrainingResult result =
        trainer(160, "levels: {control: tags, simple: 50, complex: 50}", "tagged")
            .scorer(String::length)
            .train();

    assertThat(result.droppedPairs()).containsEntry("a character that the model lacks", 1L);
    try (ReadabilityTranslator translator =
        ReadabilityTranslator.builder().model(result.model()).threads(1).build()) {
      assertThat(translator.translate("una casa", Level.SIMPLE)).isEqualTo("house");
      assertThat(translator.translate("una casa", Level.COMPLEX)).isEqualTo("residence");
    }
  }

  @Test
  void aResumedRunReachesTheSameAdapter() throws IOException {
    Path whole = trainer(6, "", "whole").train().model();
    TrainingListener breaking =
        new TrainingListener() {
          @Override
          public void onStep(Progress progress) {
            if (progress.step() == 3) {
              throw new CancellationException();
            }
          }
        };
    Trainer broken = trainer(6, "", "broken").listener(breaking);
    assertThatThrownBy(broken::train).isInstanceOf(CancellationException.class);
    Path resumed = trainer(6, "", "broken").resume(true).train().model();

    assertThat(resumed.resolve("adapter.safetensors"))
        .hasSameBinaryContentAs(whole.resolve("adapter.safetensors"));
  }

  @Test
  void aRunCanStartFromTheAdapterOfAnEarlierOne() throws IOException {
    double first = trainer(1, "", "fresh").train().perplexity();
    trainer(40, "", "earlier").train();
    assertThat(trainer(1, "start.from: earlier", "later").train().perplexity())
        .isLessThan(first / 2);
    assertThatThrownBy(trainer(1, "start.from: checkpoint", "lost")::train)
        .isInstanceOf(LlanoException.class)
        .hasMessageContainingAll("Cannot start from", "adapter.safetensors");
  }

  @Test
  void sharesDecideHowManyPairsEachFileGives() throws IOException {
    Path other = Files.copy(corpus, scratch.resolve("other.tsv"));
    Files.write(other, List.of("la casa\thouse☃"));
    TrainingResult result =
        trainer(1, "data: {pairs: 40, shares: {mine: 25}}", "shared").corpus(corpus, other).train();

    // Of 82 rows, ten are drawn from the first file and none from the second.
    assertThat(result.droppedPairs().values().stream().mapToLong(n -> n).sum()).isEqualTo(72);
  }

  @Test
  void documentsTeachTheUseOfTheSentencesBefore() throws IOException {
    List<String> rows = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      rows.add("a%d\tmi casa\thouse\t=".formatted(i));
      rows.add("a%d\tuna casa\tresidence".formatted(i));
      rows.add("b%d\tuna casa\thouse".formatted(i));
    }
    Path documents = Files.write(scratch.resolve("documents.tsv"), rows);
    Path config =
        Files.writeString(
            scratch.resolve("context.yaml"),
            CONFIG.formatted(240, "data.documents: documents.tsv"));
    Path model = Trainer.of(config).output(scratch.resolve("context")).train().model();
    try (ReadabilityTranslator translator =
        ReadabilityTranslator.builder().model(model).threads(1).build()) {
      TranslateOptions alone = TranslateOptions.of(Level.NEUTRAL);
      assertThat(translator.translate("una casa", alone).text()).isEqualTo("house");
      assertThat(translator.translate("una casa", alone.withContext("mi casa")).text())
          .isEqualTo("residence");
    }

    Files.write(documents, List.of("a\tmi casa\thouse", "una casa\thouse"));
    assertThatThrownBy(Trainer.of(config).output(scratch.resolve("bad"))::train)
        .hasMessageContaining("documents.tsv, line 2");
  }

  @Test
  void rewritesTeachALevelAndOnlyLicensedOnesAreLearnt() throws IOException {
    List<String> rows = new ArrayList<>(Collections.nCopies(30, "house\t=\t=\tresidence\t="));
    rows.add("house\tcasa");
    Path rewrites = Files.write(scratch.resolve("rewrites.tsv"), rows);
    TrainingResult result = trainer(2, "data.rewrites: rewrites.tsv", "rewriting").train();
    Path later = trainer(1, "start.from: rewriting", "later").train().model();

    assertThat(result.droppedPairs()).containsEntry("a rewrite that is not licensed", 1L);
    for (Path model : List.of(result.model(), later)) {
      Map<String, Manifest.Control> levels = ModelFolder.describe(model).manifest().levels();
      assertThat(levels.get("COMPLEX").rewriteTag()).isEqualTo("formal");
      assertThat(levels.get("SIMPLE").rewriteTag()).isEmpty();
    }
    assertThatThrownBy(
            ReadabilityTranslator.builder().model(later).rewriter("" + result.model())::build)
        .hasMessageContaining("cannot be the rewriter");

    Files.write(rewrites, List.of("house"));
    assertThatThrownBy(trainer(1, "data.rewrites: rewrites.tsv", "bad")::train)
        .hasMessageContaining("rewrites.tsv, line 1");
  }

  @Test
  void editsTeachProofreadingWhichALaterRunKeeps() throws IOException {
    List<String> rows = List.of("Sound\thouse\tresidence", "unsound\thouse\tcasa", "sound\ta\ta");
    Path edits = Files.write(scratch.resolve("edits.tsv"), rows);
    TrainingResult result = trainer(2, "data.edits: edits.tsv", "proofreading").train();
    Path later = trainer(1, "start.from: proofreading", "later").train().model();
    Path untaught = trainer(1, "", "untaught").train().model();

    assertThat(result.droppedPairs()).containsEntry("an edit that changes nothing", 1L);
    assertThat(Stream.of(result.model(), later, untaught))
        .map(it -> ModelFolder.describe(it).manifest().features())
        .map(it -> it.contains(Manifest.Feature.PROOFREADING))
        .containsExactly(true, true, false);

    Files.write(edits, List.of("sound\thouse\tresidence", "maybe\thouse\tresidence"));
    assertThatThrownBy(trainer(1, "data.edits: edits.tsv", "bad")::train)
        .hasMessageContaining("edits.tsv, line 2");
  }

  @Test
  void unfitSettingsAreRefusedWithTheirCause() throws IOException {
    assertThatThrownBy(trainer(1, "levels: {control: decoders}", "a")::train)
        .isInstanceOf(LlanoException.class)
        .hasMessageContaining("none or tags");
    assertThatThrownBy(trainer(1, "data: {max_lenght: 1}", "b")::train)
        .isInstanceOf(LlanoException.class)
        .hasMessageContaining("data.max_length");
    assertThatThrownBy(trainer(1, "data: {max_length: 1}", "c")::train)
        .isInstanceOf(LlanoException.class)
        .hasMessageContaining("longer than data.max_length=81");
    assertThatThrownBy(trainer(1, "data: {min_length_ratio: 0.6}", "d")::train)
        .isInstanceOf(LlanoException.class)
        .hasMessageContaining("below data.min_length_ratio=81");
  }

  private Trainer trainer(int steps, String more, String output) throws IOException {
    Path config =
        Files.writeString(scratch.resolve(output + ".yaml"), CONFIG.formatted(steps, more));
    return Trainer.of(config).corpus(corpus).output(scratch.resolve(output));
  }
}
