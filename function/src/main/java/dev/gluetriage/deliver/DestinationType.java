package dev.gluetriage.deliver;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.config.Route;
import dev.gluetriage.config.Settings;
import dev.gluetriage.config.TargetType;
import dev.gluetriage.config.TargetTypes;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One sort of destination: its settings, and how to build it. {@link TargetTypes} lists them. */
public interface DestinationType extends TargetType {
  /** Stands for a secret's name in a replay, which has the secret itself in a variable. */
  String REPLAY_SECRET = "replay";

  static List<DestinationType> all() {
    return TargetTypes.inReportOrder().stream().map(DestinationType.class::cast).toList();
  }

  /** That of its {@link Destination}. */
  String name();

  /** Empty if the stack lacks what it needs. It makes no call and builds no client. */
  Optional<Destination> forLambda(Variables variables, AwsClients aws);

  /**
   * For {@code replay --send}, which never reaches the topics and secrets that routes name. Empty
   * unless the user has said where to send.
   */
  Optional<Destination> forReplay(
      Variables variables, Settings settings, Function<String, AwsClients> awsInRegion);

  /** Empty unless this destination pages, and the place leads to it. */
  default Optional<AlarmPager> forAlarms(Route place, Variables variables, AwsClients aws) {
    return Optional.empty();
  }

  /** What {@code test-alert} adds on success, as a service may accept what no one will get. */
  default Optional<String> testAlertNote(String target, AwsClients aws) {
    return Optional.empty();
  }

  /** The variables to suggest to a user whose replay has nowhere to send. */
  default List<String> replayVariables() {
    return List.of();
  }
}
