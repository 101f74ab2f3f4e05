/** Readability formulas for English text. */
module dev.llano.readability {
  requires static org.jspecify;

  exports dev.llano.readability;
}
