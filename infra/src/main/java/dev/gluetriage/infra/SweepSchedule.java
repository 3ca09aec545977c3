package dev.gluetriage.infra;

import dev.gluetriage.stack.Invocations;
import dev.gluetriage.stack.OutputNames;
import java.util.List;
import software.amazon.awscdk.Duration;
import software.amazon.awscdk.services.events.Rule;
import software.amazon.awscdk.services.events.Schedule;
import software.amazon.awscdk.services.events.targets.LambdaFunction;
import software.amazon.awscdk.services.lambda.Function;
import software.constructs.Construct;

/** Runs the sweep, in a small function of its own: it spends its time waiting on Glue. */
final class SweepSchedule {
  /** Both are chosen from the measurements in docs/development/measurements.md. */
  private static final int MEMORY_MB = 384;

  private static final int HUB_MEMORY_MB = 1_024;

  private SweepSchedule() {}

  static void add(
      Construct scope,
      Function responder,
      Functions functions,
      ResponderAlarms alarms,
      boolean hub) {
    // It ends before the next begins. One that fails is not retried, as the next covers its runs.
    Function function =
        functions
            .copyOf(responder, new Construct(scope, "Sweeper"))
            .description("Looks for Glue failures that send no event")
            .memorySize(hub ? HUB_MEMORY_MB : MEMORY_MB)
            .timeout(Duration.minutes(Invocations.SWEEP_MINUTES - 1))
            .retryAttempts(0)
            .maxEventAge(Duration.minutes(3))
            .build();
    Functions.shareEnvironment(responder, function);
    alarms.onSweep(function);
    Outputs.add(scope, "SweepFunction", OutputNames.SWEEP_FUNCTION, function.getFunctionName());

    Rule sweep =
        Rule.Builder.create(scope, "Sweep")
            .description("Has glue-triage look for failed runs that sent no event")
            .schedule(Schedule.rate(Duration.minutes(Invocations.SWEEP_MINUTES)))
            .targets(List.of(new LambdaFunction(function)))
            .build();
    // The responder can sweep too. The rule keeps the leave to start it that deployed stacks have.
    new LambdaFunction(responder).bind(sweep);
    Outputs.add(sweep, OutputNames.SWEEP_RULE);
  }
}
