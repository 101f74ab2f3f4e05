package dev.llano.inference.internal.model;

/**
 * The names of the graphs' inputs and outputs. In the shapes, S counts sentences, T source tokens,
 * Q the prefixes of one sentence that a step extends, R the prefixes of all sentences, C cache
 * slots, and V the vocabulary.
 */
public final class Ports {
  /** Encoder input: int64 [S, T]. */
  public static final String SOURCE_IDS = "source_ids";

  /** Encoder and decoder input: float [S, T], 1 for a token and 0 for padding. */
  public static final String SOURCE_MASK = "source_mask";

  /** Optional encoder input: int64 [S, T], 0 for the source's own tokens, or a kind of hint. */
  public static final String HINT_MARKS = "hint_marks";

  /** Starts the name of each encoder output [S, ...] that is a decoder input. */
  public static final String MEMORY = "memory_";

  /** Decoder input: int64 [S, Q], the last token of each prefix. */
  public static final String TOKENS = "tokens";

  /** Decoder output: float [R, V] from a transformer, [S, Q, V] from a recurrent network. */
  public static final String LOG_PROBABILITIES = "log_probabilities";

  /** Decoder output: float [S, Q, T]. */
  public static final String ATTENTION = "attention";

  /** Transformer input: int64 [S, Q], each token's position. */
  public static final String POSITIONS = "positions";

  /** Transformer input: int64 [S, C], the position of the token in each slot. */
  public static final String SLOT_POSITIONS = "slot_positions";

  /**
   * Transformer input: float [S, Q, C], 1 for the slots that hold a prefix's own tokens. A place
   * that sees no slot holds no prefix.
   */
  public static final String VISIBLE = "visible";

  /** Transformer input: int64 [R, heads, 3], the sentence, head and slot to write to. */
  public static final String WRITES = "writes";

  /** Starts the name of each transformer input float [S, heads, C, head width]. */
  public static final String CACHE = "cache_";

  /** Recurrent encoder output: float [S, D], the state that every decoder starts from. */
  public static final String FIRST_STATE = MEMORY + "state";

  /** Recurrent input: float [S, Q, D], the state before each prefix's last token. */
  public static final String STATE = "state";

  /** Put before a cache's or the state's name, names the output that is it after the step. */
  public static final String NEXT = "next_";

  /** The optional file that holds a whole beam search of K hypotheses, and of up to L steps. */
  public static final String SEARCH_GRAPH = "search.onnx";

  /** Search input: int64 [S, 1], the most tokens in each output. */
  public static final String LENGTH_CAPS = "length_caps";

  /** Search input: K, an int64 scalar. */
  public static final String BEAM_WIDTH = "beam_width";

  /** Search input: a float scalar. A score is divided by the length to this power. */
  public static final String LENGTH_PENALTY = "length_penalty";

  /** Search input: float [V], minus infinity for an id that is never written and 0 for the rest. */
  public static final String BANNED = "banned";

  /** Search input: a finite float scalar, below any real score, which stands for the impossible. */
  public static final String SCORE_FLOOR = "score_floor";

  /** Search output: float [S, K], best first; {@link #SCORE_FLOOR} where there is no output. */
  public static final String BEST_SCORES = "best_scores";

  /** Search output: int64 [S, K, L], each output with its end token, and then -1. */
  public static final String BEST_IDS = "best_ids";

  private Ports() {}
}
