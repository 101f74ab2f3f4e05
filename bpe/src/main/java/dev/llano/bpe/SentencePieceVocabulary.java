package dev.llano.bpe;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.function.BiConsumer;

/**
 * The pieces of a SentencePiece model, read in Java because strings that come back across JNI can
 * be corrupt. The file is a protocol buffer: field 1 repeats, and in each, field 1 is the piece and
 * field 3 its kind. Fields 2 and 3, the trainer's and the normaliser's settings, come last.
 */
record SentencePieceVocabulary(ImmutableList<Piece> pieces) {
  static final int UNKNOWN = 2;
  static final int CONTROL = 3;
  static final int BYTE = 6;

  record Piece(String text, int kind) {}

  static SentencePieceVocabulary parse(byte[] model) throws IOException {
    ImmutableList.Builder<Piece> pieces = ImmutableList.builder();
    boolean[] whole = {false};
    try {
      forEachField(
          ByteBuffer.wrap(model),
          (number, value) -> {
            if (number == 1) {
              pieces.add(piece(value));
            }
            whole[0] |= number == 3;
          });
    } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException e) {
      throw new IOException("it is cut short or is not a SentencePiece model", e);
    }
    if (!whole[0]) {
      throw new IOException("it is cut short or is not a SentencePiece model");
    }
    return new SentencePieceVocabulary(pieces.build());
  }

  private static Piece piece(ByteBuffer message) {
    StringBuilder text = new StringBuilder();
    int[] kind = {1};
    forEachField(
        message,
        (number, value) -> {
          if (number == 1) {
            text.append(new String(value.array(), value.arrayOffset(), value.limit(), UTF_8));
          } else if (number == 3) {
            kind[0] = varint(value);
          }
        });
    return new Piece(text.toString(), kind[0]);
  }

  private static void forEachField(ByteBuffer in, BiConsumer<Integer, ByteBuffer> action) {
    while (in.hasRemaining()) {
      int key = varint(in);
      int length =
          switch (key & 7) {
            case 0 -> varintLength(in);
            case 1 -> Long.BYTES;
            case 2 -> varint(in);
            case 5 -> Integer.BYTES;
            default -> throw new IllegalArgumentException("wire type " + (key & 7));
          };
      action.accept(key >>> 3, in.slice(in.position(), length));
      in.position(in.position() + length);
    }
  }

  private static int varintLength(ByteBuffer in) {
    ByteBuffer ahead = in.slice();
    varint(ahead);
    return ahead.position();
  }

  private static int varint(ByteBuffer in) {
    int value = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = in.get();
      value |= (next & 0x7F) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }
}
