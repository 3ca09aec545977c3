package dev.gluetriage.cli.doctor;

import dev.gluetriage.doctor.Check;
import dev.gluetriage.doctor.Check.Area;
import dev.gluetriage.doctor.Check.Status;
import dev.gluetriage.settings.RouteSummary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The report for a template. What to do comes last, where the eye is when the command ends. */
record ReportText(Report report, boolean allJobs) {
  private static final int JOBS_SHOWN = 10;

  record Section(String title, List<RouteJobs> taken, List<Line> lines) {}

  record Line(String label, Check check) {}

  record RouteJobs(RouteSummary route, int count, String names, boolean more) {}

  List<Section> sections() {
    return Stream.of(Area.values())
        .map(this::section)
        .filter(section -> !section.taken().isEmpty() || !section.lines().isEmpty())
        .toList();
  }

  boolean healthy() {
    return report.problems() == 0;
  }

  Optional<Long> unchecked() {
    Stream<Check> found =
        report.checks().stream().filter(check -> check.status() == Status.UNCHECKED);
    return Optional.of(found.count()).filter(count -> count > 0);
  }

  boolean suggests() {
    return !report.settings().isEmpty();
  }

  boolean suggestsOptional() {
    return !report.optionalSettings().isEmpty();
  }

  private Section section(Area area) {
    // In the order in which they are tried.
    Stream<RouteSummary> routes =
        report.routes().stream().sorted(Comparator.comparing(any -> any.number() == 0));
    return new Section(
        area.name().charAt(0) + area.id().substring(1),
        area == Area.ROUTES ? routes.map(this::jobsOf).toList() : List.of(),
        report.checks().stream()
            .filter(check -> check.area() == area)
            .map(ReportText::line)
            .toList());
  }

  private static Line line(Check check) {
    String status = check.status() == Status.PROBLEM ? check.status().name() : check.status().id();
    return new Line("%-11s".formatted(status), check);
  }

  private RouteJobs jobsOf(RouteSummary route) {
    boolean oneAccount =
        report.jobs().stream().map(job -> job.account() + job.region()).distinct().count() < 2;
    List<String> jobs = new ArrayList<>();
    for (Report.Job job : report.jobs()) {
      if (job.routes().contains(route.number())) {
        String place = oneAccount ? "" : " in " + job.account() + "/" + job.region();
        jobs.add(job.name() + place + (takesSomeKinds(job, route) ? " (some kinds)" : ""));
      }
    }
    int shown = allJobs ? jobs.size() : Math.min(jobs.size(), JOBS_SHOWN);
    return new RouteJobs(
        route, jobs.size(), String.join(", ", jobs.subList(0, shown)), shown < jobs.size());
  }

  /** A job has several routes if they differ by kind, but also if one continues. */
  private boolean takesSomeKinds(Report.Job job, RouteSummary route) {
    return job.routes().size() > 1
        && (route.number() == 0
            || route.conditions().containsKey("kinds")
            || job.routes().stream()
                .takeWhile(number -> number != route.number())
                .anyMatch(earlier -> !report.routes().get(earlier).continues()));
  }
}
