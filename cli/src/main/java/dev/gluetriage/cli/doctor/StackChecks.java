package dev.gluetriage.cli.doctor;

import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.cli.live.DeployedStack;
import dev.gluetriage.doctor.Check;
import dev.gluetriage.doctor.Check.Area;
import dev.gluetriage.doctor.Check.Status;
import dev.gluetriage.stack.OutputNames;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.eventbridge.EventBridgeClient;
import software.amazon.awssdk.services.eventbridge.model.ResourceNotFoundException;
import software.amazon.awssdk.services.eventbridge.model.RuleState;
import software.amazon.awssdk.services.eventbridge.model.Target;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;

/** What stands in front of the function and behind it, read with the caller's own rights. */
record StackChecks(DeployedStack stack) {
  private record Verdict(Status status, String detail) {}

  List<Check> all() {
    return Stream.of(
            rule(Area.EVENTS, "The rule", OutputNames.RULE, OutputNames.FUNCTION),
            rule(Area.EVENTS, "The spokes' rule", OutputNames.SPOKES_RULE, OutputNames.FUNCTION),
            rule(Area.SWEEP, "The schedule", OutputNames.SWEEP_RULE, OutputNames.SWEEP_FUNCTION),
            queue(Area.EVENTS, "The RuleFailures queue", OutputNames.UNRECEIVED),
            queue(Area.DESTINATIONS, "The DeadLetters queue", OutputNames.UNDELIVERED))
        .flatMap(Optional::stream)
        .toList();
  }

  private Optional<Check> rule(Area area, String subject, String output, String functionOutput) {
    String actions = "events:DescribeRule, events:ListTargetsByRule";
    String target = ":function:" + stack.outputs().get(functionOutput);
    return check(area, subject, output, actions, arn -> ruleState(arn, target));
  }

  private Verdict ruleState(String arn, String target) {
    // The name is "rule/NAME" on the default bus, and "rule/BUS/NAME" on another.
    String[] path = arn.split("/", -1);
    String bus = path.length > 2 ? path[1] : "default";
    String name = path[path.length - 1];
    EventBridgeClient events =
        stack.aws().other(EventBridgeClient.class, EventBridgeClient::builder);
    String state;
    try {
      if (events.describeRule(ask -> ask.eventBusName(bus).name(name)).state()
          == RuleState.DISABLED) {
        state = "disabled";
      } else {
        List<Target> targets =
            events.listTargetsByRule(ask -> ask.eventBusName(bus).rule(name)).targets();
        state =
            targets.stream().anyMatch(any -> any.arn().endsWith(target)) ? "enabled" : "no-target";
      }
    } catch (ResourceNotFoundException e) {
      state = "deleted";
    }
    Status status = state.equals("enabled") ? Status.OK : Status.PROBLEM;
    return new Verdict(status, Words.of("doctor-command.rule." + state, "name", name));
  }

  private Optional<Check> queue(Area area, String subject, String output) {
    return check(area, subject, output, "sqs:GetQueueAttributes", url -> queueState(url, area));
  }

  private Verdict queueState(String url, Area area) {
    QueueAttributeName count = QueueAttributeName.APPROXIMATE_NUMBER_OF_MESSAGES;
    SqsClient queues = stack.aws().queues();
    Map<QueueAttributeName, String> attributes =
        queues.getQueueAttributes(ask -> ask.queueUrl(url).attributeNames(count)).attributes();
    long waiting = Long.parseLong(attributes.getOrDefault(count, "0"));
    String key = "doctor-command.queue." + (waiting == 0 ? "empty" : area.id());
    return new Verdict(
        waiting == 0 ? Status.OK : Status.PROBLEM,
        Words.of(key, "count", waiting, "many", waiting > 1));
  }

  /**
   * Empty if the stack has no such thing. What the caller may not read is no fault of the stack.
   */
  private Optional<Check> check(
      Area area, String subject, String output, String actions, Function<String, Verdict> reading) {
    try {
      return Optional.ofNullable(stack.outputs().get(output))
          .map(reading)
          .map(verdict -> area.check(subject, verdict.status(), verdict.detail()));
    } catch (SdkException e) {
      Check failed = area.failed(subject, "You could not read it (" + actions + ")", e);
      return Optional.of(
          AwsFailure.isDenial(e) ? area.check(subject, Status.UNCHECKED, failed.detail()) : failed);
    }
  }
}
