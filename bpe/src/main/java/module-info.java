/** Text to token ids and back. */
module dev.llano.bpe {
  requires ai.djl.api;
  requires ai.djl.sentencepiece;
  requires com.fasterxml.jackson.databind;
  requires com.google.common;
  requires org.slf4j; // DJL's jars use it, but cannot ask for it.
  requires static org.jspecify;

  exports dev.llano.bpe;
}
