package dev.llano;

/** Where a model runs. */
public enum Device {
  /** CUDA if it works, or else the CPU; the log says which. */
  AUTO,
  /** The CPU. */
  CPU,
  /** An NVIDIA GPU. Opening a translator fails, with the cause, if CUDA does not work. */
  CUDA
}
