package dev.llano.inference.internal.importer;

import static dev.llano.inference.internal.graph.ElementType.FLOAT;

import dev.llano.inference.internal.graph.Graph;

/** A source's keys and values as they were computed. */
record FloatMemory(Graph graph, Attention attention) implements Memory {

  @Override
  public void remember(int layer, String keys, String values) {
    graph.output(KEYS + layer, attention.split(keys), shape());
    graph.output(VALUES + layer, attention.split(values), shape());
  }

  @Override
  public String scores(int layer, String queries) {
    return attention.scores(queries, graph.input(KEYS + layer, FLOAT, shape()));
  }

  @Override
  public String mix(int layer, String weights) {
    return graph.op("MatMul", weights, graph.input(VALUES + layer, FLOAT, shape()));
  }

  private Object[] shape() {
    return new Object[] {"S", attention.heads(), "T", attention.headWidth()};
  }
}
