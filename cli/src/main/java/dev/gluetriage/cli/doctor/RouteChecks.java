package dev.gluetriage.cli.doctor;

import dev.gluetriage.config.RouteSummary;
import dev.gluetriage.config.Routing;
import dev.gluetriage.config.RoutingMistakes;
import dev.gluetriage.lambda.doctor.Check;
import dev.gluetriage.lambda.doctor.Check.Area;
import dev.gluetriage.lambda.doctor.Check.Status;
import dev.gluetriage.lambda.doctor.Doctor;
import dev.gluetriage.redact.Redactor;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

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
    overview.routes().stream()
        .filter(route -> route.number() > 0 && !explained.contains(route.number()))
        .forEach(route -> checks.addAll(unused(route)));
    return checks;
  }

  /** Outside a route it is a Region, which may only be new: its spoke or its secret then tells. */
  private static Check mistake(RoutingMistakes.Mistake mistake) {
    String text = Redactor.PLAIN.text(mistake.text());
    return mistake.route() == 0
        ? Area.SETTINGS.check("A Region", Status.NOTE, text)
        : Area.ROUTES.check("Route " + mistake.route(), Status.PROBLEM, text);
  }

  private List<Check> unused(RouteSummary route) {
    String name = route.name();
    if (route.mutedUntil() != null
        && LocalDate.parse(route.mutedUntil()).isBefore(LocalDate.now(ZoneOffset.UTC))) {
      return List.of(
          Area.ROUTES.check(
              name,
              Status.NOTE,
              "Its mute ended on " + route.mutedUntil() + ", so it can be deleted."));
    }
    // A deadline applies to a job whose alerts take an earlier route.
    boolean setsDeadline =
        route.hasDeadline()
            && (patterns(route).isEmpty() || patterns(route).stream().anyMatch(this::anyJobFits));
    if (jobs.stream().noneMatch(job -> job.routes().contains(route.number()))) {
      if (setsDeadline) {
        return List.of(
            Area.ROUTES.check(
                name,
                Status.NOTE,
                "No job's alerts take it, but its deadline applies to any job that fits it."));
      }
      boolean certain = listed && jobs.stream().noneMatch(job -> job.routes().isEmpty());
      List<String> patterns = patterns(route);
      String why =
          patterns.stream().anyMatch(this::anyJobFits)
              ? "No job takes it: those with such a name miss another condition, or take an earlier route."
              : "It matches no job."
                  + (patterns.isEmpty()
                      ? ""
                      : " A pattern must match the whole name, in the same case.");
      return List.of(
          certain
              ? Area.ROUTES.check(name, Status.PROBLEM, why)
              : Area.ROUTES.check(
                  name, Status.UNCHECKED, "None of the jobs that could be read takes it."));
    }
    return patterns(route).stream()
        .filter(pattern -> listed && !anyJobFits(pattern))
        .map(pattern -> Area.ROUTES.check(name, Status.NOTE, pattern + " matches no job."))
        .toList();
  }

  private static List<String> patterns(RouteSummary route) {
    return route.conditions().getOrDefault("jobs", List.of());
  }

  private boolean anyJobFits(String pattern) {
    return jobs.stream().anyMatch(job -> Routing.glob(pattern, job.name()));
  }
}
