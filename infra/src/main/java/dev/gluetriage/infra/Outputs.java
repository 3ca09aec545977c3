package dev.gluetriage.infra;

import org.jspecify.annotations.Nullable;
import software.amazon.awscdk.CfnOutput;
import software.amazon.awscdk.services.events.Rule;
import software.amazon.awscdk.services.sqs.Queue;
import software.constructs.Construct;

/** The stack's outputs. The command line finds each by its description. */
final class Outputs {
  private Outputs() {}

  static void add(Construct scope, String id, @Nullable String description, String value) {
    CfnOutput.Builder.create(scope, id).description(description).value(value).build();
  }

  static void add(Rule rule, String description) {
    add(rule, "Arn", description, rule.getRuleArn());
  }

  static void add(Queue queue, String description) {
    add(queue, "Url", description, queue.getQueueUrl());
  }
}
