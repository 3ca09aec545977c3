package dev.gluetriage.infra;

import dev.gluetriage.config.RoutingMistakes;
import dev.gluetriage.config.Settings;
import dev.gluetriage.redact.Redactor;
import java.util.List;
import java.util.stream.Stream;
import software.amazon.awscdk.Annotations;
import software.amazon.awscdk.CfnOutput;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.Token;
import software.amazon.awscdk.regioninfo.RegionInfo;
import software.amazon.awscdk.services.events.Rule;
import software.amazon.awscdk.services.iam.PolicyStatement;
import software.amazon.awscdk.services.sns.ITopic;
import software.amazon.awscdk.services.sqs.Queue;
import software.constructs.Construct;

/**
 * What {@code doctor} needs beyond what an alert does, and the part of it that needs no account.
 */
final class DoctorSupport {
  private DoctorSupport() {}

  /** It shows no more than GetJob does, in a hundredth of the calls, and takes no resource. */
  static PolicyStatement toListJobs() {
    return PolicyStatement.Builder.create()
        .actions(List.of("glue:GetJobs"))
        .resources(List.of("*"))
        .build();
  }

  static PolicyStatement toCountSubscriptions(ITopic own, Settings settings) {
    return PolicyStatement.Builder.create()
        .actions(List.of("sns:GetTopicAttributes"))
        .resources(
            Stream.concat(Stream.of(own.getTopicArn()), settings.routing().topics().stream())
                .toList())
        .build();
  }

  static void name(Rule rule, String description) {
    CfnOutput.Builder.create(rule, "Arn").description(description).value(rule.getRuleArn()).build();
  }

  static void name(Queue queue, String description) {
    CfnOutput.Builder.create(queue, "Url")
        .description(description)
        .value(queue.getQueueUrl())
        .build();
  }

  /** The CDK prints each, and goes on unless it is told to be strict. */
  static void warnOfMistakes(Construct scope, Settings settings) {
    String account = Stack.of(scope).getAccount();
    List<RoutingMistakes.Mistake> mistakes =
        RoutingMistakes.of(
            settings,
            () -> RegionInfo.getRegions().stream().map(RegionInfo::getName).toList(),
            Token.isUnresolved(account) ? System.getenv("CDK_DEFAULT_ACCOUNT") : account);
    mistakes.forEach(
        mistake ->
            Annotations.of(scope)
                .addWarningV2("glue-triage:routing", Redactor.PLAIN.text(mistake.text())));
  }
}
