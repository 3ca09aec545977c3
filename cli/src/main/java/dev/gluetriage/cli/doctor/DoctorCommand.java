package dev.gluetriage.cli.doctor;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.cli.live.AwsCallException;
import dev.gluetriage.cli.option.AwsOptions;
import dev.gluetriage.cli.option.DeployedFunction;
import dev.gluetriage.cli.option.FormatOption;
import dev.gluetriage.cli.option.StackOutputs;
import dev.gluetriage.cli.option.Subcommand;
import dev.gluetriage.cli.terminal.ExitStatus;
import dev.gluetriage.cli.terminal.ProgressMeter;
import dev.gluetriage.lambda.TestAlert;
import dev.gluetriage.lambda.doctor.Doctor;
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
    footerHeading = "%nExamples:%n",
    footer = {
      "  glue-triage doctor",
      "  glue-triage doctor --profile prod --format json > doctor.json"
    })
public final class DoctorCommand extends Subcommand {
  @Option(
      names = "--stack",
      paramLabel = "NAME",
      description = "The stack that holds the construct. Default: GlueTriage.")
  private String stack = StackOutputs.USUAL_STACK;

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
  @Mixin private AwsOptions awsOptions = new AwsOptions();

  @Override
  public Integer call() {
    if (sorts < 0) {
      throw new BadInputException("--sorts must be 0 or more");
    }
    AwsClients aws = awsOptions.connect(console(), null, DeployedFunction.TIMEOUTS);
    Map<String, String> outputs = new StackOutputs(aws, stack).all();
    String function = outputs.get(TestAlert.FUNCTION_OUTPUT);
    // An earlier release's function would fail on the question, and raise its alarm.
    if (function == null || !outputs.containsKey(Doctor.RULE_OUTPUT)) {
      throw new BadInputException(
          "the stack "
              + stack
              + " has no glue-triage function of this release; deploy it, or for a spoke, run this on its hub");
    }
    String account =
        AwsCallException.during(
            "sts:GetCallerIdentity", () -> aws.tokens().getCallerIdentity().account());
    ReportBuilder examination =
        new ReportBuilder(new DeployedFunction(aws, function), account, sorts);
    Report report =
        new ProgressMeter(console())
            .during(
                "Waiting for " + function,
                () -> examination.report(new StackChecks(aws, function, outputs).all()));
    format.print(console(), () -> new ReportText(report, console(), allJobs).text(), () -> report);
    return report.problems() == 0 ? ExitStatus.ANSWERED : ExitStatus.FAILED;
  }
}
