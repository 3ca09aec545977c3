package dev.gluetriage.deliver.teams;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.config.RouteReader;
import dev.gluetriage.config.Settings;
import dev.gluetriage.config.Target;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.DestinationType;
import dev.gluetriage.deliver.Http;
import dev.gluetriage.deliver.Secrets;
import dev.gluetriage.deliver.Variables;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The settings and variables of Microsoft Teams. */
public final class TeamsType implements DestinationType {
  private static final String WEBHOOK_VARIABLE = "TEAMS_WEBHOOK_URL";
  private static final String SECRET = "teamsSecret";

  record TeamsTarget(@JsonProperty(SECRET) @Nullable String secret) implements Target {
    @Override
    public Target without(Target other) {
      return equals(other) ? new TeamsTarget(null) : this;
    }

    @Override
    public boolean leadsThere() {
      return secret != null;
    }

    @Override
    public String description() {
      return "Teams with the secret " + secret;
    }
  }

  @Override
  public String name() {
    return TeamsDestination.NAME;
  }

  @Override
  public List<SettingKey> keys() {
    return List.of(new SettingKey(SECRET, KeyScope.ANYWHERE, true));
  }

  @Override
  public Class<? extends Target> targetClass() {
    return TeamsTarget.class;
  }

  @Override
  public Target read(RouteReader place) {
    return new TeamsTarget(place.secretOrNone(SECRET));
  }

  @Override
  public boolean isChat() {
    return true;
  }

  @Override
  public Optional<String> testAlertNote(String target, AwsClients aws) {
    return Optional.of("Look for the card in the channel: a workflow can accept it and then fail.");
  }

  @Override
  public Optional<Destination> forLambda(Variables variables, AwsClients aws) {
    return Optional.of(new TeamsDestination(Secrets.of(aws), new Http(aws.timeout()), null));
  }

  @Override
  public Optional<Destination> forReplay(
      Variables variables, Settings settings, Function<String, AwsClients> awsInRegion) {
    // If some routes lead to Teams, the others must not.
    String usual = settings.routing().secrets(TeamsTarget.class).isEmpty() ? REPLAY_SECRET : null;
    Http http = new Http(AwsClients.Timeouts.USUAL.timeout());
    return variables
        .address(WEBHOOK_VARIABLE)
        .map(webhook -> new TeamsDestination(named -> webhook.toString(), http, usual));
  }

  @Override
  public List<String> replayVariables() {
    return List.of(WEBHOOK_VARIABLE);
  }
}
