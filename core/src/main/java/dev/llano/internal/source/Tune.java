package dev.llano.internal.source;

/** TEMPORARY. */
public final class Tune {
  private Tune() {}

  public static double of(String key, double value) {
    return Double.parseDouble(System.getProperty(key, "" + value));
  }
}
