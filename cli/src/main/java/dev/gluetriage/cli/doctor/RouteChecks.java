package dev.gluetriage.cli.doctor;

import dev.gluetriage.doctor.Check;
import dev.gluetriage.doctor.Check.Area;
import dev.gluetriage.doctor.Check.Status;
import dev.gluetriage.doctor.Doctor;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.settings.RouteSummary;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.settings.RoutingMistakes;
import dev.gluetriage.support.Words;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * Holds the deployed routes against the jobs that there are.
 *
 * @param listed whether every account's jobs are among them
 */
record RouteChecks(Doctor.Overview overview, List<Report.Job> jobs, boolean listed) {
  List<Check> all() {
    List<Check> checks = new ArrayList<>();
    Set<Integer> explained = new HashSet<>();
    for (RoutingMistakes.Mistake mistake : overview.mistakes()) {
      if (mistake.unlessJobFits() == null || !anyJobFits(mistake.unlessJobFits())) {
        checks.add(mistake(mistake));
        explained.add(mistake.route());
      }
    }
    for (RouteSummary route : overview.routes()) {
      if (route.number() > 0 && !explained.contains(route.number())) {
        findUnused(
            route, (status, text) -> checks.add(Area.ROUTES.check(route.name(), status, text)));
      }
    }
    return checks;
  }

  /** Outside a route it is a Region, which may only be new: its spoke or its secret then tells. */
  private static Check mistake(RoutingMistakes.Mistake mistake) {
    String text = Redactor.PLAIN.text(mistake.text());
    return mistake.route() == 0
        ? Area.SETTINGS.check("A Region", Status.NOTE, text)
        : Area.ROUTES.check("Route " + mistake.route(), Status.PROBLEM, text);
  }

  private void findUnused(RouteSummary route, BiConsumer<Status, String> report) {
    List<String> patterns = route.conditions().getOrDefault("jobs", List.of());
    boolean named = patterns.stream().anyMatch(this::anyJobFits);
    String muteEnd = route.mutedUntil();
    if (muteEnd != null && LocalDate.parse(muteEnd).isBefore(LocalDate.now(ZoneOffset.UTC))) {
      report.accept(Status.NOTE, Words.of("doctor-command.route.mute-ended", "day", muteEnd));
    } else if (jobs.stream().anyMatch(job -> job.routes().contains(route.number()))) {
      for (String pattern : patterns) {
        if (listed && !anyJobFits(pattern)) {
          report.accept(
              Status.NOTE, Words.of("doctor-command.route.idle-pattern", "pattern", pattern));
        }
      }
    } else if (route.hasDeadline() && (patterns.isEmpty() || named)) {
      // A deadline applies to a job whose alerts take an earlier route.
      report.accept(Status.NOTE, Words.of("doctor-command.route.deadline-only"));
    } else if (!listed || jobs.stream().anyMatch(job -> job.routes().isEmpty())) {
      report.accept(Status.UNCHECKED, Words.of("doctor-command.route.unread"));
    } else if (named) {
      report.accept(Status.PROBLEM, Words.of("doctor-command.route.passed-over"));
    } else {
      report.accept(
          Status.PROBLEM, Words.of("doctor-command.route.no-match", "byName", !patterns.isEmpty()));
    }
  }

  private boolean anyJobFits(String pattern) {
    return jobs.stream().anyMatch(job -> Routing.glob(pattern, job.name()));
  }
}
