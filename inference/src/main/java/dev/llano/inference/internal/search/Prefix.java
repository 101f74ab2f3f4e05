package dev.llano.inference.internal.search;

import org.jspecify.annotations.Nullable;

/** The start of an output: a node in a tree whose root is the start token. Equal only to itself. */
public final class Prefix {
  private final @Nullable Prefix parent;
  private final int token;
  private final int position;

  private Prefix(@Nullable Prefix parent, int token, int position) {
    this.parent = parent;
    this.token = token;
    this.position = position;
  }

  /** Returns a new root. */
  public static Prefix start(int token) {
    return new Prefix(null, token, 0);
  }

  /** Returns a new child. */
  public Prefix then(int next) {
    return new Prefix(this, next, position + 1);
  }

  /** The prefix without its last token, or null for a root. */
  public @Nullable Prefix parent() {
    return parent;
  }

  /** The last token. */
  public int token() {
    return token;
  }

  /** The last token's position; the start token's is 0. */
  public int position() {
    return position;
  }

  /** Returns whether both have at least {@code count} tokens, and the same last ones. */
  boolean endsLike(Prefix other, int count) {
    return count == 0
        || (token == other.token
            && parent != null
            && other.parent != null
            && parent.endsLike(other.parent, count - 1));
  }

  /** Returns whether this is another prefix, or grew from it. */
  boolean startsWith(Prefix other) {
    return equals(other)
        || (position > other.position && parent != null && parent.startsWith(other));
  }

  /** Returns the tokens after the start token. */
  public int[] ids() {
    int[] ids = new int[position];
    for (Prefix p = this; p != null && p.position > 0; p = p.parent) {
      ids[p.position - 1] = p.token;
    }
    return ids;
  }
}
