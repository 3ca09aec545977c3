package dev.gluetriage.deliver.sns;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.gluetriage.render.Wording;

/** What an SNS message's body is. */
public enum SnsFormat {
  TEXT,
  /** The diagnosis as JSON. */
  JSON,
  /** A custom notification for Amazon Q Developer in chat applications. */
  AMAZON_Q;

  /** As the settings have it. */
  @JsonValue
  String spelling() {
    return Wording.name(this);
  }
}
