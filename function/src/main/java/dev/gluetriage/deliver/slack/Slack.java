package dev.gluetriage.deliver.slack;

import dev.gluetriage.deliver.Readiness;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.incident.SlackThreads.Posted;
import org.jspecify.annotations.Nullable;

/** Slack, through a webhook or a bot token. */
public interface Slack {
  /** Finds the Slack that a secret gives access to. */
  interface Connector {
    Slack connect(String secret) throws SendException;
  }

  /**
   * Posts a message, and returns where it is; or null through a webhook, which cannot tell.
   *
   * @param thread the message to reply to
   */
  @Nullable Posted post(@Nullable String channel, @Nullable Posted thread, SlackBody body)
      throws SendException;

  /** Tries the credential, and posts nothing. */
  Readiness check(@Nullable String channel) throws SendException;

  /** Replaces a message, and returns it. Through a webhook it does nothing. */
  Posted update(Posted message, SlackBody body) throws SendException;
}
