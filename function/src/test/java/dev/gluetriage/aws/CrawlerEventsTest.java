package dev.gluetriage.aws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.store.Keys;
import dev.gluetriage.support.Json;
import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CrawlerEventsTest {
  private static final Instant END = Instant.parse("2026-12-01T03:00:00Z");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Glue Crawler State Change | 'state':'Failed','errorMessage':'x','message':'Crawler Failed' | FAILED x
          Glue Crawler State Change | 'state':'Succeeded','tablesCreated':'0' | SUCCEEDED
          Glue Scheduled Crawler Invocation Failure | 'customerId':'1','errorMessage':'x' | ERROR x
          """)
  void gluesEventsAreRead(String type, String detail, String stateAndMessage) {
    String json =
        "{'source':'aws.glue','detail-type':'%s','account':'1','region':'eu-west-1','time':'2026-12-01T03:00:00Z','detail':{'crawlerName':'c',%s}}";
    GlueEvent event =
        LambdaEvents.glueEvent(Json.object(json.formatted(type, detail).replace('\'', '"')));
    assertThat((event.state() + " " + event.message()).strip()).isEqualTo(stateAndMessage);
    assertThat(event.crawler()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"FAILED", "SUCCEEDED", "ERROR"})
  void anEventIsTheSameAfterTheQueue(String state) {
    GlueEvent event = GlueEvent.ofCrawler("111122223333", "us-east-1", END, "raw", state, "");
    assertThat(LambdaEvents.glueEvent(LambdaEvents.json(event))).isEqualTo(event);
    assertThat(Keys.job(event))
        .isNotEqualTo(
            Keys.job(GlueEvent.withNoRun("111122223333", "us-east-1", END, "raw", state)));
  }
}
