package dev.gluetriage.deliver;

import dev.gluetriage.render.SnsMessage;

/** The ways out. Each call tries once and says why it failed; {@link Retries} repeats it. */
public interface Senders {
  void publish(String topic, SnsMessage message) throws SendException;

  /** Does whatever makes the first call slow. */
  default void warmUp() {}

  /** Reads the secret afresh, so that a rotated one needs no deployment. */
  Slack slack(String secret) throws SendException;
}
