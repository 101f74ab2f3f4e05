package dev.llano.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Recovers the accents that Java drops from its arguments in an ASCII locale, such as LANG=C. */
final class Arguments {
  private Arguments() {}

  static String[] recover(String[] args) {
    if (Arrays.stream(args).allMatch(arg -> arg.indexOf('\uFFFD') < 0)) {
      return args;
    }
    try {
      String line = new String(Files.readAllBytes(Path.of("/proc/self/cmdline")), UTF_8);
      String[] all = line.split("\0", -1); // The last argument is followed by a NUL too.
      int first = all.length - 1 - args.length;
      if (first < 1) {
        return args;
      }
      String[] raw = Arrays.copyOfRange(all, first, all.length - 1);
      return ascii(raw).equals(ascii(args)) ? raw : args;
    } catch (IOException notLinux) {
      return args;
    }
  }

  private static String ascii(String[] args) {
    return String.join("\0", args).replaceAll("\\P{ASCII}", "");
  }
}
