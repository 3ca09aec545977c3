package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.support.TimeBudget;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

/** How many calls an event takes, and how many of them wait for one another. */
class RoundTripsTest extends CloudTest {
  private static final List<String> ACTIONS =
      List.of(
          "dynamodb:GetItem",
          "dynamodb:PutItem",
          "glue:GetJob",
          "glue:GetJobRun",
          "glue:GetJobRuns",
          "glue:GetTags",
          "logs:FilterLogEvents",
          "s3:GetObject",
          "s3:ListBucket",
          "cloudwatch:GetMetricData",
          "secretsmanager:GetSecretValue",
          "sns:Publish",
          StandIn.SLACK);

  @Test
  void aHealthySuccessAsksForEachThingOnce() throws IOException {
    serve("healthy-run");
    invoke();

    assertThat(aws.calls)
        .filteredOn(call -> !call.action().startsWith("dynamodb:"))
        .doesNotHaveDuplicates();
    assertThat(List.of("glue:GetJobRun", "glue:GetJob")).allMatch(action -> aws.count(action) == 1);
  }

  @Test
  void aFailureWaitsForTenRoundTrips() throws IOException {
    int depth = Integer.MAX_VALUE;
    // On a slow machine, calls that start side by side overlap only if each takes long.
    for (int delay = 100; depth > 10 && delay < 3_000; delay *= 3) {
      serve("executor-oom-behind-fetch-failed");
      depth = depthWith(Duration.ofMillis(delay));
    }

    assertThat(depth).isLessThanOrEqualTo(10);
    assertThat(aws.calls).hasSizeLessThanOrEqualTo(35);
    assertThat(aws.slack).hasSize(1);
    assertThat(aws.sns).hasSize(1);
  }

  /** The longest chain of calls in which each began after the one before it was answered. */
  private int depthWith(Duration delay) {
    AtomicInteger answered = new AtomicInteger();
    for (String action : ACTIONS) {
      aws.faults.put(
          action,
          call -> {
            int depth = answered.get() + 1;
            LockSupport.parkNanos(delay.toNanos());
            answered.accumulateAndGet(depth, Math::max);
            return null;
          });
    }
    invoke();
    assertThat(aws.calls).extracting(StandIn.Call::action).isSubsetOf(ACTIONS);
    return answered.get();
  }

  private void serve(String sample) throws IOException {
    aws.faults.clear();
    aws.serve(Samples.path(sample));
    aws.now = LambdaEvents.glueEvent(aws.event).time().plusSeconds(1);
    aws.logs.emptyPages = false;
    aws.calls.clear();
  }

  private void invoke() {
    cloud.function().dispatch(aws.event, TimeBudget.of(Duration.ofMinutes(10)));
  }
}
