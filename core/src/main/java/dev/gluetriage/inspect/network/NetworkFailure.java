package dev.gluetriage.inspect.network;

import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.rules.Match;
import java.util.Optional;

/** The failures that a connection's network can explain, each with its own checks. */
public enum NetworkFailure {
  /** No answer came. A refusal, a reset or a bad certificate shows that the path is open. */
  NO_ANSWER,
  NO_ROUTE_TO_S3,
  SECURITY_GROUP,
  ADDRESSES,
  ZONE,
  BAD_REFERENCE,
  /** Glue did not say why it could not use the connection. */
  ANY_SETUP;

  public static Optional<NetworkFailure> of(Finding finding) {
    if (finding.matches().isEmpty() || finding.matches().get(0).kind() != finding.kind()) {
      return Optional.empty();
    }
    Match match = finding.matches().get(0);
    return Optional.ofNullable(
        switch (match.rule().leads().inspects()) {
          case NETWORK_PATH -> serverAnswered(finding, match) ? null : NO_ANSWER;
          case ROUTE_TO_S3 -> NO_ROUTE_TO_S3;
          case SECURITY_GROUP -> SECURITY_GROUP;
          case FREE_ADDRESSES -> ADDRESSES;
          case ZONE -> ZONE;
          case CONNECTION_IDS -> BAD_REFERENCE;
          case CONNECTION -> ANY_SETUP;
          default -> null;
        });
  }

  private static boolean serverAnswered(Finding finding, Match match) {
    return finding.values().containsKey("worked")
        || match
            .link()
            .text()
            .matches("(?is).*(?:refused|rejected|successfully received|NotEnoughReplicas).*");
  }

  /** Whether its one check, if it passes, rules out all that the error can mean. */
  boolean hasOneCause() {
    return this == NO_ROUTE_TO_S3 || this == SECURITY_GROUP || this == ZONE;
  }

  boolean covers(NetworkFailure check) {
    return this == check || this == ANY_SETUP;
  }
}
