package dev.llano.examples;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class BoundariesTest {
  @Test
  void theExamplesUseNoInternals() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.llano..internal..")
        .check(new ClassFileImporter().importPath("target/classes"));
  }
}
