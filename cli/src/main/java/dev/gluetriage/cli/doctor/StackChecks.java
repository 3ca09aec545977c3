package dev.gluetriage.cli.doctor;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.doctor.Check;
import dev.gluetriage.doctor.Check.Area;
import dev.gluetriage.doctor.Check.Status;
import dev.gluetriage.stack.OutputNames;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.eventbridge.EventBridgeClient;
import software.amazon.awssdk.services.eventbridge.model.ResourceNotFoundException;
import software.amazon.awssdk.services.eventbridge.model.RuleState;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;

/** What stands in front of the function and behind it, read with the caller's own rights. */
record StackChecks(AwsClients aws, String function, Map<String, String> outputs) {
  private record Verdict(Status status, String detail) {}

  List<Check> all() {
    // A stack of an earlier release has one function for both.
    String sweeper = outputs.getOrDefault(OutputNames.SWEEP_FUNCTION, function);
    return Stream.of(
            rule(Area.EVENTS, "The rule", OutputNames.RULE, function),
            rule(Area.EVENTS, "The spokes' rule", OutputNames.SPOKES_RULE, function),
            rule(Area.SWEEP, "The schedule", OutputNames.SWEEP_RULE, sweeper),
            queue(
                Area.EVENTS,
                "The RuleFailures queue",
                OutputNames.UNRECEIVED,
                "EventBridge could not hand %s to the function."),
            queue(
                Area.DESTINATIONS,
                "The DeadLetters queue",
                OutputNames.UNDELIVERED,
                "The function gave up on %s."))
        .flatMap(Optional::stream)
        .toList();
  }

  private Optional<Check> rule(Area area, String subject, String output, String started) {
    String actions = "events:DescribeRule, events:ListTargetsByRule";
    return check(area, subject, output, actions, arn -> ruleState(arn, started));
  }

  private Verdict ruleState(String arn, String started) {
    // The name is "rule/NAME" on the default bus, and "rule/BUS/NAME" on another.
    String[] path = arn.split("/", -1);
    String bus = path.length > 2 ? path[1] : "default";
    String name = path[path.length - 1];
    EventBridgeClient events = aws.other(EventBridgeClient.class, EventBridgeClient::builder);
    try {
      RuleState state = events.describeRule(ask -> ask.eventBusName(bus).name(name)).state();
      if (state == RuleState.DISABLED) {
        return new Verdict(
            Status.PROBLEM,
            name + " is disabled. Enable it in EventBridge; a deployment will not.");
      }
      return events.listTargetsByRule(ask -> ask.eventBusName(bus).rule(name)).targets().stream()
              .anyMatch(target -> target.arn().endsWith(":function:" + started))
          ? new Verdict(Status.OK, "It is enabled, and starts the function.")
          : new Verdict(
              Status.PROBLEM,
              name + " no longer has the function as a target. Add it in EventBridge.");
    } catch (ResourceNotFoundException e) {
      return new Verdict(Status.PROBLEM, name + " has been deleted.");
    }
  }

  private Optional<Check> queue(Area area, String subject, String output, String problem) {
    return check(area, subject, output, "sqs:GetQueueAttributes", url -> queueState(url, problem));
  }

  private Verdict queueState(String url, String problem) {
    QueueAttributeName count = QueueAttributeName.APPROXIMATE_NUMBER_OF_MESSAGES;
    Map<QueueAttributeName, String> attributes =
        aws.queues()
            .getQueueAttributes(ask -> ask.queueUrl(url).attributeNames(count))
            .attributes();
    long waiting = Long.parseLong(attributes.getOrDefault(count, "0"));
    String found = problem.formatted(ReportText.count(waiting, "event"));
    return waiting == 0
        ? new Verdict(Status.OK, "It is empty.")
        : new Verdict(Status.PROBLEM, found + " Mend the cause, then run glue-triage redrive.");
  }

  /**
   * Empty if the stack has no such thing. What the caller may not read is no fault of the stack.
   */
  private Optional<Check> check(
      Area area, String subject, String output, String actions, Function<String, Verdict> reading) {
    try {
      return Optional.ofNullable(outputs.get(output))
          .map(reading)
          .map(verdict -> area.check(subject, verdict.status(), verdict.detail()));
    } catch (SdkException e) {
      String what = "You could not read it (" + actions + ")";
      Check failed = area.failed(subject, what, e);
      return Optional.of(
          AwsFailure.isDenial(e) ? area.check(subject, Status.UNCHECKED, failed.detail()) : failed);
    }
  }
}
