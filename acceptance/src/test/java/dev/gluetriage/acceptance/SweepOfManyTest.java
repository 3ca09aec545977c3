package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sweep of several accounts, on a simulated clock. */
class SweepOfManyTest {
  private static final Instant BEFORE_SIX = Instant.parse("2026-12-01T05:50:00Z");
  private static final Instant AFTER_SIX = Instant.parse("2026-12-01T06:05:00Z");
  private static final Duration TIMEOUT = Duration.ofMinutes(14);

  /** So that a few jobs fill a sweep, which has time for 21 calls. */
  private static final Duration SLOW = Duration.ofSeconds(30);

  @TempDir Path scratch;

  @Test
  void eachAccountGetsFiveCallsASecond() throws IOException {
    try (Estate estate = new Estate(List.of(30, 30, 5))) {
      // Three lists, 30 jobs, three crawlers and a workflow, and the last call's own time.
      assertThat(sweeps(estate, "", Duration.ofMillis(50)).roundFrom(BEFORE_SIX, TIMEOUT))
          .isEqualTo(Duration.ofMillis(36 * 200 + 50));
    }
  }

  @Test
  void aLargeAccountIsWorkedThroughWithItsDeadlinesFirst() throws IOException {
    try (Estate estate = new Estate(List.of(2, 40))) {
      SimulatedSweeps sweeps = sweeps(estate, "routes: [{jobs: job-1*, deadline: 06:00}]", SLOW);
      assertThat(sweeps.sweepAt(BEFORE_SIX, TIMEOUT)).isLessThan(TIMEOUT);
      estate.read.clear();

      sweeps.sweepAt(AFTER_SIX, TIMEOUT);
      assertThat(estate.read).filteredOn(job -> job.contains("0001/job-1")).hasSize(11);

      assertThat(sweeps.roundFrom(AFTER_SIX.plusSeconds(900), TIMEOUT))
          .isBetween(Duration.ofMinutes(30), Duration.ofMinutes(45));
      assertThat(queued(estate)).isEmpty();
    }
  }

  @Test
  void deadlinesThatOutlastASweepGoOnInTheNext() throws IOException {
    try (Estate estate = new Estate(List.of(29))) {
      SimulatedSweeps sweeps = sweeps(estate, "routes: [{jobs: '*', deadline: 06:00}]", SLOW);
      sweeps.sweepAt(BEFORE_SIX, TIMEOUT);

      assertThat(sweeps.roundFrom(AFTER_SIX, TIMEOUT)).isLessThan(Duration.ofMinutes(30));
    }
  }

  @Test
  void aNamedJobIsMissedOnlyWhereItWasOrMustBe() throws IOException {
    try (Estate estate = new Estate(List.of(1, 3, 1))) {
      String routes =
          """
          routes:
            - {jobs: [job-2, somewhere], deadline: 06:00}
            - {jobs: here, accounts: 444455550002, deadline: 06:00}
          """;
      SimulatedSweeps sweeps = sweeps(estate, routes, Duration.ZERO);
      sweeps.sweepAt(BEFORE_SIX, TIMEOUT);
      estate.deleted.add("444455550001/job-2");

      sweeps.sweepAt(AFTER_SIX, TIMEOUT);

      assertThat(queued(estate))
          .containsExactlyInAnyOrder("444455550001/job-2", "444455550002/here");
    }
  }

  private SimulatedSweeps sweeps(Estate estate, String routes, Duration aCall) throws IOException {
    Path file = Files.writeString(scratch.resolve(Settings.FILE_NAME), estate.spokes() + routes);
    return new SimulatedSweeps(estate, Settings.read(file), aCall);
  }

  private static List<String> queued(Estate estate) {
    return estate.aws.queues.in(FakeQueues.RETRIES).stream()
        .map(message -> LambdaEvents.glueEvent(Samples.json(message.body())))
        .map(event -> event.account() + "/" + event.jobName())
        .toList();
  }
}
