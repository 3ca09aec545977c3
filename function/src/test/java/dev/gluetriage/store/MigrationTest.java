package dev.gluetriage.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.chat.Flood;
import dev.gluetriage.chat.SlackThreads;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.fleet.Item;
import dev.gluetriage.incident.Incident;
import dev.gluetriage.incident.JobRuns;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Hash;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Time;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Each record is as an earlier release wrote it. */
class MigrationTest {
  private static final String JOB = "job#111122223333/us-east-1/orders";
  private static final String STATUS =
      """
      {"failures":[{"runId":"jr_1","state":"FAILED","started":5,"time":6,"last":true,
        "input":{"arguments":{"--table":"a"}},"usd":0.1,"seen":7,"passedOver":0,"mended":0}],
       "successStarted":0,"latest":{"kind":"unknown","what":"it failed","tags":{}},
       "firstSeen":7,"deleted":0}""";
  private static final String OPEN_PAGE =
      """
      {"entries":[{"address":{"name":"pd","option":"US"},"key":"glue-triage/1/failed/2",
        "input":"2","started":5,"state":"FAILED","headline":"orders: it failed"}]}""";

  private final IncidentStore table = over(new MemoryStore());

  @Test
  void anAlertGainsItsJobsNameAndAnUnknownInput() {
    RenderedAlert alert = stored("{\"job\":\"orders\",\"runId\":\"jr_1\"}", RenderedAlert.class);
    assertThat(alert.text().who()).isEqualTo("orders");
    assertThat(alert.run().input()).isEqualTo(RunInput.UNKNOWN);
    assertThat(
            stored("{\"job\":\"orders\",\"who\":\"prod / orders\"}", RenderedAlert.class)
                .text()
                .who())
        .isEqualTo("prod / orders");
  }

  @Test
  void aThreadIsOfAFailureAndKeepsItsStoredNames() {
    SlackThreads threads =
        stored(
            """
            {"successStarted":1,"told":["jr_1"],"incidents":[{"fingerprint":"f","headline":"h",
              "audience":{"secret":"slack","channel":"#data"},"failureStarted":5,"open":true}]}""",
            SlackThreads.class);
    assertThat(threads.conversations().get(0).state()).isEqualTo("FAILED");
    assertThat(threads.conversations().get(0).inputs()).isEmpty();
    assertThat(Json.text(threads))
        .contains(
            "\"told\":[\"jr_1\"]",
            "\"incidents\":[{",
            "\"audience\":{\"secret\":\"slack\",\"channel\":\"#data\"}");
  }

  @Test
  void aFloodWithoutHashesKeepsItsWaitingLines() {
    Flood old =
        stored(
            """
            {"seen":[{"job":"orders","time":1000,"alone":true},{"job":"users","time":1000,"alone":false}],
             "waiting":[{"id":"w","job":"users","link":"l","note":"","mentions":[],"started":5}],
             "listed":[],"due":61000,"pause":60000,"thread":null}""",
            Flood.class);
    Flood.Line next =
        new Flood.Line("a", "stock", "l", "", List.of(), 5, false, Hash.of(JOB), null, null);
    assertThat(old.offered(next, 1, 1_001).noting(JOB, 9, "over").dueAt(61_000))
        .extracting(Flood.Line::id, Flood.Line::note)
        .containsExactly(tuple("w", ""), tuple("a", "over"));
  }

  @Test
  void aStatusKeepsItsFieldsAtTheTop() {
    JobStatus status = stored(STATUS, JobStatus.class);
    assertThat(status.runs().sinceLastSuccess())
        .extracting(JobRuns.Failure::runId)
        .containsExactly("jr_1");
    ObjectNode written = Json.object(Json.text(status));
    assertThat(written.fieldNames())
        .toIterable()
        .containsExactlyInAnyOrder(
            "failures",
            "successStarted",
            "successes",
            "latest",
            "dropped",
            "firstSeen",
            "deleted",
            "incidents",
            "migrated");
    assertThat(written.at("/failures/0/mended").isNumber()).isTrue();
    assertThat(written.at("/failures/0").size()).isEqualTo(10);
    assertThat(stored(written.toString(), JobStatus.class)).isEqualTo(status);
  }

  @Test
  void anOpenPageJoinsItsJobsStateOnceAndOnlyWhenItCouldBeRead() {
    JobStatus before = stored(STATUS, JobStatus.class);
    table.put("open#PagerDuty#" + JOB, Json.object(OPEN_PAGE));
    JobStatus after = Migration.withOpenAlerts(before, JOB, table);
    assertThat(after.incidents())
        .singleElement()
        .satisfies(
            incident -> {
              assertThat(incident.runs()).containsExactly("jr_1");
              assertThat(incident.notices())
                  .extracting(Incident.Notice::key)
                  .containsExactly("glue-triage/1/failed/2");
            });
    JobStatus emptied = new JobStatus(after.runs(), List.of(), after.migrated());
    assertThat(Migration.withOpenAlerts(emptied, JOB, table)).isEqualTo(emptied);

    DocumentStore down =
        new DocumentStore() {
          @Override
          public Optional<Item> get(String key) {
            throw new IllegalStateException("the table is down");
          }

          @Override
          public boolean put(String key, String expected, Item item, Instant expires) {
            throw new IllegalStateException("the table is down");
          }
        };
    assertThat(Migration.withOpenAlerts(before, JOB, over(down)).migrated()).isFalse();
  }

  private static IncidentStore over(DocumentStore store) {
    return new IncidentStore(store, Time.REAL, Deadline.in(Duration.ofMinutes(1)));
  }

  private <T> T stored(String json, Class<T> type) {
    table.put("key", Json.object(json));
    return table.read("key", type).orElseThrow();
  }

  @Test
  void anAlertIsStoredAsOneFlatObject() {
    String json =
        """
      {"job":"orders","jobKey":"k","runId":"jr_1","state":"FAILED","time":6,"started":5,
       "last":true,"kind":"unknown","tags":{"team":"a"},"fingerprint":"f","reason":"r",
       "throttled":true,"headline":"h","what":"w","summary":"s","outlook":"o","link":"l",
       "bodies":{"text":"t"},"who":"prod / orders","tagsUnread":true,"provisional":true,
       "input":{"arguments":{},"checksums":{},"named":false},"usd":0.5}""";
    assertThat(Json.object(Json.text(stored(json, RenderedAlert.class))))
        .isEqualTo(Json.object(json));
  }

  @Test
  void aLongInputThatWasStoredAsOneTextIsStillRerun() {
    Map<String, String> given = Map.of("--table", "orders".repeat(9), "--to", "lake".repeat(14));
    String text =
        RunInput.of(Map.of("arguments", new TreeMap<>(given).toString()))
            .arguments()
            .get("arguments");
    String status = STATUS.replace("\"--table\":\"a\"", "\"arguments\":\"" + text + "\"");
    RunInput old = stored(status, JobStatus.class).runs().failures().get(0).input();

    assertThat(old.isCoveredBy(RunInput.of(given))).isTrue();
    assertThat(old.isCoveredBy(RunInput.of(Map.of("--table", "stores")))).isFalse();

    String written = Json.text(stored(status, JobStatus.class));
    assertThat(written).doesNotContain("asText");
    assertThat(stored(written, JobStatus.class).runs().failures().get(0).input()).isEqualTo(old);
  }

  @Test
  void anInputWithoutChecksumsIsComparedByWhatItKept() {
    String status =
        STATUS.replace("\"--table\":\"a\"", "\"--day\":\"2027-01-30\",\"--try_number\":\"1\"");
    RunInput old = stored(status, JobStatus.class).runs().failures().get(0).input();

    assertThat(old.isCoveredBy(RunInput.of(Map.of("--day", "2027-01-30", "--extract_table", "a"))))
        .isTrue();
    assertThat(old.isCoveredBy(RunInput.of(Map.of("--day", "2027-01-30", "--table", "a"))))
        .isFalse();
    assertThat(old.isCoveredBy(RunInput.of(Map.of("--day", "2027-01-31")))).isFalse();
    assertThat(old.hasSubjectOf(RunInput.of(Map.of("--day", "2027-01-31")))).isTrue();
  }
}
