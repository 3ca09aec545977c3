package dev.gluetriage.cli.doctor;

import dev.gluetriage.cli.live.DeployedFunction;
import dev.gluetriage.cli.live.DeployedStack;
import dev.gluetriage.cli.live.LiveGlue;
import dev.gluetriage.cli.option.FormatOption;
import dev.gluetriage.cli.option.StackCommand;
import dev.gluetriage.stack.OutputNames;
import dev.gluetriage.support.BadInputException;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code glue-triage doctor}. */
@Command(
    name = "doctor",
    description =
        "Check a deployment: what its function can read, its rules, sweep, spokes and destinations, and every job's route. It posts nothing, and exits 1 on a problem.",
    footer = {
      "  glue-triage doctor",
      "  glue-triage doctor --profile prod --format json > doctor.json"
    })
public final class DoctorCommand extends StackCommand {

  @Option(
      names = "--sorts",
      paramLabel = "N",
      description =
          "How many sorts of job to try a run of, in each account and Region. Default: 25.")
  private int sorts = 25;

  @Option(
      names = "--all-jobs",
      description = "Name every job under its route. The JSON always does.")
  private boolean allJobs;

  @Mixin private FormatOption format = new FormatOption();

  @Override
  public Integer call() {
    if (sorts < 0) {
      throw new BadInputException("--sorts must be 0 or more");
    }
    DeployedStack stack = stack(DeployedFunction.TIMEOUTS);
    Map<String, String> outputs = stack.outputs();
    String name = outputs.get(OutputNames.FUNCTION);
    // An earlier release's function would fail on the question, and raise its alarm.
    if (name == null || !outputs.containsKey(OutputNames.RULE)) {
      throw new BadInputException(
          "the stack "
              + stack.name()
              + " has no glue-triage function of this release; deploy it, or for a spoke, run this on its hub");
    }
    DeployedFunction function = new DeployedFunction(stack.aws(), name);
    ReportBuilder builder =
        new ReportBuilder(function, LiveGlue.caller(stack.aws()).account(), sorts);
    StackChecks checks = new StackChecks(stack.aws(), name, outputs);
    Report report = waitingFor(function, () -> builder.report(checks.all()));
    format.print(console(), () -> new ReportText(report, console(), allJobs).text(), () -> report);
    return report.problems() == 0 ? ANSWERED : FAILED;
  }
}
