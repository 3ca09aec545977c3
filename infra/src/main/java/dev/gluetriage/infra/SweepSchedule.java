package dev.gluetriage.infra;

import dev.gluetriage.lambda.doctor.Doctor;
import java.util.List;
import software.amazon.awscdk.Duration;
import software.amazon.awscdk.services.events.Rule;
import software.amazon.awscdk.services.events.Schedule;
import software.amazon.awscdk.services.events.targets.LambdaFunction;
import software.constructs.Construct;

/** Runs the sweep. */
final class SweepSchedule {
  private SweepSchedule() {}

  static void add(
      Construct scope, Responder responder, Functions functions, ResponderAlarms alarms) {
    Rule sweep =
        Rule.Builder.create(scope, "Sweep")
            .description("Has glue-triage look for failed runs that sent no event")
            .schedule(Schedule.rate(Duration.minutes(15)))
            .targets(List.of(new LambdaFunction(responder.function())))
            .build();
    DoctorSupport.name(sweep, Doctor.SWEEP_RULE_OUTPUT);
  }

  /** What it needs in each account, of the actions that cannot be narrowed to a resource. */
  static List<String> listingActions() {
    return List.of("glue:ListJobs");
  }
}
