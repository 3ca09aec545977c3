package dev.gluetriage.cli.command;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.aws.RetryQueue;
import dev.gluetriage.cli.option.AwsOptions;
import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.cli.terminal.ExitStatus;
import dev.gluetriage.support.BadInputException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.Message;

/** {@code glue-triage redrive}. */
@Command(
    name = "redrive",
    description =
        "Send the events in the dead-letter queues to the function again. What was already delivered is not repeated.",
    footerHeading = "%nExamples:%n",
    footer = {"  glue-triage redrive", "  glue-triage redrive --profile prod --region eu-west-1"})
public final class RedriveCommand implements Callable<Integer> {
  private final Console console;

  @Option(
      names = "--stack",
      paramLabel = "NAME",
      description = "The stack's name. Default: GlueTriage.")
  private String stack = "GlueTriage";

  @Mixin private AwsOptions awsOptions = new AwsOptions();

  public RedriveCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    AwsClients aws = awsOptions.connect(console);
    int moved = 0;
    try {
      // CloudFormation names a queue after its stack and its construct.
      List<String> queues =
          aws
              .queues()
              .listQueuesPaginator(
                  request -> request.queueNamePrefix(stack + "-").maxResults(1_000))
              .queueUrls()
              .stream()
              .toList();
      RetryQueue retries = new RetryQueue(aws, only(queues, "Retries"));
      for (String source : List.of(only(queues, "DeadLetters"), only(queues, "RuleFailures"))) {
        for (List<Message> batch = receive(aws.queues(), source);
            !batch.isEmpty();
            batch = receive(aws.queues(), source)) {
          for (Message message : batch) {
            retries.add(message.body(), Duration.ZERO);
            aws.queues()
                .deleteMessage(
                    request -> request.queueUrl(source).receiptHandle(message.receiptHandle()));
            moved++;
          }
        }
      }
    } catch (SdkException e) {
      console.complain("stopped after " + moved + " events: " + AwsFailure.reason(e));
      return ExitStatus.FAILED;
    }
    console
        .out()
        .println(
            moved == 0
                ? "No events were waiting."
                : "Sent "
                    + moved
                    + (moved == 1 ? " event" : " events")
                    + " to the function again.");
    return ExitStatus.ANSWERED;
  }

  private String only(List<String> queues, String construct) {
    List<String> found =
        queues.stream()
            .filter(
                url -> url.matches(".*/" + Pattern.quote(stack) + "-\\w*" + construct + "[^/]*"))
            .toList();
    if (found.size() != 1) {
      throw new BadInputException(
          "found "
              + found.size()
              + " "
              + construct
              + " queues of a stack named "
              + stack
              + "; check --stack, --region and --profile");
    }
    return found.get(0);
  }

  /** A long poll asks every server, so an empty answer means an empty queue. */
  private static List<Message> receive(SqsClient sqs, String url) {
    return sqs.receiveMessage(
            request -> request.queueUrl(url).maxNumberOfMessages(10).waitTimeSeconds(2))
        .messages();
  }
}
