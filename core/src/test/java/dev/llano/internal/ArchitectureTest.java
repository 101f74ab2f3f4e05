package dev.llano.internal;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.google.common.base.Splitter;
import com.google.common.collect.Sets;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.llano.internal.text.WordLists;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Holds core's packages to the table in docs/architecture.md. */
class ArchitectureTest {
  private static final String ROOT = "dev.llano.internal.";

  /** What each package may use, beside {@code text}. */
  private static final Map<String, String> MAY_USE =
      Splitter.on('\n')
          .omitEmptyStrings()
          .withKeyValueSeparator(':')
          .split(
              """
              pipeline: document sentence check level assist engine spanish language inference
              document: sentence
              sentence: english
              check: lexicon english
              level: engine check english lexicon inference bpe
              assist: engine spanish english lexicon inference bpe
              engine: inference bpe
              spanish: english lexicon
              english: lexicon
              language:
              lexicon:
              store: inference
              io: spanish
              text:
              """);

  private static final Set<String> PACKAGES = MAY_USE.keySet();
  private static final JavaClasses CORE =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.llano.internal");

  @Test
  void everyPackageIsInTheTable() {
    classes().should().resideInAnyPackage(names(PACKAGES)).check(CORE);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching(ROOT + "(*)..").should().beFreeOfCycles().check(CORE);
  }

  @ParameterizedTest
  @FieldSource("PACKAGES")
  void aPackageUsesOnlyWhatTheTableAllows(String name) {
    Set<String> all = Sets.union(PACKAGES, Set.of("inference", "bpe"));
    Set<String> allowed = WordLists.set(name + " text " + MAY_USE.get(name));
    noClasses()
        .that()
        .resideInAPackage(ROOT + name + "..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(names(Sets.difference(all, allowed)))
        .check(CORE);
  }

  private static String[] names(Set<String> packages) {
    return packages.stream()
        .map(name -> (PACKAGES.contains(name) ? ROOT : "dev.llano.") + name + "..")
        .toArray(String[]::new);
  }
}
