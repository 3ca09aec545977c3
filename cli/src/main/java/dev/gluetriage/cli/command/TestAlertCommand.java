package dev.gluetriage.cli.command;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.cli.live.AwsCallException;
import dev.gluetriage.cli.option.AwsOptions;
import dev.gluetriage.cli.option.DeployedFunction;
import dev.gluetriage.cli.option.FormatOption;
import dev.gluetriage.cli.option.StackOutputs;
import dev.gluetriage.cli.option.Subcommand;
import dev.gluetriage.cli.terminal.ExitStatus;
import dev.gluetriage.cli.terminal.ProgressMeter;
import dev.gluetriage.deliver.DestinationType;
import dev.gluetriage.lambda.TestAlert;
import dev.gluetriage.render.Wording;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Json;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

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
public final class TestAlertCommand extends Subcommand {
  record Report(List<Result> destinations, String function, boolean delivered) {}

  record Result(@JsonUnwrapped TestAlert.Result sent, @Nullable String note) {}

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

  @Override
  public Integer call() throws IOException {
    AwsClients aws = awsOptions.connect(console(), null, DeployedFunction.TIMEOUTS);
    String name = function == null ? functionOf(aws) : function;
    String account =
        AwsCallException.during(
            "sts:GetCallerIdentity", () -> aws.tokens().getCallerIdentity().account());
    Map<String, Object> event =
        Map.of("detail-type", TestAlert.DETAIL_TYPE, "region", aws.region(), "account", account);
    JsonNode report =
        new ProgressMeter(console())
            .during("Waiting for " + name, () -> new DeployedFunction(aws, name).invoke(event));
    if (report.path("destinations").isEmpty()) {
      throw new AwsCallException(
          name
              + " did not run the test; deploy this release and try again. It said: "
              + report.path("errorMessage").asText("nothing"));
    }
    List<Result> results =
        Json.MAPPER.treeToValue(report, TestAlert.Report.class).destinations().stream()
            .map(sent -> new Result(sent, note(sent, aws)))
            .toList();
    boolean delivered = results.stream().allMatch(result -> result.sent().delivered());
    format.print(
        console(),
        () -> results.stream().map(this::text).collect(Collectors.joining("\n")),
        () -> new Report(results, name, delivered));
    return delivered ? ExitStatus.ANSWERED : ExitStatus.FAILED;
  }

  private String functionOf(AwsClients aws) {
    String none =
        "the stack "
            + stack
            + " names no glue-triage function; deploy this release, or pass --function";
    return new StackOutputs(aws, stack)
        .find(TestAlert.FUNCTION_OUTPUT)
        .orElseThrow(() -> new BadInputException(none));
  }

  private static @Nullable String note(TestAlert.Result sent, AwsClients aws) {
    return DestinationType.all().stream()
        .filter(type -> sent.delivered() && type.name().equals(sent.destination()))
        .findFirst()
        .flatMap(type -> type.testAlertNote(sent.target(), aws))
        .orElse(null);
  }

  private String text(Result result) {
    TestAlert.Result sent = result.sent();
    return Wording.oneLine(
            (sent.delivered() ? "Sent to " : "NOT sent to ")
                + sent.destination()
                + ": "
                + sent.target())
        + (sent.problem() == null
            ? ""
            : "\n" + console().wrapped("  ", "Reason: " + sent.problem()))
        + (result.note() == null ? "" : "\n" + console().wrapped("  ", result.note()));
  }
}
