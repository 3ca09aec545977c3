package dev.gluetriage.cli.doctor;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.cli.live.AwsCallException;
import dev.gluetriage.cli.live.DeployedFunction;
import dev.gluetriage.doctor.Check;
import dev.gluetriage.doctor.Check.Area;
import dev.gluetriage.doctor.Check.Status;
import dev.gluetriage.doctor.Doctor;
import dev.gluetriage.doctor.JobLister;
import dev.gluetriage.settings.RouteSummary;
import dev.gluetriage.store.SeenSpokes;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts {@code doctor}'s questions to the function, and gathers the answers into a report. */
record ReportBuilder(DeployedFunction function, String account, int mostSorts) {
  /** A new account may run only ten invocations at once, and alerts must still get theirs. */
  private static final int AT_ONCE = 3;

  private static final int JOBS_A_SORT = 200;

  /** What one account and Region gave. It is {@code listed} if no job is missing. */
  private record Place(List<Check> checks, List<Report.Job> jobs, boolean listed) {}

  Report report(List<Check> ofTheStack) {
    SeenSpokes.Spoke hub = new SeenSpokes.Spoke(account, function.aws().region());
    List<Check> checks = new ArrayList<>(ofTheStack);
    Doctor.Overview overview = ask(Doctor.Step.OVERVIEW, hub, null, List.of(), checks).overview();
    if (overview == null) {
      return report(checks, new SuggestedSettings(Map.of()), List.of(), List.of());
    }
    ask(Doctor.Step.DESTINATIONS, hub, null, List.of(), checks);
    List<Place> places = examineAll(hub, overview.spokes());
    places.forEach(place -> checks.addAll(place.checks()));
    List<Report.Job> jobs = places.stream().flatMap(place -> place.jobs().stream()).toList();
    checks.addAll(new RouteChecks(overview, jobs, places.stream().allMatch(Place::listed)).all());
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

  private List<Place> examineAll(SeenSpokes.Spoke hub, List<SeenSpokes.Spoke> spokes) {
    Semaphore slots = new Semaphore(AT_ONCE);
    List<Background<Place>> running = new ArrayList<>();
    for (SeenSpokes.Spoke place : Stream.concat(Stream.of(hub), spokes.stream()).toList()) {
      slots.acquireUninterruptibly();
      running.add(
          Background.start(
              () -> {
                try {
                  return examine(place, !place.equals(hub));
                } finally {
                  slots.release();
                }
              }));
    }
    return running.stream().map(Background::join).toList();
  }

  private Place examine(SeenSpokes.Spoke place, boolean spoke) {
    List<Check> checks = new ArrayList<>();
    List<Report.Job> jobs = new ArrayList<>();
    if (spoke && !ask(Doctor.Step.SPOKE, place, null, List.of(), checks).reachable()) {
      return new Place(checks, jobs, false);
    }
    ask(Doctor.Step.SWEEP, place, null, List.of(), checks);
    JobLister.Page page = null;
    do {
      page =
          ask(Doctor.Step.JOBS, place, page == null ? null : page.next(), List.of(), checks).page();
      for (JobLister.Listed job : page == null ? List.<JobLister.Listed>of() : page.jobs()) {
        jobs.add(
            new Report.Job(place.account(), place.region(), job.name(), job.sort(), job.routes()));
      }
    } while (page != null && page.next() != null);
    if (page != null && jobs.isEmpty()) {
      checks.add(
          unchecked(place, "It has no Glue job. Is this the account and Region that they run in?"));
    }
    tryEachSort(place, jobs, checks);
    return new Place(checks, jobs, page != null);
  }

  /** The sorts with the most jobs come first. */
  private void tryEachSort(SeenSpokes.Spoke place, List<Report.Job> jobs, List<Check> checks) {
    Map<String, List<String>> bySort = new TreeMap<>();
    jobs.forEach(
        job -> bySort.computeIfAbsent(job.sort(), sort -> new ArrayList<>()).add(job.name()));
    bySort.entrySet().stream()
        .sorted(Comparator.comparing(sort -> -sort.getValue().size()))
        .limit(mostSorts)
        .forEach(sort -> checks.addAll(trySort(place, sort.getKey(), sort.getValue())));
    if (bySort.size() > mostSorts) {
      String untried = "%d of its %d sorts of job were not tried. --sorts %d tries all.";
      int sorts = bySort.size();
      checks.add(unchecked(place, untried.formatted(sorts - mostSorts, sorts, sorts)));
    }
  }

  private List<Check> trySort(SeenSpokes.Spoke place, String sort, List<String> names) {
    List<Check> found = new ArrayList<>();
    ask(Doctor.Step.RUN, place, null, names.stream().limit(JOBS_A_SORT).toList(), found);
    String others = ReportText.count(names.size() - 1, "more job");
    String standsFor =
        names.size() == 1 ? " Its sort: " : " It stands for " + others + " of its sort: ";
    Check first = found.get(0);
    found.set(0, first.withDetail(first.detail() + standsFor + sort + "."));
    return found;
  }

  /**
   * Adds the reply's checks. A failed invocation is one too, so that the rest is still reported.
   */
  private Doctor.Reply ask(
      Doctor.Step step,
      SeenSpokes.Spoke place,
      @Nullable String next,
      List<String> jobs,
      List<Check> checks) {
    Doctor.Request request = new Doctor.Request(step, place.account(), place.region(), next, jobs);
    String problem;
    try {
      JsonNode json = function.invoke(Map.of("detail-type", Doctor.DETAIL_TYPE, "detail", request));
      if (json.has("checks")) {
        Doctor.Reply reply = Json.MAPPER.convertValue(json, Doctor.Reply.class);
        checks.addAll(reply.checks());
        return reply;
      }
      // An error's message may quote anything.
      problem =
          "The function failed with "
              + json.path("errorType").asText("an error")
              + ". Its log says why.";
    } catch (AwsCallException e) {
      problem = e.getMessage() + ".";
    }
    checks.add(step.area().check(name(place), Status.PROBLEM, problem));
    return Doctor.Reply.unreachable(List.of());
  }

  private static Check unchecked(SeenSpokes.Spoke place, String why) {
    return Area.READING.check(name(place), Status.UNCHECKED, why);
  }

  private static String name(SeenSpokes.Spoke place) {
    return place.account() + "/" + place.region();
  }
}
