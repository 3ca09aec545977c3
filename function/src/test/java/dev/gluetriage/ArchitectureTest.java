package dev.gluetriage;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.gluetriage.activity.LogRecord;
import dev.gluetriage.deliver.Destinations;
import dev.gluetriage.evidence.Evidence;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the modules cannot enforce. Maven keeps their order, and the AWS SDK out of core. */
class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.gluetriage");

  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.gluetriage.(*)..").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void everyPackageSaysWhatBelongsInItAndHoldsOnlyJava() throws IOException {
    for (String module : List.of("spark-diagnosis", "core", "function", "cli", "infra")) {
      try (Stream<Path> files =
          Files.walk(Path.of(System.getProperty("repository"), module, "src/main/java"))) {
        assertThat(files.filter(Files::isRegularFile))
            .isNotEmpty()
            .allMatch(file -> file.toString().endsWith(".java"))
            .allSatisfy(file -> assertThat(file.resolveSibling("package-info.java")).exists());
      }
    }
  }

  @Test
  void collectingDoesNotDependOnDiagnosing() {
    noClasses()
        .that()
        .resideInAPackage("..gluetriage.collect..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..diagnose..", "..rooterror..", "..advice..", "..triage..")
        .check(CLASSES);
  }

  @Test
  void onlyTheListOfDestinationsDependsOnOne() {
    JavaPackage deliver = CLASSES.getPackage("dev.gluetriage.deliver");
    assertThat(deliver.getSubpackages()).isNotEmpty();
    for (JavaPackage destination : deliver.getSubpackages()) {
      noClasses()
          .that()
          .resideOutsideOfPackage(destination.getName() + "..")
          .and()
          .doNotBelongToAnyOf(Destinations.class)
          .should()
          .dependOnClassesThat()
          .resideInAPackage(destination.getName() + "..")
          .check(CLASSES);
    }
  }

  @Test
  void onlySlacksPackageKnowsItsLibrary() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..deliver.slack..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("com.slack..")
        .check(CLASSES);
  }

  @Test
  void nothingIsRenderedFromUnredactedEvidence() {
    noClasses()
        .that()
        .resideInAnyPackage("..render..", "..deliver..")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Evidence.class, LogRecord.class)
        .check(CLASSES);
  }
}
