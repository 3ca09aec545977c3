package dev.gluetriage.deliver.slack;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.deliver.Secrets;
import dev.gluetriage.deliver.SendException;
import java.net.URI;

/** The Slack that a secret in Secrets Manager gives access to. */
public record SlackSecrets(AwsClients aws, URI api) implements Slack.Connector {
  @Override
  public Slack connect(String secret) throws SendException {
    return Secrets.of(aws)
        .find(
            secret, "https address or bot token", text -> SlackClient.of(text, api, aws.timeout()));
  }
}
