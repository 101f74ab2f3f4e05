package dev.llano.inference.internal.importer;

/** Writes a graph's large weights, and the operators that use them, at one precision. */
interface Matrices {
  /**
   * Multiplies by a weight matrix: [rows, in] to [rows, out]. Each row's result depends on that row
   * alone. All the products of one graph have the same number of rows.
   *
   * @param name the checkpoint's tensor, of shape [out, in]
   * @param spiky whether a few of the input's features tend to dwarf the rest
   */
  String multiply(String input, String name, int in, int out, boolean spiky);

  /** Looks ids up in a table of shape [count, width]: [...] to [..., width]. */
  String embed(String ids, String name, int count, int width);

  /** Returns how a source's keys and values are kept. */
  Memory memory(Attention attention);
}
