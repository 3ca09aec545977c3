package dev.gluetriage.cli.doctor;

import dev.gluetriage.cli.live.DeployedFunction;
import dev.gluetriage.cli.live.DeployedStack;
import dev.gluetriage.cli.live.LiveGlue;
import dev.gluetriage.cli.option.FormatOption;
import dev.gluetriage.cli.option.StackCommand;
import dev.gluetriage.support.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code glue-triage doctor}. */
@Command(name = "doctor")
public final class DoctorCommand extends StackCommand {

  @Option(names = "--sorts", paramLabel = "N")
  private int sorts = 25;

  @Option(names = "--all-jobs")
  private boolean allJobs;

  @Mixin private FormatOption format = new FormatOption();

  @Override
  public Integer call() {
    if (sorts < 0) {
      throw new BadInputException("--sorts must be 0 or more");
    }
    DeployedStack stack = stack(DeployedFunction.TIMEOUTS);
    DeployedFunction function = stack.function();
    ReportBuilder builder =
        new ReportBuilder(function, LiveGlue.caller(stack.aws()).account(), sorts);
    Report report = waitingFor(function, () -> builder.report(new StackChecks(stack).all()));
    format.print(console(), report, "doctor", new ReportText(report, allJobs));
    return report.problems() == 0 ? ANSWERED : FAILED;
  }
}
