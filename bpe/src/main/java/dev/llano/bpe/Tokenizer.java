package dev.llano.bpe;

/** Turns text into a model's token ids and back. Implementations are thread-safe. */
public interface Tokenizer extends AutoCloseable {
  /** Returns the ids of a text, with no start or end token. */
  int[] encode(String text);

  /** Returns the text that ids stand for. */
  String decode(int[] ids);

  /** Returns the vocabulary's entry for an id, word-boundary mark included. */
  String piece(int id);

  /** Returns the number of ids. */
  int size();

  /** Returns the id given to text that the vocabulary lacks. */
  int unknownId();

  /** Returns the tokenizer for the target language, which shares this one's ids and lifetime. */
  default Tokenizer target() {
    return this;
  }

  /** Frees native memory, if any is held. */
  @Override
  default void close() {}
}
