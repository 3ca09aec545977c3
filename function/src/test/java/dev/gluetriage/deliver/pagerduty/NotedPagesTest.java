package dev.gluetriage.deliver.pagerduty;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.Destinations;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.incident.Decision;
import dev.gluetriage.incident.Incident;
import dev.gluetriage.incident.Incidents;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.settings.Target;
import dev.gluetriage.store.JobStatuses;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Time;
import dev.gluetriage.support.TimeBudget;
import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotedPagesTest {
  private static final String JOB = "job#111122223333/us-east-1/orders";

  @ParameterizedTest
  @CsvSource({"199, 199", "260, 200"})
  void aSilencedJobNotesOnlySoManyPagesThatMayHaveGoneOut(int failures, int noted) {
    Destination pager =
        new PagerDutyDestination(
            name -> fail("a secret was read"), (uri, headers, json) -> fail("it paged"), null);
    Target target = Destinations.replayed(Settings.DEFAULTS.routing()).standard().pagers().get(0);
    Delivery delivery = Delivery.unrecorded(Time.REAL, TimeBudget.of(Duration.ofMinutes(10)));
    JobStatuses statuses = delivery.incidents().statuses();
    for (int run = 0; run < failures; run++) {
      ObjectNode json =
          Json.object(
              """
          {"state": "FAILED", "last": true, "kind": "unknown", "what": "", "headline": "",
           "fingerprint": "f", "reason": "0123456789abcdef", "tags": {}}""");
      json.put("jobKey", JOB)
          .put("runId", "jr_%064d".formatted(run))
          .put("started", run)
          .putPOJO("input", RunInput.UNKNOWN);
      RenderedAlert alert = Json.MAPPER.convertValue(json, RenderedAlert.class);
      Decision decision = statuses.failed(alert, Incidents.Audience.NO_ONE).orElseThrow();
      assertThat(pager.withheld(alert, decision, target, delivery))
          .isEqualTo(DeliveryStatus.SETTLED);
    }
    assertThat(statuses.of(JOB).incidents()).flatExtracting(Incident::notices).hasSize(noted);
    assertThat(Json.text(statuses.of(JOB))).hasSizeLessThan(100_000);
  }
}
