package dev.gluetriage.aws;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.OverLimitException;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.exception.SdkClientException;

/** Why a call to AWS failed, in a few words that hold nothing from the request or the reply. */
public final class AwsFailure {
  private AwsFailure() {}

  public static String reason(Throwable error) {
    if (error instanceof AwsServiceException service) {
      String code =
          service.awsErrorDetails() == null ? null : service.awsErrorDetails().errorCode();
      return isDenial(error)
          ? "access was denied"
          : service.isThrottlingException()
              ? "the calls were throttled"
              : "AWS answered " + requireNonNullElse(code, "HTTP " + service.statusCode());
    }
    if (error instanceof TimeoutException) {
      return "there was no answer in time";
    }
    if (error instanceof BadInputException) {
      return String.valueOf(error.getMessage());
    }
    Optional<String> limit = OverLimitException.reason(error);
    if (limit.isPresent()) {
      return limit.get();
    }
    if (error instanceof JsonProcessingException) {
      return "it is not valid JSON";
    }
    if (error instanceof SdkClientException) {
      return String.valueOf(error.getMessage())
              .matches("(?is).*(?:unable to load credentials|token|sso|profile).*")
          ? "no valid AWS credentials were found"
          : "AWS could not be reached";
    }
    return "it failed with " + Redactor.describe(error);
  }

  public static boolean isDenial(Throwable error) {
    return error instanceof AwsServiceException service
        && service.awsErrorDetails() != null
        && String.valueOf(service.awsErrorDetails().errorCode())
            .matches("AccessDenied.*|AuthorizationError|UnauthorizedOperation");
  }

  /** Whether the same call may succeed a moment later. */
  public static boolean isTransient(Throwable error) {
    return !(error instanceof AwsServiceException service)
        || service.isThrottlingException()
        || service.statusCode() >= 500;
  }
}
