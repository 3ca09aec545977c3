package dev.gluetriage.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import dev.gluetriage.Run;
import dev.gluetriage.activity.LogRecord;
import dev.gluetriage.activity.LogRecord.Level;
import dev.gluetriage.log.Owner;
import dev.gluetriage.support.Captures;
import dev.gluetriage.support.Template;
import dev.gluetriage.support.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
                      assertThat(rule.examples().wins())
                          .isNotEmpty()
                          .allSatisfy(
                              example ->
                                  assertThat(winner(rule, example))
                                      .as(example)
                                      .isEqualTo(rule.id()));
                      assertThat(rule.examples().nearMisses())
                          .isNotEmpty()
                          .allSatisfy(
                              miss ->
                                  assertThat(winner(rule, miss)).as(miss).isNotEqualTo(rule.id()));
                      assertThat(rule.texts().fixes()).isNotEmpty();
                    }));
  }

  @TestFactory
  Stream<DynamicTest> eachHarmlessEntryHidesItsExamplesAndNoneOfItsNearMisses() {
    return Yaml.resource("/rules/harmless.yaml").items().stream()
        .map(entry -> DynamicTest.dynamicTest(entry.get("id").text(), () -> tryOut(entry)));
  }

  private static void tryOut(Yaml harmless) {
    List<LinearPattern> patterns =
        harmless.allowing("id, match, examples, nearMisses").get("match").list(LinearPattern::read);
    assertThat(harmless.get("examples").list(Yaml::text))
        .isNotEmpty()
        .allMatch(text -> LinearPattern.anyIn(patterns, LinearPattern.Text.of(text)));
    assertThat(harmless.get("nearMisses").list(miss -> miss.text().split(": ", 2)))
        .isNotEmpty()
        .noneMatch(
            miss -> CATALOGUE.isHarmless(new LogRecord(0, Level.ERROR, miss[0], "", miss[1])));
  }

  /** A script may put any text into an exception, and a server into its reply. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "ValueError: %s",
        "ValueError: bad note: '%s'",
        "requests.exceptions.HTTPError: 500 Server Error: %s for url: https://api.example.com/v1"
      })
  void noExampleIsConfirmedWhenAnotherExceptionQuotesIt(String quoting) {
    assertSoftly(
        softly ->
            CATALOGUE
                .rules()
                .forEach(
                    rule ->
                        rule.examples()
                            .wins()
                            .forEach(
                                example -> {
                                  for (String text :
                                      List.of(
                                          quoting.formatted(example),
                                          Run.traceback(3, quoting.formatted(example)))) {
                                    Match match = CATALOGUE.match(rule.subject(text));
                                    softly
                                        .assertThat(match.confidence())
                                        .as(match.rule().id() + " on " + text)
                                        .isNotEqualTo(Confidence.CONFIRMED);
                                    softly
                                        .assertThat(
                                            quoting.contains("HTTP") && match.kind().isExhaustion())
                                        .as(text)
                                        .isFalse();
                                  }
                                })));
  }

  @Test
  void noTextShowsAnEmptyBlankOrAPieceOfAClause() {
    assertThat(
            CATALOGUE.rules().stream()
                .flatMap(CatalogueTest::templates)
                .map(template -> template.fill(Map.of())))
        .noneMatch(text -> text.matches("(?s).*(?:\\{[?a-z]|[ (]\\?|  | ,).*"));
  }

  @Test
  void whatConfirmsARuleIsAnOwnerOrAType() {
    List<String> owners = Stream.of(Owner.values()).map(Owner::id).toList();

    assertThat(CATALOGUE.rules().stream().flatMap(rule -> rule.criteria().confirmedBy().stream()))
        .allMatch(name -> owners.contains(name) || name.matches("\\w+(?:Error|Exception)"));
  }

  private static Stream<Template> templates(Rule rule) {
    return Stream.concat(
        Stream.of(rule.texts().summary()),
        rule.texts().fixes().stream()
            .flatMap(
                fix ->
                    fix instanceof FixTemplate.Written written
                        ? Stream.of(written.title(), written.detail())
                        : Stream.empty()));
  }

  private static Stream<List<LinearPattern>> patterns(Rule rule) {
    return Stream.concat(
        Stream.of(
            rule.criteria().match(),
            rule.criteria().unless(),
            rule.criteria().context(),
            rule.criteria().extract()),
        rule.criteria().facts().stream().map(FactCondition::message));
  }

  @Test
  void everyPatternCompiles() {
    Stream<List<LinearPattern>> ofRules =
        CATALOGUE.rules().stream().flatMap(CatalogueTest::patterns);

    assertThat(
            Stream.of(
                    ofRules,
                    CATALOGUE.details().patterns().values().stream(),
                    Stream.of(CATALOGUE.harmless()))
                .flatMap(lists -> lists)
                .flatMap(List::stream))
        .hasSizeGreaterThan(200)
        .allMatch(pattern -> pattern.compiled().groupCount() >= pattern.groupNames().size());
  }

  @Test
  void everyFileOfRulesHasItsPlaceInTheOrder() throws IOException {
    try (Stream<Path> files =
        Files.list(
            Path.of(
                System.getProperty("repository"), "spark-diagnosis/src/main/resources/rules"))) {
      assertThat(
              files
                  .map(file -> file.getFileName().toString().replace(".yaml", ""))
                  .filter(name -> !name.matches("crawlers|details|harmless|order|retired")))
          .as("order.yaml")
          .containsExactlyInAnyOrderElementsOf(BuiltInRules.FILES);
    }
  }

  /** Whatever code does with a rule, it does by a field that any rule can have. */
  @ParameterizedTest
  @ValueSource(strings = {"spark-diagnosis", "core", "function", "cli", "infra"})
  void noIdIsALiteralInTheSource(String module) throws IOException {
    List<String> ids =
        Stream.concat(CATALOGUE.rules().stream(), CrawlerRules.OWN.stream()).map(Rule::id).toList();
    Pattern literal = Pattern.compile("(?<=[\"|])(?:" + String.join("|", ids) + ")(?=[\"|])");
    Path source = Path.of(System.getProperty("repository"), module, "src/main/java");
    try (Stream<Path> files = Files.walk(source)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(Captures.all(literal, Files.readString(file))).as(file.toString()).isEmpty();
      }
    }
  }

  @Test
  void everyRoleHasItsRule() {
    assertThat(CATALOGUE.rules().stream().map(Rule::role)).contains(Role.values());
  }

  @Test
  void idsAreUnique() {
    assertThat(CATALOGUE.rules()).extracting(Rule::id).doesNotHaveDuplicates();
  }

  @Test
  void everyKindOfErrorHasARule() {
    assertThat(CATALOGUE.rules().stream().map(Rule::kind))
        .containsAll(
            EnumSet.complementOf(
                EnumSet.of(
                    Kind.UNKNOWN,
                    Kind.RUN_STUCK,
                    Kind.RUN_MISSING,
                    Kind.OUTPUT_LOST,
                    Kind.OUTPUT_EMPTY)));
  }

  /** Also compiles every pattern, which the function leaves until one is needed. */
  @Test
  void noCueKeepsAPatternFromATextThatItMatches() {
    List<LinearPattern.Text> texts =
        CATALOGUE.rules().stream()
            .flatMap(
                rule ->
                    Stream.concat(
                        rule.examples().wins().stream(), rule.examples().nearMisses().stream()))
            .map(LinearPattern.Text::of)
            .toList();
    Stream<List<LinearPattern>> lists =
        Stream.concat(
            CATALOGUE.details().patterns().values().stream(),
            CATALOGUE.rules().stream().flatMap(CatalogueTest::patterns));

    assertThat(lists.flatMap(List::stream))
        .allSatisfy(
            pattern ->
                assertThat(texts)
                    .allMatch(
                        text ->
                            (pattern.find(text) != null)
                                == pattern.compiled().matcher(text.original()).find(),
                        pattern.toString()));
  }

  private static String winner(Rule rule, String text) {
    Match match = CATALOGUE.match(rule.subject(text));
    return match == null ? "no rule" : match.rule().id();
  }
}
