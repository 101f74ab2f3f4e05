import dev.llano.Level;
import dev.llano.ReadabilityTranslator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** For memory.py: opens, uses and closes translators, and prints each round's resident kB. */
final class OpenAndClose {
  private OpenAndClose() {}

  public static void main(String[] args) throws IOException {
    for (int round = 0; round < Integer.parseInt(args[0]); round++) {
      try (ReadabilityTranslator translator = ReadabilityTranslator.builder().threads(1).build()) {
        translator.translate("Hay que adquirir más alimentos.", Level.SIMPLE);
        Files.readAllLines(Path.of("/proc/self/status")).stream()
            .filter(line -> line.startsWith("VmRSS"))
            .forEach(line -> System.out.println(line.replaceAll("\\D", "")));
      }
    }
  }
}
