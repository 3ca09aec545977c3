package dev.gluetriage.aws;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.settings.InspectionRights;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Captures;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.OverLimitException;
import dev.gluetriage.support.Words;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.glue.model.GlueEncryptionException;

/** Why a call to AWS failed, in a few words that hold nothing from the request or the reply. */
public final class AwsFailure {
  private AwsFailure() {}

  public static String reason(Throwable error) {
    if (error instanceof AwsServiceException service) {
      String code =
          service.awsErrorDetails() == null ? null : service.awsErrorDetails().errorCode();
      return isDenial(error)
          ? Words.of("unread.reason.denied")
          : service.isThrottlingException()
              ? Words.of("unread.reason.throttled")
              : Words.of(
                  "unread.reason.refused",
                  "code",
                  requireNonNullElse(code, "HTTP " + service.statusCode()));
    }
    if (error instanceof TimeoutException) {
      return Words.of("unread.reason.late");
    }
    if (error instanceof BadInputException) {
      return String.valueOf(error.getMessage());
    }
    Optional<String> limit = OverLimitException.reason(error);
    if (limit.isPresent()) {
      return limit.get();
    }
    if (error instanceof JsonProcessingException) {
      return Words.of("unread.reason.not-json");
    }
    if (error instanceof SdkClientException) {
      String message = String.valueOf(error.getMessage());
      if (message.matches("(?s)(?:Unable to unmarshall|Could not parse XML).*")) {
        return Words.of("unread.reason.garbled");
      }
      return message.matches("(?is).*(?:unable to load credentials|token|sso|profile).*")
          ? Words.of("unread.reason.no-credentials")
          : Words.of("unread.reason.unreachable");
    }
    return Words.of("unread.reason.failed", "error", Redactor.describe(error));
  }

  public static boolean isDenial(Throwable error) {
    return error instanceof AwsServiceException service
        && service.awsErrorDetails() != null
        && String.valueOf(service.awsErrorDetails().errorCode())
            .matches("AccessDenied.*|AuthorizationError|UnauthorizedOperation");
  }

  /** The gap, if Glue could not use the catalog's key. It may report that as a plain denial. */
  public static Optional<Gap> ofCatalogKey(Throwable error) {
    String message = String.valueOf(error.getMessage());
    boolean ofKms = isDenial(error) && message.matches("(?s).*(?:kms:|KMS\\b|ciphertext).*");
    Optional<String> key = Captures.first(Pattern.compile(InspectionRights.KEY), message);
    return Optional.of(Gap.worded("unread.catalog.key", "key", key.orElse(null)))
        .map(gap -> gap.closedBy("catalogKeys: [" + key.orElse("the-keys-arn") + "]"))
        .filter(unused -> ofKms || error instanceof GlueEncryptionException);
  }

  /** Whether the same call may succeed a moment later. */
  public static boolean isTransient(Throwable error) {
    return !(error instanceof AwsServiceException service)
        || service.isThrottlingException()
        || service.statusCode() >= 500;
  }
}
