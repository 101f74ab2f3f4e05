package dev.llano.inference.internal.graph;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An ONNX {@code Loop} being written. The shape of what it carries may change as it goes. */
public final class Loop {
  private final Graph outer;
  private final Graph body;
  private final String iteration;
  private final List<Variable> variables = new ArrayList<>();

  /** A value that each iteration hands to the next. */
  public static final class Variable {
    private final ElementType type;
    private final String first;
    private final String value;
    private @Nullable String next;
    private @Nullable String last;

    private Variable(ElementType type, String first, String value) {
      this.type = type;
      this.first = first;
      this.value = value;
    }

    /** In the body: what it is when an iteration starts. */
    public String value() {
      return value;
    }

    /** In the body: sets what it is when the iteration ends. */
    public void next(String value) {
      next = value;
    }

    /** In the outer graph: what it is after the loop. */
    public String last() {
      return requireNonNull(last, "The loop has not been closed");
    }
  }

  /** Starts a loop. A graph can hold only one. */
  public Loop(Graph outer) {
    this.outer = outer;
    this.body = outer.body();
    this.iteration = body.input("iteration", ElementType.INT64);
    body.input("going", ElementType.BOOL);
  }

  /** The graph that each iteration runs. It can use the outer graph's values. */
  public Graph body() {
    return body;
  }

  /** In the body: a scalar that counts from 0. */
  public String iteration() {
    return iteration;
  }

  /** Declares a variable, which starts as a value of the outer graph. */
  public Variable carry(ElementType type, String first) {
    String value = body.input("carried_" + variables.size(), type, Graph.ANY_RANK);
    Variable variable = new Variable(type, first, value);
    variables.add(variable);
    return variable;
  }

  /**
   * Adds the loop to the outer graph.
   *
   * @param most the most iterations, a scalar of the outer graph
   * @param going whether to go on, a scalar of the body
   */
  public void close(String most, String going) {
    body.output("goes_on", ElementType.BOOL, going);
    List<String> inputs =
        new ArrayList<>(List.of(most, outer.constant(ElementType.BOOL, new byte[] {1})));
    for (Variable variable : variables) {
      checkState(variable.next != null, "%s is never set", variable.value);
      body.output("next_" + variable.value, variable.type, variable.next, Graph.ANY_RANK);
      inputs.add(variable.first);
    }
    List<String> last =
        outer.ops("Loop", Map.of("body", body), variables.size(), inputs.toArray(String[]::new));
    for (int i = 0; i < variables.size(); i++) {
      variables.get(i).last = last.get(i);
    }
  }
}
