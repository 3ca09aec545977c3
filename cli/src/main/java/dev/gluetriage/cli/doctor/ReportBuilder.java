package dev.gluetriage.cli.doctor;

import dev.gluetriage.cli.live.DeployedFunction;
import dev.gluetriage.doctor.Check;
import dev.gluetriage.doctor.Check.Status;
import dev.gluetriage.doctor.Doctor;
import dev.gluetriage.settings.RouteSummary;
import dev.gluetriage.support.Background;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;

/** Examines the hub and each spoke, and gathers what was found into a report. */
record ReportBuilder(DeployedFunction function, String account, int mostSorts) {
  /** A new account may run only ten invocations at once, and alerts must still get theirs. */
  private static final int AT_ONCE = 3;

  Report report(List<Check> ofTheStack) {
    Examination hub = new Examination(function, account, function.aws().region());
    hub.checks.addAll(ofTheStack);
    Doctor.Overview overview = hub.ask(Doctor.Step.OVERVIEW).overview();
    if (overview == null) {
      return report(hub.checks, new SuggestedSettings(Map.of()), List.of(), List.of());
    }
    hub.ask(Doctor.Step.DESTINATIONS);
    List<Examination> places = new ArrayList<>(List.of(hub));
    overview
        .spokes()
        .forEach(at -> places.add(new Examination(function, at.account(), at.region())));
    examine(places, hub);
    List<Check> checks = new ArrayList<>();
    places.forEach(place -> checks.addAll(place.checks));
    List<Report.Job> jobs = places.stream().flatMap(place -> place.jobs.stream()).toList();
    checks.addAll(
        new RouteChecks(overview, jobs, places.stream().allMatch(place -> place.listed)).all());
    return report(checks, new SuggestedSettings(overview.lists()), overview.routes(), jobs);
  }

  private Report report(
      List<Check> checks,
      SuggestedSettings suggestions,
      List<RouteSummary> routes,
      List<Report.Job> jobs) {
    List<Check> sorted =
        checks.stream()
            .distinct()
            .map(suggestions::explained)
            .sorted(Comparator.comparing(Check::area))
            .toList();
    List<Check> problems =
        sorted.stream().filter(check -> check.status() == Status.PROBLEM).toList();
    return new Report(
        function.name(),
        ReportBuilder.class.getPackage().getImplementationVersion(),
        problems.size(),
        sorted,
        suggestions.lines(problems),
        suggestions.lines(
            sorted.stream().filter(check -> check.status() != Status.PROBLEM).toList()),
        routes,
        jobs.stream().map(Report.Job::redacted).toList());
  }

  private void examine(List<Examination> places, Examination hub) {
    Queue<Examination> waiting = new ConcurrentLinkedQueue<>(places);
    Callable<Boolean> work =
        () -> {
          for (Examination place = waiting.poll(); place != null; place = waiting.poll()) {
            if (place.equals(hub) || place.ask(Doctor.Step.SPOKE).reachable()) {
              place.examineJobs(mostSorts);
            }
          }
          return true;
        };
    Stream.generate(() -> Background.start(work)).limit(AT_ONCE).toList().forEach(Background::join);
  }
}
