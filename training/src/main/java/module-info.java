/** Corpus preparation, word alignment, training and evaluation. */
module dev.llano.training {
  requires transitive dev.llano;
  requires com.fasterxml.jackson.databind;
  requires com.fasterxml.jackson.dataformat.yaml;
  requires com.google.common;
  requires dev.llano.bpe;
  requires dev.llano.inference;
  requires org.apache.commons.statistics.inference;
  requires org.bytedeco.pytorch;
  requires org.jsoup;
  requires static com.google.errorprone.annotations;
  requires static org.jspecify;

  exports dev.llano.training;
  exports dev.llano.training.corpus;
  exports dev.llano.training.evaluation;
  exports dev.llano.training.lexicon;

  opens dev.llano.training.evaluation to
      com.fasterxml.jackson.databind;
  opens dev.llano.training.internal.config to
      com.fasterxml.jackson.databind;
  opens dev.llano.training.internal.data to
      com.fasterxml.jackson.databind;
  opens dev.llano.training.internal.loop to
      com.fasterxml.jackson.databind;
}
