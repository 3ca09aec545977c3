package dev.gluetriage.diagnose;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.evidence.Crawl;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.JsonReport;
import dev.gluetriage.render.Wording;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.rules.CrawlerRules;
import dev.gluetriage.rules.Rule;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.triage.Triage;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CrawlerTest {
  private static final Instant END = Instant.parse("2026-12-01T03:00:00Z");

  private static Alert crawl(String state, String message, String... log) {
    GlueEvent event = GlueEvent.ofCrawler("111122223333", "us-east-1", END, "raw", state, message);
    Crawl crawl =
        new Crawl(
            MissingNode.getInstance(),
            "crawling",
            Stream.of(log).map(line -> new Crawl.Line(1, line)).toList());
    return new Triage(null, () -> Settings.DEFAULTS)
        .assess(new Evidence(event, RunDetails.UNKNOWN, List.of(), List.of()).with(crawl));
  }

  @Test
  void eachCrawlerRuleTakesItsExamplesAndNoNearMiss() {
    for (Rule rule : CrawlerRules.OWN) {
      assertThat(rule.examples().wins())
          .isNotEmpty()
          .allMatch(text -> crawl("FAILED", text).finding().matches().get(0).rule().equals(rule));
      assertThat(rule.examples().nearMisses())
          .isNotEmpty()
          .allMatch(
              text ->
                  crawl("FAILED", text).finding().matches().stream()
                      .noneMatch(match -> match.rule().equals(rule)));
    }
  }

  @Test
  void noAdviceSpeaksOfWhatACrawlerLacks() {
    for (Rule rule : Catalogue.builtIn().rules()) {
      for (String example : rule.examples().wins()) {
        Alert alert = crawl("FAILED", example);
        String said = Wording.what(alert) + alert.finding().summary() + alert.fixList();
        assertThat(said)
            .as(rule.id())
            .doesNotContainPattern(
                "\\bjob's\\b|\\b[Tt]he job\\b|script|Spark|executor|start-job-run|(?<!get-connection) --[a-z]");
      }
    }
  }

  @Test
  void aNameWithJobInItIsNotReworded() {
    Alert alert =
        crawl(
            "FAILED",
            "User: arn:aws:sts::111122223333:assumed-role/job-role/a is not authorized to perform: s3:GetObject on resource: arn:aws:s3:::lake/job/a.csv");
    assertThat(alert.finding().summary() + alert.fixList())
        .contains("lake/job/")
        .doesNotContain("lake/crawler", "crawler-role");
  }

  @Test
  void theLogExplainsAnInternalError() {
    Alert alert =
        crawl(
            "FAILED",
            "Internal Service Exception",
            "[a1] WARN : OutOfMemoryError: Please submit a ticket",
            "[a1] ERROR : Internal Service Exception");
    assertThat(Wording.headline(alert, 200))
        .isEqualTo("crawler raw: probably, the crawler ran out of memory");
    assertThat(crawl("FAILED", "Internal Service Exception").kind()).isEqualTo("service.internal");
  }

  @Test
  void aMessageThatNamesTheReasonBeatsAnEarlierWarning() {
    assertThat(
            crawl(
                    "FAILED",
                    "Insufficient Lake Formation permission(s) on raw (Service: AWSGlue; Status Code: 400; Error Code: AccessDeniedException)",
                    "[a1] WARN : Rate exceeded")
                .kind())
        .isEqualTo("access.lake-formation");
  }

  @Test
  void aSuccessThatWasDeniedAFileIsAWarning() {
    String denied =
        "[a1] ERROR : Service Principal: glue.amazonaws.com is not authorized to perform: s3:GetObject on resource: arn:aws:s3:::lake/new/a.csv";
    assertThat(crawl("SUCCEEDED", "", denied).risks())
        .singleElement()
        .matches(risk -> risk.text().contains("denied s3:GetObject"));
    assertThat(crawl("SUCCEEDED", "", "[a1] WARN : Rate exceeded").shouldSend()).isFalse();
    assertThat(crawl("STARTED", "").shouldSend()).isFalse();
  }

  @Test
  void aPasswordInTheMessageIsHidden() {
    Alert alert =
        crawl(
            "FAILED",
            "Cannot connect to jdbc:postgresql://db:5432/a?user=u&password=example-Tr0ub4dor");
    assertThat(JsonReport.of(alert).toString()).doesNotContain("Tr0ub4dor");
  }
}
