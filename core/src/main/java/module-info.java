/** Translates to English offline, at a chosen reading level. Start at {@link dev.llano}. */
@SuppressWarnings("module") // dev.llano.training is built after this one.
module dev.llano {
  requires transitive com.fasterxml.jackson.annotation;
  requires transitive dev.llano.readability;
  requires com.google.common;
  requires dev.failsafe.core;
  requires dev.llano.bpe;
  requires dev.llano.inference;
  requires org.apache.commons.csv;
  requires org.carrot2.morfologik.stemming;
  requires org.commonmark;
  requires org.jsoup;
  requires static org.jspecify;
  // Its jar names no module, so a build tool may leave it on the class path. Either place works.
  requires static language.detector;

  exports dev.llano;
  exports dev.llano.io;

  // Lets any version of Jackson write and read a Translation.
  opens dev.llano;

  // Training reads a sentence just as translation does.
  exports dev.llano.internal.assist to
      dev.llano.training;
  exports dev.llano.internal.engine to
      dev.llano.training;
  exports dev.llano.internal.english to
      dev.llano.training;
  exports dev.llano.internal.io to
      dev.llano.training;
  exports dev.llano.internal.level to
      dev.llano.training;
  exports dev.llano.internal.lexicon to
      dev.llano.training;
  exports dev.llano.internal.sentence to
      dev.llano.training;
  exports dev.llano.internal.spanish to
      dev.llano.training;
  exports dev.llano.internal.store to
      dev.llano.training;
  exports dev.llano.internal.text to
      dev.llano.training;
}
