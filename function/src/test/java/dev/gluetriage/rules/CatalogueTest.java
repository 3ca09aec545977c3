package dev.gluetriage.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.evidence.LogRecord;
import dev.gluetriage.evidence.LogRecord.Level;
import dev.gluetriage.evidence.Place;
import dev.gluetriage.log.Trace;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs the examples and near misses that each entry of the catalogue carries. */
class CatalogueTest {
  private static final Catalogue CATALOGUE = Catalogue.builtIn();

  @TestFactory
  Stream<DynamicTest> eachRuleWinsItsExamplesAndNoneOfItsNearMisses() {
    return CATALOGUE.rules().stream()
        .map(
            rule ->
                DynamicTest.dynamicTest(
                    rule.id(),
                    () -> {
                      assertThat(rule.examples())
                          .isNotEmpty()
                          .allSatisfy(
                              example ->
                                  assertThat(winner(rule, example))
                                      .as(example)
                                      .isEqualTo(rule.id()));
                      assertThat(rule.nearMisses())
                          .isNotEmpty()
                          .allSatisfy(
                              miss ->
                                  assertThat(winner(rule, miss)).as(miss).isNotEqualTo(rule.id()));
                      assertThat(rule.fixes()).isNotEmpty();
                    }));
  }

  @TestFactory
  Stream<DynamicTest> eachHarmlessEntryHidesItsExamplesAndNoneOfItsNearMisses() {
    return CATALOGUE.harmless().stream()
        .map(
            entry ->
                DynamicTest.dynamicTest(
                    entry.id(),
                    () -> {
                      assertThat(entry.examples()).isNotEmpty().allMatch(entry::matches);
                      assertThat(entry.nearMisses())
                          .isNotEmpty()
                          .noneMatch(
                              miss ->
                                  CATALOGUE.isHarmless(
                                      new LogRecord(
                                          0,
                                          Level.ERROR,
                                          miss.split(": ", 2)[0],
                                          "",
                                          miss.split(": ", 2)[1])));
                    }));
  }

  @Test
  void idsAreUnique() {
    assertThat(CATALOGUE.rules()).extracting(Rule::id).doesNotHaveDuplicates();
  }

  private static String winner(Rule rule, String text) {
    Match match =
        CATALOGUE.match(
            new Subject(
                Trace.parse(text),
                rule.where().isEmpty() ? Place.UNKNOWN : rule.where().get(0),
                text));
    return match == null ? "no rule" : match.rule().id();
  }
}
