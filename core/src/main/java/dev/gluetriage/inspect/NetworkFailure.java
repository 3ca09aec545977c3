package dev.gluetriage.inspect;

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
        switch (match.rule().id()) {
          case "aws-endpoint-unreachable", "connect-failed", "kafka-unreachable" ->
              serverAnswered(finding, match) ? null : NO_ANSWER;
          case "vpc-no-route-to-s3" -> NO_ROUTE_TO_S3;
          case "vpc-security-group" -> SECURITY_GROUP;
          case "vpc-out-of-addresses" -> ADDRESSES;
          case "vpc-wrong-zone" -> ZONE;
          case "vpc-bad-connection" -> BAD_REFERENCE;
          case "no-valid-connection" -> ANY_SETUP;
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
