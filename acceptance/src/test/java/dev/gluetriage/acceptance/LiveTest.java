package dev.gluetriage.acceptance;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.Cli;
import dev.gluetriage.cli.Samples;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** Runs the command line against the stand-in, over HTTP. */
abstract class LiveTest {
  @TempDir Path scratch;
  final StandIn aws = new StandIn();

  @AfterEach
  void stop() {
    aws.close();
  }

  Cli live(Object... args) {
    return Cli.run(
        Map.of("AWS_ENDPOINT_URL", aws.address().toString(), "AWS_REGION", "us-east-1"), args);
  }

  /** Serves a sample, with its run among its job's runs, and returns the job's name. */
  String serve(String sample) throws IOException {
    aws.serve(Samples.path(sample));
    aws.history.removeIf(run -> run.get("Id").equals(aws.run.get("Id")));
    aws.history.insert(0, aws.run);
    return aws.job.get("Name").asText();
  }

  /** Another run of the served job, which ended so many hours ago. */
  ObjectNode addRun(String name, String state, String message, int hoursAgo) {
    long end = Instant.now().getEpochSecond() - 3_600L * hoursAgo;
    ObjectNode run =
        aws.run
            .deepCopy()
            .put("Id", Cloud.id(name))
            .put("JobRunState", state)
            .put("ErrorMessage", message)
            .put("ExecutionTime", 3_600)
            .put("StartedOn", end - 3_600)
            .put("CompletedOn", end);
    aws.history.insert(0, run);
    return run;
  }
}
