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
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.gluetriage");
  private static final String[] EDGE = {
    "..gluetriage.aws..",
    "..gluetriage.collect..",
    "..gluetriage.deliver..",
    "..gluetriage.doctor..",
    "..gluetriage.lambda..",
    "..gluetriage.store..",
    "..gluetriage.sweep..",
    "..gluetriage.telemetry.."
  };

  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.gluetriage.(*)..").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void onlyTheEdgeKnowsAws() {
    noClasses()
        .that()
        .resideOutsideOfPackages(EDGE)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("software.amazon..", "com.amazonaws..")
        .check(CLASSES);
  }

  @Test
  void ofThePurePackagesOnlyTriageCallsTheEdge() {
    noClasses()
        .that()
        .resideOutsideOfPackages(EDGE)
        .and()
        .resideOutsideOfPackage("..gluetriage.triage..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(EDGE)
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
