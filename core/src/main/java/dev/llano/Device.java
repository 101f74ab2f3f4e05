package dev.llano;

/** Where a model runs. */
public enum Device {
  /** CUDA if it works and the model is not {@link Precision#INT8}, or else the CPU. */
  AUTO,
  /** The CPU. */
  CPU,
  /** An NVIDIA GPU. Opening a translator fails, with the cause, if CUDA does not work. */
  CUDA
}
