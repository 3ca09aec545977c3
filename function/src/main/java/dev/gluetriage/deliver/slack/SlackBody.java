package dev.gluetriage.deliver.slack;

import com.fasterxml.jackson.databind.node.ObjectNode;

/** A message as two request bodies: with blocks, and without, for when Slack refuses them. */
public record SlackBody(ObjectNode blocks, ObjectNode text) {
  /** Takes the text form's markup. */
  static SlackBody of(ObjectNode blocks, String markup) {
    return new SlackBody(blocks, SlackBlocks.envelope("").put("mrkdwn", true).put("text", markup));
  }

  /** As a reply in a thread that the channel sees too. */
  public SlackBody alsoInChannel() {
    return new SlackBody(
        blocks.deepCopy().put("reply_broadcast", true),
        text.deepCopy().put("reply_broadcast", true));
  }
}
