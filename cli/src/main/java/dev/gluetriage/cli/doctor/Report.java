package dev.gluetriage.cli.doctor;

import dev.gluetriage.doctor.Check;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.settings.RouteSummary;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that {@code doctor} found. It holds names, but no secret, argument, tag or line of a log.
 *
 * @param settings the lines of {@code glue-triage.yaml} that mend the problems, each in full
 * @param optionalSettings those that would allow an inspection which a tried run called for
 */
record Report(
    String function,
    @Nullable String version,
    long problems,
    List<Check> checks,
    List<String> settings,
    List<String> optionalSettings,
    List<RouteSummary> routes,
    List<Job> jobs) {
  /** {@code routes} has the numbers of those that its failures take, or none if that is unknown. */
  record Job(String account, String region, String name, String sort, List<Integer> routes) {
    Job redacted() {
      return new Job(account, region, Redactor.PLAIN.text(name), sort, routes);
    }
  }
}
