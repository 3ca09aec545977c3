package dev.gluetriage.infra;

import dev.gluetriage.settings.Model;
import dev.gluetriage.stack.VariableNames;
import software.amazon.awscdk.Duration;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.services.lambda.Function;
import software.amazon.awscdk.services.lambda.eventsources.SqsEventSource;
import software.amazon.awscdk.services.sqs.Queue;
import software.constructs.Construct;

/**
 * Asks the model from a queue and a function of their own. So a question never takes an alert's
 * place in the retry queue or its warm instance, and a crash over one raises no alarm.
 */
final class QuestionQueue {
  private static final int TIMEOUT_MINUTES = 5;

  private QuestionQueue() {}

  static void add(Construct scope, Model model, Function responder, Functions functions) {
    // It has no dead letters: a suggestion that is an hour late is not worth sending.
    Queue questions =
        GlueTriage.queue(scope, "Questions")
            .visibilityTimeout(Duration.minutes(TIMEOUT_MINUTES + 1))
            .retentionPeriod(Duration.hours(1))
            .build();
    questions.grantSendMessages(responder);
    responder.addEnvironment(VariableNames.QUESTION_QUEUE, questions.getQueueUrl());
    Permissions.toAsk(Stack.of(scope), model).forEach(responder::addToRolePolicy);
    Function asker =
        functions
            .copyOf(responder, new Construct(scope, "Asker"))
            .description("Asks a model about failed Glue runs, after their alerts")
            .memorySize(GlueTriage.MEMORY_MB)
            .timeout(Duration.minutes(TIMEOUT_MINUTES))
            .build();
    Functions.shareEnvironment(responder, asker);
    asker.addEventSource(
        SqsEventSource.Builder.create(questions)
            .batchSize(1)
            .maxConcurrency(2)
            .reportBatchItemFailures(true)
            .build());
  }
}
