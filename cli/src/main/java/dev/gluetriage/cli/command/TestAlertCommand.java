package dev.gluetriage.cli.command;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.cli.live.DeployedFunction;
import dev.gluetriage.cli.live.LiveGlue;
import dev.gluetriage.cli.option.FormatOption;
import dev.gluetriage.cli.option.StackCommand;
import dev.gluetriage.deliver.Destinations;
import dev.gluetriage.doctor.TestAlert;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code glue-triage test-alert}. */
@Command(name = "test-alert")
public final class TestAlertCommand extends StackCommand {
  record Report(List<Result> destinations, String function, boolean delivered) {}

  record Result(@JsonUnwrapped TestAlert.Result sent, @Nullable String note) {}

  @Option(names = "--function", paramLabel = "NAME")
  private @Nullable String name;

  @Mixin private FormatOption format = new FormatOption();

  @Override
  public Integer call() {
    DeployedFunction function =
        name == null
            ? stack(DeployedFunction.TIMEOUTS).function()
            : new DeployedFunction(connect(null, DeployedFunction.TIMEOUTS), name);
    AwsClients aws = function.aws();
    String account = LiveGlue.caller(aws).account();
    Map<String, Object> event =
        Map.of("detail-type", TestAlert.DETAIL_TYPE, "region", aws.region(), "account", account);
    TestAlert.Report reply =
        waitingFor(function, () -> function.ask(event, TestAlert.Report.class));
    List<Result> results =
        reply.destinations().stream().map(sent -> new Result(sent, note(sent, aws))).toList();
    boolean delivered =
        !results.isEmpty() && results.stream().allMatch(result -> result.sent().delivered());
    format.print(console(), new Report(results, function.name(), delivered), "test-alert");
    return delivered ? ANSWERED : FAILED;
  }

  private static @Nullable String note(TestAlert.Result sent, AwsClients aws) {
    return sent.delivered()
        ? Destinations.testAlertNote(sent.destination(), sent.target(), aws).orElse(null)
        : null;
  }
}
