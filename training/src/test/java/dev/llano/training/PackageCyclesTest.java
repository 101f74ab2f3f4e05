package dev.llano.training;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackageCyclesTest {
  @ParameterizedTest
  @ValueSource(strings = {"readability", "bpe", "inference", "training"})
  void noPackagesOfAModuleDependOnEachOther(String module) {
    slices()
        .matching("dev.llano.(**)")
        .should()
        .beFreeOfCycles()
        .check(new ClassFileImporter().importPath("../" + module + "/target/classes"));
  }
}
