package dev.llano.inference.internal.importer;

import dev.llano.inference.internal.model.Ports;

/**
 * Writes how the keys and values of a source pass from an encoder to its decoder, at one precision.
 * {@link dev.llano.inference.internal.model.Ports} explains the letters.
 */
interface Memory {
  String KEYS = Ports.MEMORY + "keys_";
  String VALUES = Ports.MEMORY + "values_";

  /** In an encoder: hands over one layer's keys and values, each [R, heads·headWidth]. */
  void remember(int layer, String keys, String values);

  /** In a decoder: scores queries [R, heads·headWidth] against the keys, [S, heads, Q, T]. */
  String scores(int layer, String queries);

  /** In a decoder: mixes the values by weights [S, heads, Q, T], into [S, heads, Q, headWidth]. */
  String mix(int layer, String weights);
}
