package dev.gluetriage.cli.doctor;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.lambda.doctor.Check;
import dev.gluetriage.lambda.doctor.Check.Area;
import dev.gluetriage.lambda.doctor.Check.Status;
import dev.gluetriage.lambda.doctor.Doctor;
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
  List<Check> all() {
    return Stream.of(
            rule(Area.EVENTS, "The rule", Doctor.RULE_OUTPUT, function),
            rule(Area.EVENTS, "The spokes' rule", Doctor.SPOKES_RULE_OUTPUT, function),
            // A stack of an earlier release has one function for both.
            rule(
                Area.SWEEP,
                "The schedule",
                Doctor.SWEEP_RULE_OUTPUT,
                outputs.getOrDefault(Doctor.SWEEP_FUNCTION_OUTPUT, function)),
            queue(
                Area.EVENTS,
                "The RuleFailures queue",
                Doctor.UNRECEIVED_OUTPUT,
                "EventBridge could not hand %s to the function."),
            queue(
                Area.DESTINATIONS,
                "The DeadLetters queue",
                Doctor.UNDELIVERED_OUTPUT,
                "The function gave up on %s."))
        .flatMap(Optional::stream)
        .toList();
  }

  private Optional<Check> rule(Area area, String subject, String output, String started) {
    return check(
        area,
        subject,
        output,
        "events:DescribeRule, events:ListTargetsByRule",
        arn -> {
          // The name is "rule/NAME" on the default bus, and "rule/BUS/NAME" on another.
          String[] path = arn.split("/", -1);
          String bus = path.length > 2 ? path[1] : "default";
          String name = path[path.length - 1];
          EventBridgeClient events = aws.other(EventBridgeClient.class, EventBridgeClient::builder);
          try {
            if (events.describeRule(ask -> ask.eventBusName(bus).name(name)).state()
                == RuleState.DISABLED) {
              return area.check(
                  subject,
                  Status.PROBLEM,
                  name + " is disabled. Enable it in EventBridge; a deployment will not.");
            }
            return events
                    .listTargetsByRule(ask -> ask.eventBusName(bus).rule(name))
                    .targets()
                    .stream()
                    .anyMatch(target -> target.arn().endsWith(":function:" + started))
                ? area.check(subject, Status.OK, "It is enabled, and starts the function.")
                : area.check(
                    subject,
                    Status.PROBLEM,
                    name + " no longer has the function as a target. Add it in EventBridge.");
          } catch (ResourceNotFoundException e) {
            return area.check(subject, Status.PROBLEM, name + " has been deleted.");
          }
        });
  }

  private Optional<Check> queue(Area area, String subject, String output, String problem) {
    QueueAttributeName count = QueueAttributeName.APPROXIMATE_NUMBER_OF_MESSAGES;
    return check(
        area,
        subject,
        output,
        "sqs:GetQueueAttributes",
        url -> {
          long waiting =
              Long.parseLong(
                  aws.queues()
                      .getQueueAttributes(ask -> ask.queueUrl(url).attributeNames(count))
                      .attributes()
                      .getOrDefault(count, "0"));
          return waiting == 0
              ? area.check(subject, Status.OK, "It is empty.")
              : area.check(
                  subject,
                  Status.PROBLEM,
                  problem.formatted(ReportText.count(waiting, "event"))
                      + " Mend the cause, then run glue-triage redrive.");
        });
  }

  /**
   * Empty if the stack has no such thing. What the caller may not read is no fault of the stack.
   */
  private Optional<Check> check(
      Area area, String subject, String output, String actions, Function<String, Check> reading) {
    try {
      return Optional.ofNullable(outputs.get(output)).map(reading);
    } catch (SdkException e) {
      String what = "You could not read it (" + actions + ")";
      Check failed = area.failed(subject, what, e);
      return Optional.of(
          AwsFailure.isDenial(e) ? area.check(subject, Status.UNCHECKED, failed.detail()) : failed);
    }
  }
}
