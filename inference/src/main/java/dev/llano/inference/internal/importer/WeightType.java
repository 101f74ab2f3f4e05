package dev.llano.inference.internal.importer;

import java.util.Locale;

/** How a model's large weights are stored and multiplied. */
public enum WeightType {
  INT8,
  FP16,
  FP32;

  /** Returns its name in a manifest. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
