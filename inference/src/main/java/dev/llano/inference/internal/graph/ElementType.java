package dev.llano.inference.internal.graph;

/** A tensor's element type. */
public enum ElementType {
  FLOAT(1),
  UINT8(2),
  INT8(3),
  INT64(7),
  BOOL(9),
  FLOAT16(10);

  private final int code;

  ElementType(int code) {
    this.code = code;
  }

  /** The type's number in {@code onnx.proto}. */
  public int code() {
    return code;
  }
}
