package dev.gluetriage.incident;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.digest.Digest;
import dev.gluetriage.digest.DigestBuilder;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.snooze.Snoozes;
import dev.gluetriage.support.Json;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class JobStatusTest {
  private static final Instant START = Instant.parse("2027-01-04T00:00:00Z");
  private static final JobId JOB = new JobId("111122223333", "us-east-1", "a/b#crawler/c", false);

  private static Instant minute(long minute) {
    return START.plusSeconds(60 * minute);
  }

  private static RenderedAlert alert(
      String run, String state, long minute, double usd, String day) {
    long started = minute(minute).toEpochMilli();
    ObjectNode alert = Json.MAPPER.createObjectNode().put("runId", run).put("state", state);
    alert.put("started", started).put("time", started).put("last", true).put("usd", usd);
    alert.put("kind", "unknown").put("what", "it failed").putObject("tags");
    alert.putPOJO("input", RunInput.of(Map.of("--day", day)));
    return Json.MAPPER.convertValue(alert, RenderedAlert.class);
  }

  private static Success success(String run, long minute, String day) {
    return new Success(
        new GlueEvent(
            JOB.account(), JOB.region(), minute(minute), JOB.name(), run, GlueEvent.SUCCEEDED, ""),
        null,
        minute(minute).toEpochMilli(),
        RunInput.of(Map.of("--day", day)));
  }

  private static Digest digest(JobStatus status, long from, long until) {
    return new DigestBuilder(
            Settings.DEFAULTS, id -> null, Snoozes.NONE, minute(from), minute(until))
        .build(Map.of(JOB, status), Set.of(JOB), List.of());
  }

  @Test
  void aKeyGivesBackItsJob() {
    JobId crawler = new JobId(JOB.account(), JOB.region(), JOB.name(), true);
    assertThat(JobId.in("status#" + JOB.key())).isEqualTo(JOB);
    assertThat(JobId.in(crawler.key())).isEqualTo(crawler);
  }

  @Test
  void eventsInAnyOrderAndRepeatedGiveTheSameAnswer() {
    Instant now = minute(100);
    List<UnaryOperator<JobStatus>> events =
        List.of(
            status -> status.with(alert("a", "FAILED", 1, 1, "2027-01-04"), now),
            status -> status.with(alert("b", "FAILED", 2, 2, "2027-01-05"), now),
            status -> status.with(success("c", 3, "2027-01-04"), now),
            status -> status.with(success("d", 4, "2027-01-06"), now),
            status -> status.with(alert("e#stuck", "RUNNING", 5, 3, "2027-01-07"), now),
            status -> status.with(alert("e", "TIMEOUT", 6, 8, "2027-01-07"), now),
            status -> status.with(alert("none_f", "MISSED", 7, 8, "2027-01-07"), now));
    for (int seed = 0; seed < 200; seed++) {
      List<UnaryOperator<JobStatus>> order = new ArrayList<>(events);
      order.addAll(events);
      Collections.shuffle(order, new Random(seed));
      JobStatus status = JobStatus.NONE;
      for (UnaryOperator<JobStatus> event : order) {
        status = event.apply(status);
      }
      assertThat(status.runs().sinceLastSuccess())
          .extracting(JobRuns.Failure::runId)
          .containsExactly("e#stuck", "e", "none_f");
      assertThat(status.runs().notRerun()).extracting(JobRuns.Failure::runId).containsExactly("b");
      assertThat(
              Incidents.failuresInARow(
                  status,
                  "e",
                  RunInput.of(Map.of("--day", "2027-01-07")),
                  minute(6).toEpochMilli()))
          .isOne();
      assertThat(digest(status, 0, 101).usd()).as("seed " + seed).isEqualTo(11);
    }
  }

  @Test
  void aStuckRunIsCountedOnceOverTwoDaysAndNotAtAllIfItSucceeds() {
    JobStatus stuck =
        JobStatus.NONE.with(alert("a#stuck", "RUNNING", 0, 5, "2027-01-04"), minute(90));
    JobStatus failed = stuck.with(alert("a", "TIMEOUT", 1, 12, "2027-01-04"), minute(200));
    assertThat(digest(stuck, 0, 100).broken()).hasSize(1);
    assertThat(digest(failed, 0, 100).usd()).isEqualTo(5);
    assertThat(digest(failed, 100, 300).usd()).isEqualTo(7);

    Digest succeeded = digest(stuck.with(success("a", 1, "2027-01-04"), minute(95)), 0, 100);
    assertThat(succeeded.recovered()).hasSize(1);
    assertThat(succeeded.usd()).isZero();
  }

  @Test
  void aJobThatFailsEveryFiveMinutesKeepsItsStartAndAllOfItsCostInASmallItem() {
    JobStatus status = JobStatus.NONE;
    for (int minute = 0; minute < 4 * 1_440; minute += 5) {
      String day = "a long argument ".repeat(20) + minute;
      status = status.with(alert(run(minute), "FAILED", minute, 0.5, day), minute(minute));
    }
    status = status.with(alert(run(4_400), "FAILED", 4_400, 0.5, ""), minute(5_759));

    Digest digest = digest(status, 3 * 1_440, 4 * 1_440);
    assertThat(digest.failedRuns()).isEqualTo(288);
    assertThat(digest.usd()).isEqualTo(144);
    assertThat(digest.broken().get(0).failures().since()).isEqualTo(START.toString());
    assertThat(Json.text(status)).hasSizeLessThan(50_000);
  }

  private static String run(int minute) {
    return "jr_%064d".formatted(minute);
  }

  @Test
  void longInputsThatDifferOnlyAtTheirEndsDoNotMendEachOther() {
    String path = "x".repeat(200);
    JobStatus failed = JobStatus.NONE.with(alert("a", "FAILED", 1, 1, path + 1), minute(1));
    assertThat(failed.with(success("b", 2, path + 2), minute(2)).runs().sinceLastSuccess())
        .hasSize(1);
    assertThat(failed.with(success("b", 2, path + 1), minute(2)).runs().sinceLastSuccess())
        .isEmpty();
  }

  @Test
  void aHealthyJobForgetsItsFailuresAfterAMonth() {
    JobStatus mended =
        JobStatus.NONE
            .with(alert("a", "FAILED", 1, 1, "2027-01-04"), minute(1))
            .with(success("b", 2, "2027-01-04"), minute(2));
    assertThat(mended.runs().failures()).hasSize(1);
    assertThat(mended.with(success("c", 44_000, "2027-01-04"), minute(44_000)).runs().failures())
        .isEmpty();
  }
}
