package dev.llano;

import dev.llano.inference.internal.importer.WeightType;

/** How a pretrained model's weights are stored and multiplied. */
public enum Precision {
  /** Eight-bit integers: the smaller and, on a CPU, the faster choice. */
  INT8,
  /** 16-bit floats wherever they cannot overflow: the choice for a GPU, and slow on a CPU. */
  FP16,
  /** The checkpoint's own 32-bit floats. */
  FP32;

  /** The default on a device that has been settled on. */
  static Precision usualOn(Device device) {
    return device == Device.CUDA ? FP16 : INT8;
  }

  WeightType weights() {
    return WeightType.valueOf(name());
  }
}
