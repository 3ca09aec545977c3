package dev.gluetriage.deliver;

import dev.gluetriage.incident.JobHistory.Posted;
import dev.gluetriage.render.SlackBody;
import org.jspecify.annotations.Nullable;

/** Slack, through a webhook or a bot token. */
public interface Slack {
  /**
   * Posts a message, and returns where it is; or null through a webhook, which cannot tell.
   *
   * @param thread the message to reply to
   */
  @Nullable Posted post(@Nullable String channel, @Nullable Posted thread, SlackBody body)
      throws SendException;

  /** Replaces a message. Through a webhook it does nothing. */
  void update(Posted message, SlackBody body) throws SendException;
}
