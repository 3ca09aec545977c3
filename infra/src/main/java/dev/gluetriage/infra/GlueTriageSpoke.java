package dev.gluetriage.infra;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.settings.Settings;
import dev.gluetriage.settings.Spokes;
import dev.gluetriage.support.BadInputException;
import java.util.List;
import java.util.Map;
import software.amazon.awscdk.Arn;
import software.amazon.awscdk.ArnFormat;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.Token;
import software.amazon.awscdk.services.cloudwatch.Alarm;
import software.amazon.awscdk.services.events.IEventBus;
import software.amazon.awscdk.services.events.Rule;
import software.amazon.awscdk.services.events.targets.EventBus;
import software.amazon.awscdk.services.iam.AccountPrincipal;
import software.amazon.awscdk.services.iam.Role;
import software.amazon.awscdk.services.sqs.Queue;
import software.constructs.Construct;

/** Sends Glue's events to a hub, and lets only that hub read this account's runs. */
public final class GlueTriageSpoke extends Construct {
  static final String BUS_ARN = "arn:aws[a-z-]*:events:[a-z0-9-]+:\\d{12}:event-bus/[\\w.-]+";
  static final String ROLE_ARN = "arn:aws[a-z-]*:iam::\\d{12}:role/[\\w+=,.@/-]+";

  /**
   * Takes the hub's two ARNs. It uses the settings {@code buckets}, {@code logGroups}, {@code
   * dataBuckets}, {@code readConnections}, {@code catalogKeys} and {@code permissionsBoundary}.
   */
  public GlueTriageSpoke(
      Construct scope, String id, String hubBusArn, String hubRoleArn, Settings settings) {
    super(scope, id);
    require(hubBusArn, BUS_ARN, "hubBus");
    require(hubRoleArn, ROLE_ARN, "hubRole");
    Stack stack = Stack.of(this);
    Boundary.fromSettings(this, settings);

    String hubAccount =
        requireNonNull(Arn.split(hubRoleArn, ArnFormat.SLASH_RESOURCE_NAME).getAccount());
    // Naming the role as the principal would tie the trust to its present id, and not to its name.
    Role reader =
        Role.Builder.create(this, "Reader")
            .roleName(Spokes.readerRole(stack.getRegion()))
            .description("Lets the glue-triage hub read Glue runs, their logs and their metrics")
            .assumedBy(
                new AccountPrincipal(hubAccount)
                    .withConditions(Map.of("ArnEquals", Map.of("aws:PrincipalArn", hubRoleArn))))
            .build();
    Permissions.ofSpoke(stack, settings).forEach(reader::addToPolicy);

    IEventBus hub =
        software.amazon.awscdk.services.events.EventBus.fromEventBusArn(this, "Hub", hubBusArn);
    Queue unsent = GlueTriage.queue(this, "RuleFailures").build();
    Alarm stuck =
        ResponderAlarms.whenAboveZero(
                this, "EventsUnsent", unsent.metricApproximateNumberOfMessagesVisible(), 1)
            .alarmName(Spokes.QUEUE_ALARM)
            .alarmDescription(
                "Glue's events could not be sent to the glue-triage hub, whose sweep reads this alarm.")
            .build();
    reader.addToPolicy(
        Permissions.allow(List.of("cloudwatch:DescribeAlarms"), List.of(stuck.getAlarmArn())));
    Rule.Builder.create(this, "Rule")
        .description("Sends failed and successful Glue runs to the glue-triage hub")
        .eventPattern(GlueTriage.glueEvents())
        .targets(List.of(EventBus.Builder.create(hub).deadLetterQueue(unsent).build()))
        .build();
  }

  private static void require(String arn, String form, String name) {
    if (!Token.isUnresolved(arn) && !arn.matches(form)) {
      throw new BadInputException(
          name + " must be the ARN that the hub's stack prints in its SpokeCommand");
    }
  }
}
