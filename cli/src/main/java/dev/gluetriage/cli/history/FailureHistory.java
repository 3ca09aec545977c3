package dev.gluetriage.cli.history;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.cli.live.AwsCallException;
import dev.gluetriage.cli.live.LiveGlue;
import dev.gluetriage.cli.terminal.ProgressMeter;
import dev.gluetriage.collect.ReplyListener;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.render.Alert;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.triage.Triage;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** An account's failed runs since some time, each with its kind and cost. */
final class FailureHistory {
  /** Reading a run's logs takes several calls, so only so many are read. */
  static final int READ_IN_FULL = 25;

  final List<Alert> failures = new ArrayList<>();
  final List<String> gaps = new ArrayList<>();
  int runs;

  /**
   * The most expensive failures that Glue's message does not explain are diagnosed from their logs.
   */
  FailureHistory(
      LiveGlue glue, List<JsonNode> jobs, Instant since, Triage triage, ProgressMeter meter) {
    for (JsonNode job : jobs) {
      String name = job.path("Name").asText();
      try {
        for (JsonNode run :
            meter.during("Listing the runs of " + name, () -> glue.runs(name, since))) {
          add(glue.event(name, run), RunDetails.from(run, job), since, triage);
        }
      } catch (AwsCallException | BadInputException e) {
        gaps.add("The runs of " + name + ": " + e.getMessage() + ".");
      }
    }
    if (!jobs.isEmpty() && gaps.size() == jobs.size()) {
      throw new AwsCallException(gaps.get(0));
    }
    List<Alert> vague =
        failures.stream()
            .filter(FailureHistory::isVague)
            .sorted(Comparator.comparingDouble(FailureHistory::cost).reversed())
            .toList();
    for (Alert alert : vague.subList(0, Math.min(vague.size(), READ_IN_FULL))) {
      failures.set(
          failures.indexOf(alert),
          meter.during(
              "Reading the logs of " + alert.event().jobName(),
              () -> triage.assess(glue.collect(alert.event(), ReplyListener.NONE))));
    }
    if (vague.size() > READ_IN_FULL) {
      String unread =
          "The logs of %s cheaper runs, so their kinds come from Glue's error message alone.";
      gaps.add(unread.formatted(vague.size() - READ_IN_FULL));
    }
  }

  private void add(GlueEvent event, RunDetails run, Instant since, Triage triage) {
    runs += event.time().isBefore(since) ? 0 : 1;
    if (event.failed() && !event.time().isBefore(since)) {
      Alert alert = triage.assess(new Evidence(event, run, List.of(), List.of()));
      if (alert.finding() != null) {
        failures.add(alert);
      }
    }
  }

  private static boolean isVague(Alert alert) {
    Finding finding = requireNonNull(alert.finding());
    return !alert.run().neverLaunched()
        && (finding.confidence() != Confidence.CONFIRMED || finding.kind() == Kind.MEMORY_UNPLACED);
  }

  static double cost(Alert alert) {
    return alert.cost() == null ? 0 : alert.cost().usd();
  }
}
