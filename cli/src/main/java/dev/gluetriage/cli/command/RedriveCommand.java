package dev.gluetriage.cli.command;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.aws.RetryQueue;
import dev.gluetriage.cli.option.StackCommand;
import dev.gluetriage.support.BadInputException;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.ListQueuesRequest;
import software.amazon.awssdk.services.sqs.model.Message;

/** {@code glue-triage redrive}. */
@Command(name = "redrive")
public final class RedriveCommand extends StackCommand {

  private int moved;

  @Override
  public Integer call() {
    AwsClients aws = connect(null, AwsClients.Timeouts.USUAL);
    try {
      // CloudFormation names a queue after its stack and its construct.
      ListQueuesRequest request =
          ListQueuesRequest.builder().queueNamePrefix(stackName + "-").maxResults(1_000).build();
      List<String> queues = aws.queues().listQueuesPaginator(request).queueUrls().stream().toList();
      RetryQueue retries = new RetryQueue(aws, only(queues, "Retries"));
      String deadLetters = only(queues, "DeadLetters");
      String ruleFailures = only(queues, "RuleFailures");
      drain(aws.queues(), deadLetters, retries);
      drain(aws.queues(), ruleFailures, retries);
    } catch (SdkException e) {
      console().complain("stopped after " + moved + " events: " + AwsFailure.reason(e));
      return FAILED;
    }
    String sent = "Sent " + moved + (moved == 1 ? " event" : " events") + " to the function again.";
    console().out().println(moved == 0 ? "No events were waiting." : sent);
    return ANSWERED;
  }

  private String only(List<String> queues, String construct) {
    String name = ".*/" + Pattern.quote(stackName) + "-\\w*" + construct + "[^/]*";
    List<String> found = queues.stream().filter(url -> url.matches(name)).toList();
    if (found.size() != 1) {
      String problem =
          "found %s %s queues of a stack named %s; check --stack, --region and --profile";
      throw new BadInputException(problem.formatted(found.size(), construct, stackName));
    }
    return found.get(0);
  }

  /** A long poll asks every server, so an empty answer means an empty queue. */
  private void drain(SqsClient sqs, String url, RetryQueue retries) {
    List<Message> batch;
    do {
      batch =
          sqs.receiveMessage(ask -> ask.queueUrl(url).maxNumberOfMessages(10).waitTimeSeconds(2))
              .messages();
      for (Message message : batch) {
        retries.add(message.body(), Duration.ZERO);
        sqs.deleteMessage(ask -> ask.queueUrl(url).receiptHandle(message.receiptHandle()));
        moved++;
      }
    } while (!batch.isEmpty());
  }
}
