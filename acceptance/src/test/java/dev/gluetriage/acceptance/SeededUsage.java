package dev.gluetriage.acceptance;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.fleet.Day;
import dev.gluetriage.fleet.JobUsage;
import dev.gluetriage.fleet.Peaks;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.store.DynamoStore;
import dev.gluetriage.store.UsageStore;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Map;

/** Gives a job the longest history that the table keeps. */
final class SeededUsage {
  private static final double USD_A_RUN = 20.1234;

  private SeededUsage() {}

  /** Each day until yesterday has one success, and this many failures. */
  static void store(
      AwsClients aws, JobId job, Map<String, String> tags, int failures, Instant now) {
    long today = LocalDate.ofInstant(now, ZoneOffset.UTC).toEpochDay();
    Peaks peaks = new Peaks(1_800, 30, 40, 20, 10, 0);
    JobUsage usage = JobUsage.none(job).withTags(tags);
    for (long day = today - JobUsage.DAYS_KEPT; day < today; day++) {
      Day runs = new Day(day, 1, USD_A_RUN, failures, failures * USD_A_RUN, peaks, false);
      usage = usage.with(Cloud.id(job.name() + day), runs);
    }
    JobUsage whole = usage;
    new UsageStore(new DynamoStore(aws, StandIn.TABLE)).update(job, now, old -> whole);
  }
}
