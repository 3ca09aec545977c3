package dev.gluetriage.cli.command;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.cli.live.DeployedFunction;
import dev.gluetriage.cli.live.DeployedStack;
import dev.gluetriage.cli.live.LiveGlue;
import dev.gluetriage.cli.option.FormatOption;
import dev.gluetriage.cli.option.StackCommand;
import dev.gluetriage.deliver.Destinations;
import dev.gluetriage.doctor.TestAlert;
import dev.gluetriage.render.Wording;
import dev.gluetriage.stack.OutputNames;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Json;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    footer = {
      "  glue-triage test-alert",
      "  glue-triage test-alert --stack DataPlatform --profile prod"
    })
public final class TestAlertCommand extends StackCommand {
  record Report(List<Result> destinations, String function, boolean delivered) {}

  record Result(@JsonUnwrapped TestAlert.Result sent, @Nullable String note) {}

  @Option(
      names = "--function",
      paramLabel = "NAME",
      description = "The function, in place of looking it up in the stack.")
  private @Nullable String name;

  @Mixin private FormatOption format = new FormatOption();

  @Override
  public Integer call() throws IOException {
    DeployedStack stack = stack(DeployedFunction.TIMEOUTS);
    AwsClients aws = stack.aws();
    DeployedFunction function = new DeployedFunction(aws, name == null ? functionOf(stack) : name);
    String account = LiveGlue.caller(aws).account();
    Map<String, Object> event =
        Map.of("detail-type", TestAlert.DETAIL_TYPE, "region", aws.region(), "account", account);
    JsonNode report = waitingFor(function, () -> function.invoke(event));
    if (report.path("destinations").isEmpty()) {
      throw function.unanswered("did not run the test", report);
    }
    List<Result> results =
        Json.MAPPER.treeToValue(report, TestAlert.Report.class).destinations().stream()
            .map(sent -> new Result(sent, note(sent, aws)))
            .toList();
    boolean delivered = results.stream().allMatch(result -> result.sent().delivered());
    format.print(
        console(),
        () -> results.stream().map(this::text).collect(Collectors.joining("\n")),
        () -> new Report(results, function.name(), delivered));
    return delivered ? ANSWERED : FAILED;
  }

  private static String functionOf(DeployedStack stack) {
    String none =
        "the stack %s names no glue-triage function; deploy this release, or pass --function";
    return Optional.ofNullable(stack.outputs().get(OutputNames.FUNCTION))
        .orElseThrow(() -> new BadInputException(none.formatted(stack.name())));
  }

  private static @Nullable String note(TestAlert.Result sent, AwsClients aws) {
    return sent.delivered()
        ? Destinations.testAlertNote(sent.destination(), sent.target(), aws).orElse(null)
        : null;
  }

  private String text(Result result) {
    TestAlert.Result sent = result.sent();
    String outcome = sent.delivered() ? "Sent to " : "NOT sent to ";
    return Wording.oneLine(outcome + sent.destination() + ": " + sent.target())
        + (sent.problem() == null
            ? ""
            : "\n" + console().wrapped("  ", "Reason: " + sent.problem()))
        + (result.note() == null ? "" : "\n" + console().wrapped("  ", result.note()));
  }
}
