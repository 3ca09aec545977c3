package dev.gluetriage.config;

/** What an SNS message's body is. */
public enum SnsFormat {
  TEXT,
  /** The diagnosis as JSON. */
  JSON,
  /** A custom notification for Amazon Q Developer in chat applications. */
  AMAZON_Q
}
