package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.cli.Main;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.fleet.Day;
import dev.gluetriage.fleet.JobUsage;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.stack.OutputNames;
import dev.gluetriage.store.DocumentStore;
import dev.gluetriage.store.DynamoStore;
import dev.gluetriage.store.Keys;
import dev.gluetriage.store.UsageStore;
import dev.gluetriage.support.Json;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/** Times {@code report} in a new JVM, on a table that has the full history of 3,000 jobs. */
final class ReportBenchmark {
  private static final int JOBS = 3_000;

  private ReportBenchmark() {}

  static void run(Path scratch) throws Exception {
    try (StandIn aws = new StandIn()) {
      aws.resetTable();
      aws.account.stackOutputs.put(OutputNames.TABLE, StandIn.TABLE);
      DynamoStore table = new DynamoStore(aws.clients(), StandIn.TABLE);
      Instant now = Instant.now();
      long bytes = 0;
      for (SimulatedJob job : SimulatedJob.fleet(JOBS, 1)) {
        LongStream.range(Day.of(now) - JobUsage.DAYS_KEPT, Day.of(now)).forEach(job::run);
        JobId id = job.usage.job();
        DocumentStore.Item status =
            new DocumentStore.Item("1", Json.text(Map.of("value", JobStatus.NONE)));
        table.put(Keys.status(id.key()), null, status, now.plus(Duration.ofDays(1)));
        bytes += Json.text(new UsageStore(table).update(id, now, none -> job.usage)).length();
      }
      Path out = scratch.resolve("report.json");
      String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
      ProcessBuilder command =
          new ProcessBuilder(
                  java,
                  "-cp",
                  System.getProperty("java.class.path"),
                  Main.class.getName(),
                  "report",
                  "--format",
                  "json")
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .redirectOutput(out.toFile());
      command
          .environment()
          .putAll(Map.of("AWS_ENDPOINT_URL", aws.address().toString(), "AWS_REGION", "us-east-1"));
      double[] time =
          Benchmark.medians(
              3,
              List.of(
                  () -> {
                    long start = System.nanoTime();
                    assertThat(command.start().waitFor()).isZero();
                    return Benchmark.since(start);
                  }));
      assertThat(Samples.json(out).get("jobs").asInt()).isEqualTo(JOBS);
      Benchmark.row(
          "`report` on 3,000 jobs of " + bytes / JOBS + " bytes each",
          Benchmark.seconds(time[0]),
          "",
          Double.NaN,
          "60 s");
    }
  }
}
