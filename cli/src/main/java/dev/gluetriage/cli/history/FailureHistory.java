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
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** An account's failed runs since some time, each with its kind and cost. */
final class FailureHistory {
  /** Reading a run's logs takes several calls, so only so many are read. */
  static final int READ_IN_FULL = 25;

  /** The failures of one job or one kind. {@code mostly} is its commonest kind or job. */
  record Rank(
      String name, int failures, double dpuHours, double usd, String mostly, Instant latest) {}

  final List<Alert> failures = new ArrayList<>();
  final List<String> gaps = new ArrayList<>();
  int runs;

  /** The dearest failures that Glue's message does not explain are diagnosed from their logs. */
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
      gaps.add(
          "The logs of "
              + (vague.size() - READ_IN_FULL)
              + " cheaper runs, whose kinds therefore rest on Glue's message alone.");
    }
  }

  List<Rank> byJob() {
    return rank(alert -> alert.event().jobName(), FailureHistory::kind);
  }

  List<Rank> byKind() {
    return rank(FailureHistory::kind, alert -> alert.event().jobName());
  }

  double usd() {
    return failures.stream().mapToDouble(FailureHistory::cost).sum();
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

  /** By money lost, and then by count. */
  private List<Rank> rank(Function<Alert, String> name, Function<Alert, String> other) {
    return grouped(failures, name).entrySet().stream()
        .map(group -> rank(group.getKey(), group.getValue(), other))
        .sorted(Comparator.comparingDouble(Rank::usd).thenComparingInt(Rank::failures).reversed())
        .toList();
  }

  private static Rank rank(String name, List<Alert> alerts, Function<Alert, String> other) {
    double dpuHours =
        alerts.stream().mapToDouble(any -> any.cost() == null ? 0 : any.cost().dpuHours()).sum();
    double usd = alerts.stream().mapToDouble(FailureHistory::cost).sum();
    Map<String, List<Alert>> others = grouped(alerts, other);
    String mostly =
        Collections.max(
            others.keySet(), Comparator.comparing(key -> requireNonNull(others.get(key)).size()));
    Instant latest = Collections.max(alerts.stream().map(alert -> alert.event().time()).toList());
    return new Rank(name, alerts.size(), dpuHours, usd, mostly, latest);
  }

  private static Map<String, List<Alert>> grouped(List<Alert> alerts, Function<Alert, String> key) {
    return alerts.stream().collect(Collectors.groupingBy(key, TreeMap::new, Collectors.toList()));
  }

  private static boolean isVague(Alert alert) {
    Finding finding = requireNonNull(alert.finding());
    return !alert.run().neverLaunched()
        && (finding.confidence() != Confidence.CONFIRMED || finding.kind() == Kind.MEMORY_UNPLACED);
  }

  private static String kind(Alert alert) {
    return requireNonNull(alert.finding()).kind().id();
  }

  private static double cost(Alert alert) {
    return alert.cost() == null ? 0 : alert.cost().usd();
  }
}
