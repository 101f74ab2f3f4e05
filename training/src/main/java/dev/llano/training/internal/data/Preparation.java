package dev.llano.training.internal.data;

import dev.llano.LlanoException;
import dev.llano.bpe.BpeCodes;
import dev.llano.bpe.BpeTokenizer;
import dev.llano.bpe.BpeTokenizerLearner;
import dev.llano.bpe.Moses;
import dev.llano.training.corpus.ParallelCorpus;
import dev.llano.training.corpus.SentencePair;
import dev.llano.training.internal.config.DataConfig;
import dev.llano.training.internal.config.LevelConfig.Control;
import dev.llano.training.internal.config.TrainingConfig;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The paper's preprocessing (section 5.2), in streaming passes: normalise, tokenize, clean and
 * score; learn truecasing and BPE; segment and clean again; then rank and select.
 */
public final class Preparation {
  /** The tokenizer's file, beside the prepared corpus and in the model. */
  public static final String TOKENIZER = "tokenizer.bpe";

  private static final int NOTE_EVERY = 500_000;

  private final TrainingConfig config;
  private final DataConfig data;
  private final ToDoubleFunction<String> difficulty;
  private final Consumer<String> notes;
  private final Moses sourceRules;
  private final BpeTokenizerLearner learner;
  private final Cleaner cleaner;

  private Preparation(
      TrainingConfig config,
      Moses sourceRules,
      ToDoubleFunction<String> difficulty,
      Consumer<String> notes) {
    this.config = config;
    this.difficulty = config.levels().control() == Control.NONE ? text -> 0 : difficulty;
    this.notes = notes;
    this.sourceRules = sourceRules;
    learner = new BpeTokenizerLearner(sourceRules);
    data = config.data();
    cleaner = new Cleaner(data);
  }

  /**
   * Writes a {@link PreparedCorpus} and its tokenizer into a folder.
   *
   * @param inherited a tokenizer to use instead of learning one
   */
  public static void run(
      TrainingConfig config,
      ToDoubleFunction<String> difficulty,
      @Nullable BpeTokenizer inherited,
      Path folder,
      Consumer<String> notes)
      throws IOException {
    Moses rules =
        inherited == null ? Moses.of(config.data().sourceLanguage()) : inherited.sourceRules();
    try {
      new Preparation(config, rules, difficulty, notes).write(folder, inherited);
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private void write(Path folder, @Nullable BpeTokenizer inherited) throws IOException {
    List<ParallelCorpus> corpora = data.corpus().open(data.sourceLanguage());
    List<ParallelCorpus> validationCorpora = data.validation().open(data.sourceLanguage());
    BpeCodes given = data.codes() == null ? null : BpeCodes.read(data.codes());
    Files.createDirectories(folder);
    try (CorpusWriter writer = new CorpusWriter(folder, config.levels(), config.seed());
        TokenSpool training = new TokenSpool(folder.resolve("training.tmp"));
        TokenSpool validation = new TokenSpool(folder.resolve("validation.tmp"))) {
      notes.accept("Tokenizing and scoring the corpus");
      for (ParallelCorpus corpus : validationCorpora) {
        cleaner.add(corpus.forEach(pair -> tokenize(pair, validation, false)));
      }
      for (ParallelCorpus corpus : corpora) {
        cleaner.add(corpus.forEach(pair -> tokenize(pair, training, inherited == null)));
      }
      if (training.size() == 0) {
        throw new LlanoException("Every pair of the corpus was dropped: " + cleaner.dropped());
      }
      notes.accept(inherited == null ? "Learning subwords and segmenting" : "Segmenting");
      BpeTokenizer tokenizer = inherited == null ? learnTokenizer(given) : inherited;
      tokenizer.write(folder.resolve(TOKENIZER));

      long size = training.size();
      long heldOut = validationCorpora.isEmpty() ? Math.min(data.heldOut(), (size + 9) / 10) : 0;
      training.forEach(
          (pair, number) ->
              encode(pair, tokenizer, Mix.shuffled(number, size, config.seed()) < heldOut, writer));
      validation.forEach((pair, number) -> encode(pair, tokenizer, true, writer));
      writer.finish(cleaner);
    }
  }

  private BpeTokenizer learnTokenizer(@Nullable BpeCodes given) {
    BpeCodes codes = given == null ? learner.learnCodes(data.merges()) : given;
    return learner.learn(codes, data.minCount());
  }

  private void tokenize(SentencePair pair, TokenSpool spool, boolean learn) {
    String english = Moses.ENGLISH.normalize(pair.target());
    List<String> source = sourceRules.tokenize(sourceRules.normalize(pair.source()));
    List<String> target = Moses.ENGLISH.tokenize(english);
    if (!cleaner.keeps(source.size(), target.size(), "words")) {
      return;
    }
    float score = (float) difficulty.applyAsDouble(english);
    if (Float.isNaN(score)) {
      cleaner.drop("no score", 1);
      return;
    }
    if (learn) {
      learner.add(source, target);
    }
    try {
      spool.add(new TokenSpool.Pair(source, target, score));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (spool.size() % NOTE_EVERY == 0) {
      notes.accept(spool.size() + " pairs read");
    }
  }

  private void encode(
      TokenSpool.Pair pair, BpeTokenizer tokenizer, boolean validation, CorpusWriter writer)
      throws IOException {
    int[] source = tokenizer.encodeSource(pair.source());
    int[] target = tokenizer.encodeTarget(pair.target());
    if (cleaner.keeps(source.length, target.length, "subwords")) {
      writer.add(source, target, pair.score(), pair.target().size(), validation);
    }
  }
}
