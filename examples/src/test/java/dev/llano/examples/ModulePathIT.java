package dev.llano.examples;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.jar.JarFile;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds and runs {@code modular/} against the built jars and their runtime dependencies. */
class ModulePathIT {
  private static final String MAIN =
      "dev.llano.examples.modular/dev.llano.examples.modular.StoreAsJson";

  @TempDir static Path application;
  private static List<Path> jars;

  @BeforeAll
  static void compile() throws IOException {
    String listed = Files.readString(Path.of("target/runtime-jars.txt"));
    jars = Stream.of(listed.split(File.pathSeparator, -1)).map(Path::of).toList();
    assertThat(javac(Path.of("modular"), application)).isEmpty();
  }

  /** Returns what the compiler said. */
  private static String javac(Path sources, Path classes) throws IOException {
    StringWriter said = new StringWriter();
    try (Stream<Path> files = Files.walk(sources)) {
      String[] arguments =
          Stream.concat(
                  Stream.of(
                      "-encoding", "UTF-8", "-p", path(jar -> true), "-d", classes.toString()),
                  files.map(Path::toString).filter(name -> name.endsWith(".java")))
              .toArray(String[]::new);
      PrintWriter out = new PrintWriter(said);
      ToolProvider.findFirst("javac").orElseThrow().run(out, out, arguments);
    }
    return said.toString();
  }

  private static String path(Predicate<Path> wanted) {
    return jars.stream().filter(wanted).map(Path::toString).collect(joining(File.pathSeparator));
  }

  private static boolean namesItsModule(Path jar) {
    try (JarFile file = new JarFile(jar.toFile())) {
      return !ModuleFinder.of(jar).findAll().iterator().next().descriptor().isAutomatic()
          || file.getManifest().getMainAttributes().getValue("Automatic-Module-Name") != null;
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  private static void checkRun(Predicate<Path> onModulePath) throws Exception {
    String modules = application + File.pathSeparator + path(onModulePath);
    List<String> lines =
        Program.output(
            new ProcessBuilder(
                Program.JAVA,
                "-XX:TieredStopAtLevel=1",
                "-p",
                modules,
                "-cp",
                path(onModulePath.negate()),
                "-m",
                MAIN));
    assertThat(lines.get(0)).contains("patient", "high blood pressure");
    assertThat(lines).contains("OTHER_LANGUAGE").endsWith("Read back unchanged: true");
  }

  @Test
  void runsWithEveryJarOnTheModulePath() throws Exception {
    checkRun(jar -> true);
  }

  /** As Gradle lays them out. */
  @Test
  void runsWithTheJarsThatNameNoModuleOnTheClassPath() throws Exception {
    assertThat(jars).anyMatch(jar -> !namesItsModule(jar));
    checkRun(ModulePathIT::namesItsModule);
  }

  @Test
  void anApplicationCannotReachTheInternals(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("module-info.java"), "module app { requires dev.llano; }");
    Files.writeString(
        folder.resolve("App.java"),
        "package app; class App { dev.llano.internal.store.ModelStore store; }");
    assertThat(javac(folder, folder)).contains("dev.llano.internal.store is not visible");
  }
}
