package dev.gluetriage.aws;

import dev.gluetriage.evidence.GlueEvent;
import java.time.Duration;

/** The queue from which the function gets events that it has to come back to. */
public record RetryQueue(AwsClients aws, String url) {
  private static final int LONGEST_DELAY_SECONDS = 900;

  /** Without Glue's message, which is not redacted. The stored alert and the run itself have it. */
  public void add(GlueEvent event, Duration delay) {
    add(LambdaEvents.json(event.withMessage("")).toString(), delay);
  }

  public void add(String event, Duration delay) {
    aws.queues()
        .sendMessage(
            request -> request.queueUrl(url).messageBody(event).delaySeconds(seconds(delay)));
  }

  /** Brings a failed message back after half a minute at first, and every 15 minutes at last. */
  public void backOff(String receipt, int receives) {
    aws.queues()
        .changeMessageVisibility(
            request ->
                request
                    .queueUrl(url)
                    .receiptHandle(receipt)
                    .visibilityTimeout(seconds(Duration.ofSeconds(15L << Math.min(receives, 10)))));
  }

  private static int seconds(Duration delay) {
    return (int) Math.min(LONGEST_DELAY_SECONDS, delay.plusMillis(999).toSeconds());
  }
}
