package dev.llano.bpe;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import ai.djl.sentencepiece.jni.LibUtils;
import ai.djl.sentencepiece.jni.SentencePieceLibrary;
import com.google.common.base.Suppliers;
import dev.llano.bpe.SentencePieceVocabulary.Piece;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/**
 * A SentencePiece model. The native library encodes; everything else is done in Java.
 *
 * <p>Of DJL only the two JNI classes may be loaded: its own wrappers contact the network.
 */
public final class SentencePiece implements Tokenizer {
  private static final Supplier<SentencePieceLibrary> LIBRARY =
      Suppliers.memoize(SentencePiece::loadLibrary);
  private static final String SLF4J_VERBOSITY = "slf4j.internal.verbosity";

  private final List<Piece> pieces;
  private final int unknownId;
  private long handle;

  private SentencePiece(List<Piece> pieces, long handle) {
    this.pieces = pieces;
    this.handle = handle;
    this.unknownId =
        pieces.stream().map(Piece::kind).toList().indexOf(SentencePieceVocabulary.UNKNOWN);
  }

  /** Loads a {@code .model} or {@code .spm} file. */
  public static SentencePiece load(Path file) throws IOException {
    byte[] model = Files.readAllBytes(file);
    SentencePieceLibrary library = LIBRARY.get();
    long handle = library.createSentencePieceProcessor();
    try {
      List<Piece> pieces = SentencePieceVocabulary.parse(model).pieces();
      library.loadModelFromBytes(handle, model);
      return new SentencePiece(pieces, handle);
    } catch (IOException | RuntimeException e) {
      library.deleteSentencePieceProcessor(handle);
      throw new IOException(file + " is damaged: " + e.getMessage(), e);
    }
  }

  /** Returns the ids of a text. A NUL, which would end it for the library, counts as a space. */
  @Override
  public synchronized int[] encode(String text) {
    checkState(handle != 0, "The tokenizer is closed");
    return LIBRARY.get().encode(handle, text.replace('\0', ' '));
  }

  /** Returns the text of some ids. Control and unknown pieces have none. */
  @Override
  public String decode(int[] ids) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (int id : ids) {
      String text = piece(id);
      switch (pieces.get(id).kind()) {
        case SentencePieceVocabulary.UNKNOWN, SentencePieceVocabulary.CONTROL -> {}
        case SentencePieceVocabulary.BYTE -> bytes.write(Integer.parseInt(text, 3, 5, 16));
        default -> bytes.writeBytes(text.replace('▁', ' ').getBytes(UTF_8));
      }
    }
    return bytes.toString(UTF_8).strip();
  }

  @Override
  public String piece(int id) {
    checkArgument(0 <= id && id < size(), "Id %s is outside 0 to %s", id, size() - 1);
    return pieces.get(id).text();
  }

  @Override
  public int size() {
    return pieces.size();
  }

  @Override
  public int unknownId() {
    return unknownId;
  }

  @Override
  public synchronized void close() {
    if (handle != 0) {
      LIBRARY.get().deleteSentencePieceProcessor(handle);
      handle = 0;
    }
  }

  /** DJL's loader starts SLF4J, which would complain on standard error of having no provider. */
  private static SentencePieceLibrary loadLibrary() {
    boolean quietened = System.getProperties().putIfAbsent(SLF4J_VERBOSITY, "ERROR") == null;
    try {
      LibUtils.loadLibrary();
      return SentencePieceLibrary.LIB;
    } finally {
      if (quietened) {
        System.clearProperty(SLF4J_VERBOSITY);
      }
    }
  }
}
