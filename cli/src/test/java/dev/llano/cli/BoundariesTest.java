package dev.llano.cli;

import static com.tngtech.archunit.core.domain.JavaModifier.PROTECTED;
import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.llano.Translator;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The command depends on every published module, so all their classes are in sight here. */
class BoundariesTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("-tests.jar"))
          .withImportOption(location -> !location.contains("/internal/")) // Their names suffice.
          .importPackages("dev.llano");

  @Test
  void theCommandUsesNoInternals() {
    noClasses()
        .that()
        .resideInAPackage("dev.llano.cli..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.llano..internal..")
        .check(CLASSES);
  }

  @Test
  void noPublicSignatureShowsAnInternalType() {
    List<JavaClass> api =
        CLASSES.stream().filter(type -> isVisible(type) && !isInternal(type)).toList();
    assertThat(api).contains(CLASSES.get(Translator.class));
    List<String> leaks = new ArrayList<>();
    for (JavaClass type : api) {
      Stream.of(
              type.getSuperclass().stream(),
              type.getInterfaces().stream(),
              type.getTypeParameters().stream())
          .<JavaType>flatMap(parents -> parents)
          .flatMap(parent -> parent.getAllInvolvedRawTypes().stream())
          .filter(BoundariesTest::isInternal)
          .forEach(parent -> leaks.add(type.getName() + " shows " + parent.getName()));
      for (JavaMember member : type.getMembers()) {
        member.getAllInvolvedRawTypes().stream()
            .filter(shown -> isOpen(member) && isInternal(shown))
            .forEach(shown -> leaks.add(member.getFullName() + " shows " + shown.getName()));
      }
      type.getCodeUnits().stream()
          .filter(
              unit ->
                  isOpen(unit)
                      && unit.getExceptionTypes().stream().anyMatch(BoundariesTest::isInternal))
          .forEach(unit -> leaks.add(unit.getFullName() + " throws an internal type"));
    }
    assertThat(leaks).isEmpty();
  }

  private static boolean isVisible(JavaClass type) {
    return isOpen(type) && type.getEnclosingClass().map(BoundariesTest::isVisible).orElse(true);
  }

  private static boolean isOpen(HasModifiers element) {
    return element.getModifiers().contains(PUBLIC) || element.getModifiers().contains(PROTECTED);
  }

  private static boolean isInternal(JavaClass type) {
    return JavaClass.Predicates.resideInAPackage("dev.llano..internal..").test(type);
  }
}
