package dev.llano.inference.internal.importer;

import dev.llano.inference.internal.graph.Graph;
import dev.llano.inference.internal.model.Manifest;

/** One architecture that can be imported, set up for one checkpoint. */
interface Family {
  /** The tokenizer, whose files are copied from the checkpoint under their own names. */
  Manifest.TokenizerFiles tokenizer();

  Manifest.Tokens tokens();

  /** The text that asks this model for a translation; may be empty. */
  String prompt();

  void writeEncoder(Graph graph, Matrices matrices);

  void writeDecoder(Graph graph, Matrices matrices);
}
