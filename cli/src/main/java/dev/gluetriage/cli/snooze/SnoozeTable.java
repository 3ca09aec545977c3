package dev.gluetriage.cli.snooze;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.cli.live.AwsCallException;
import dev.gluetriage.cli.live.DeployedStack;
import dev.gluetriage.cli.live.LiveGlue;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.snooze.Snoozes;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.store.Keys;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Time;
import java.time.Duration;
import java.util.Map;
import java.util.function.UnaryOperator;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.sts.model.GetCallerIdentityResponse;

/** The deployed table. The function goes on without it, but here every failure is an error. */
final class SnoozeTable {
  final AwsClients aws;
  final AccountNames names;

  /** Who is changing the table. */
  final String caller;

  /** As they were when the table was opened. */
  final Map<JobId, JobStatus> statuses;

  private final IncidentStore incidents;

  SnoozeTable(DeployedStack stack, Settings settings) {
    aws = stack.aws();
    Background<GetCallerIdentityResponse> asking =
        Background.start(() -> LiveGlue.caller(stack.aws()));
    incidents = new IncidentStore(stack.table(), Time.REAL, Deadline.in(Duration.ZERO));
    try {
      statuses = incidents.statuses().all();
    } catch (SdkException e) {
      throw new AwsCallException("dynamodb:Scan", e);
    }
    GetCallerIdentityResponse identity = asking.join();
    names = new AccountNames(settings, identity.account());
    // An ARN ends in the user's name, or in the session's, which single sign-on sets to the user's.
    caller = requireNonNullElse(identity.arn(), "someone").replaceFirst(".*[/:]", "");
  }

  Snoozes snoozes() {
    return checked("dynamodb:GetItem", incidents.snoozes());
  }

  /** The change is made again if someone else has written meanwhile. */
  Snoozes change(UnaryOperator<Snoozes> change) {
    return checked(
            "dynamodb:GetItem or PutItem",
            incidents.update(Keys.SNOOZES, Snoozes.class, Snoozes.NONE, change))
        .orElseThrow(() -> new AwsCallException("others kept changing the snoozes; try again"));
  }

  void change(JobId job, UnaryOperator<JobStatus> change) {
    if (checked("dynamodb:GetItem or PutItem", incidents.statuses().change(job.key(), change))
        .isEmpty()) {
      throw new AwsCallException("others kept changing the job's state; try again");
    }
  }

  private <T> T checked(String action, T result) {
    RuntimeException failure = incidents.failure().orElse(null);
    if (failure != null) {
      throw new AwsCallException(action + " failed: " + AwsFailure.reason(failure));
    }
    return result;
  }
}
