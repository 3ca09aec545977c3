package dev.gluetriage.doctor;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.support.Words;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.exception.SdkException;

/**
 * One line of {@code doctor}'s report.
 *
 * @param subject the rule, account, destination, route or job that it is about
 * @param setting the line of {@code glue-triage.yaml} that mends it, if one does
 */
public record Check(
    Area area, String subject, Status status, String detail, @Nullable String setting) {
  /** The parts of the report, in order. */
  public enum Area {
    SETTINGS,
    EVENTS,
    SWEEP,
    SPOKES,
    DESTINATIONS,
    READING,
    ROUTES;

    @JsonValue
    public String id() {
      return Words.id(this);
    }

    public Check check(String subject, Status status, String detail) {
      return new Check(this, subject, status, detail, null);
    }

    /** A call that was throttled or not answered says nothing of the deployment. */
    public Check failed(String subject, String what, Throwable error) {
      boolean passing = error instanceof SdkException && AwsFailure.isTransient(error);
      return check(
          subject,
          passing ? Status.UNCHECKED : Status.PROBLEM,
          what + ": " + AwsFailure.reason(error) + ".");
    }
  }

  /** Only a problem changes the exit status. */
  public enum Status {
    OK,
    NOTE,
    UNCHECKED,
    PROBLEM;

    @JsonValue
    public String id() {
      return Words.id(this);
    }
  }

  public Check withDetail(String newDetail) {
    return new Check(area, subject, status, newDetail, setting);
  }
}
