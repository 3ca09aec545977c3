package dev.gluetriage.deliver.sns;

import dev.gluetriage.settings.Target;
import java.util.Locale;

/** What an SNS message's body is. */
public enum SnsFormat {
  TEXT,
  /** The diagnosis as JSON. */
  JSON,
  /** A custom notification for Amazon Q Developer in chat applications. */
  AMAZON_Q;

  public static SnsFormat of(Target target) {
    return valueOf(
        target.setting("snsFormat").orElseThrow().toUpperCase(Locale.ROOT).replace('-', '_'));
  }
}
