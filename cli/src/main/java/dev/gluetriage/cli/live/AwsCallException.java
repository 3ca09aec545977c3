package dev.gluetriage.cli.live;

import dev.gluetriage.aws.AwsFailure;
import java.util.function.Supplier;
import software.amazon.awssdk.core.exception.SdkException;

/** A call to AWS that a command cannot do without. Its message is the line to print. */
public final class AwsCallException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public AwsCallException(String message) {
    super(message);
  }

  public AwsCallException(String action, SdkException error) {
    this(action + " failed: " + AwsFailure.reason(error));
  }

  /** Takes the call's name as IAM has it. */
  public static <T> T during(String action, Supplier<T> call) {
    try {
      return call.get();
    } catch (SdkException e) {
      throw new AwsCallException(action, e);
    }
  }
}
