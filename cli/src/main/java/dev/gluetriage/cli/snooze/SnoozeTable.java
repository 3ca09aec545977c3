package dev.gluetriage.cli.snooze;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.aws.DynamoStore;
import dev.gluetriage.cli.live.AwsCallException;
import dev.gluetriage.incident.IncidentStore;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.JobStatuses;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.Snoozes;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Time;
import java.time.Duration;
import java.util.Map;
import java.util.function.UnaryOperator;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbException;

/** The deployed table. The function goes on without it, but here every failure is an error. */
final class SnoozeTable {
  private final IncidentStore incidents;

  SnoozeTable(AwsClients aws, String name) {
    incidents =
        new IncidentStore(new DynamoStore(aws, name), Time.REAL, Deadline.in(Duration.ZERO));
  }

  /** A stack with no index is of a release whose function knows nothing of snoozes. */
  Map<JobId, JobStatus> statuses() {
    try {
      return new JobStatuses(incidents).all();
    } catch (SdkException e) {
      if (e instanceof DynamoDbException refusal
          && "ValidationException".equals(refusal.awsErrorDetails().errorCode())) {
        throw new AwsCallException(
            "the stack is of an earlier release, which has no snoozes; deploy this one");
      }
      throw new AwsCallException("dynamodb:Scan", e);
    }
  }

  Snoozes snoozes() {
    return checked("dynamodb:GetItem", Snoozes.read(incidents));
  }

  /** The change is made again if someone else has written meanwhile. */
  Snoozes change(UnaryOperator<Snoozes> change) {
    return checked(
            "dynamodb:GetItem or PutItem",
            incidents.update(Keys.SNOOZES, Snoozes.class, Snoozes.NONE, change))
        .orElseThrow(() -> new AwsCallException("others kept changing the snoozes; try again"));
  }

  void change(JobId job, UnaryOperator<JobStatus> change) {
    if (checked("dynamodb:GetItem or PutItem", new JobStatuses(incidents).correct(job, change))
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
