package dev.gluetriage.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.config.Settings;
import dev.gluetriage.evidence.BadInputException;
import dev.gluetriage.evidence.Json;
import dev.gluetriage.lambda.Drill;
import dev.gluetriage.render.Wording;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;
import software.amazon.awssdk.services.cloudformation.model.CloudFormationException;
import software.amazon.awssdk.services.cloudformation.model.Output;
import software.amazon.awssdk.services.lambda.LambdaClient;
import software.amazon.awssdk.services.lambda.model.InvokeResponse;

/** {@code glue-triage test-alert}. */
@Command(
    name = "test-alert",
    description =
        "Send a marked sample through the deployed function, and report on each destination. It exits 1 if any did not get it.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  glue-triage test-alert",
      "  glue-triage test-alert --stack DataPlatform --profile prod"
    })
final class TestAlertCommand implements Callable<Integer> {
  /** Longer than the function may run. */
  private static final AwsClients.Patience PATIENCE =
      new AwsClients.Patience(Duration.ofSeconds(130), Duration.ofSeconds(8));

  private final Console console;

  @Option(
      names = "--stack",
      paramLabel = "NAME",
      description = "The stack that holds the construct. Default: GlueTriage.")
  private String stack = "GlueTriage";

  @Option(
      names = "--function",
      paramLabel = "NAME",
      description = "The function, in place of looking it up in the stack.")
  private @Nullable String function;

  @Mixin private FormatOption format = new FormatOption();
  @Mixin private AwsOptions awsOptions = new AwsOptions();

  TestAlertCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    AwsClients aws = awsOptions.connect(console, null, PATIENCE);
    String name =
        function == null
            ? AwsCallException.during("cloudformation:DescribeStacks", () -> functionOf(aws))
            : function;
    String request =
        JsonNodeFactory.instance
            .objectNode()
            .put("detail-type", Drill.DETAIL_TYPE)
            .put("region", aws.region())
            .put(
                "account",
                AwsCallException.during(
                    "sts:GetCallerIdentity", () -> aws.tokens().getCallerIdentity().account()))
            .toString();
    InvokeResponse reply =
        new Meter(console)
            .during(
                "Waiting for " + name,
                () ->
                    AwsCallException.during(
                        "lambda:InvokeFunction",
                        () ->
                            aws.other(LambdaClient.class, LambdaClient::builder)
                                .invoke(
                                    invoke ->
                                        invoke
                                            .functionName(name)
                                            .payload(SdkBytes.fromUtf8String(request)))));
    JsonNode report = Json.MAPPER.readTree(reply.payload().asByteArray());
    if (reply.functionError() != null || report.path("destinations").isEmpty()) {
      throw new AwsCallException(
          name
              + " did not run the test; deploy this release and try again. It said: "
              + report.path("errorMessage").asText("nothing"));
    }
    report
        .path("destinations")
        .forEach(destination -> ((ObjectNode) destination).put("note", note(destination, aws)));
    boolean delivered =
        report
            .path("destinations")
            .valueStream()
            .allMatch(destination -> destination.path("delivered").asBoolean());
    format.print(
        console,
        () -> text(report),
        () -> ((ObjectNode) report).put("function", name).put("delivered", delivered));
    return delivered ? Main.ANSWERED : Main.FAILED;
  }

  private String functionOf(AwsClients aws) {
    try {
      return aws
          .other(CloudFormationClient.class, CloudFormationClient::builder)
          .describeStacks(request -> request.stackName(stack))
          .stacks()
          .stream()
          .flatMap(found -> found.outputs().stream())
          .filter(output -> Drill.FUNCTION_OUTPUT.equals(output.description()))
          .map(Output::outputValue)
          .findFirst()
          .orElseThrow(
              () ->
                  new BadInputException(
                      "the stack "
                          + stack
                          + " names no glue-triage function; deploy this release, or pass --function"));
    } catch (CloudFormationException e) {
      if ("ValidationError".equals(e.awsErrorDetails().errorCode())) {
        throw new BadInputException(
            "there is no stack named "
                + stack
                + " in "
                + aws.region()
                + "; check --stack, --region and --profile",
            e);
      }
      throw e;
    }
  }

  /** SNS accepts a message that no one will get. */
  private static @Nullable String note(JsonNode destination, AwsClients aws) {
    String topic = destination.path("target").asText().replaceFirst(" .*", "");
    if (!destination.path("delivered").asBoolean() || !topic.matches(Settings.TOPIC_ARN)) {
      return null;
    }
    try {
      Map<String, String> counts =
          aws.forResource(topic)
              .sns()
              .getTopicAttributes(request -> request.topicArn(topic))
              .attributes();
      return !counts.getOrDefault("SubscriptionsPending", "0").equals("0")
          ? "A subscription is still waiting for someone to follow the link in its confirmation."
          : "0".equals(counts.get("SubscriptionsConfirmed"))
              ? "The topic has no subscription, so no one got it. Set email, or subscribe to it."
              : null;
    } catch (SdkException e) {
      return "Its subscriptions were not checked: " + AwsFailure.reason(e) + ".";
    }
  }

  private String text(JsonNode report) {
    return report
        .path("destinations")
        .valueStream()
        .map(
            destination ->
                Wording.oneLine(
                        (destination.path("delivered").asBoolean() ? "Sent to " : "NOT sent to ")
                            + destination.path("destination").asText()
                            + ": "
                            + destination.path("target").asText())
                    + Stream.of("problem", "note")
                        .filter(destination::hasNonNull)
                        .map(
                            field ->
                                "\n"
                                    + console.wrapped(
                                        "  ",
                                        (field.equals("problem") ? "Reason: " : "")
                                            + destination.path(field).asText()))
                        .collect(Collectors.joining()))
        .collect(Collectors.joining("\n"));
  }
}
