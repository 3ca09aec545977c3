package dev.gluetriage.sweep;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.settings.RouteDeadline;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.support.Hash;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One sweep's judgement of an account and Region's jobs against the deadlines that have passed. */
final class DeadlineCheck {
  /** For Glue to show a run that ended at the last moment. */
  private static final Duration LEEWAY = Duration.ofMinutes(1);

  /**
   * What the table keeps between sweeps.
   *
   * @param settled for each deadline's id, the epoch millisecond up to which all jobs are judged
   * @param seen the jobs that a deadline names exactly, and that have been found here
   */
  record Progress(Map<String, Long> settled, Set<String> seen) {}

  /** A job that has yet to be judged, against each deadline that has passed and may be its own. */
  record Pending(String job, List<RouteDeadline.Due> deadlines) {
    Instant countsFrom() {
      return deadlines.stream()
          .map(RouteDeadline.Due::endedAfter)
          .min(Instant::compareTo)
          .orElseThrow();
    }
  }

  private final SweptRegion place;
  private final UnreportedEvents unreported;
  private final Instant now;
  private final List<Routing.Choice> routes;
  private final Map<String, Long> settled = new TreeMap<>();
  private final Set<String> seen = new TreeSet<>();
  private final Map<RouteDeadline, RouteDeadline.Due> due = new HashMap<>();

  /** A deadline that is new here counts from now, so a deployment alerts on none that is past. */
  DeadlineCheck(SweptRegion place, UnreportedEvents unreported, Routing routing, Instant now) {
    this.place = place;
    this.unreported = unreported;
    this.now = now;
    routes = routing.choices().stream().filter(route -> route.deadline() != null).toList();
    Progress before =
        unreported.read(key(), Progress.class).orElse(new Progress(Map.of(), Set.of()));
    before.seen().stream().filter(namedExactly()::contains).forEach(seen::add);
    for (Routing.Choice route : routes) {
      RouteDeadline deadline = deadlineOf(route);
      long upTo = before.settled().getOrDefault(id(deadline), now.toEpochMilli());
      Optional<RouteDeadline.Due> passed =
          deadline.latest(now.minus(LEEWAY)).filter(last -> last.at().toEpochMilli() > upTo);
      passed.ifPresent(last -> due.put(deadline, last));
      // Only the latest matters. Giving up on earlier ones also keeps the record from expiring.
      settled.put(id(deadline), passed.map(last -> last.at().toEpochMilli() - 1).orElse(upTo));
    }
  }

  /** Empty if nothing is to be done for this job. */
  Optional<Pending> pending(String job) {
    List<RouteDeadline.Due> open =
        candidates(job).stream()
            .flatMap(route -> Stream.ofNullable(due.get(deadlineOf(route))))
            .distinct()
            .filter(deadline -> !unreported.has(judged(job, deadline)))
            .toList();
    return open.isEmpty() ? Optional.empty() : Optional.of(new Pending(job, open));
  }

  /** Takes the runs that may have ended since the deadlines count from. */
  void judge(Pending pending, List<JsonNode> runs) {
    String job = pending.job();
    List<RouteDeadline.Due> unmet =
        pending.deadlines().stream()
            .filter(deadline -> runs.stream().noneMatch(run -> meets(job, run, deadline)))
            .toList();
    if (!unmet.isEmpty()) {
      routeOf(job)
          .map(route -> due.get(deadlineOf(route)))
          .filter(deadline -> unmet.contains(deadline) && wasExpected(job, deadline))
          .ifPresent(deadline -> unreported.queueOnce(missed(job, deadline)));
    }
    pending.deadlines().forEach(deadline -> unreported.write(judged(job, deadline), true));
  }

  /** Those of these jobs that a deadline names exactly, and that are not yet known to be here. */
  List<String> unseenAmong(Set<String> jobs) {
    return namedExactly().stream()
        .filter(job -> jobs.contains(job) && !seen.contains(job))
        .toList();
  }

  /** Remembers the job if its route names it, since its tags cannot be read once it is gone. */
  void see(String job) {
    routeOf(job).filter(route -> route.jobs().contains(job)).ifPresent(route -> seen.add(job));
  }

  /**
   * A job that a deadline names and that is not among these has missed it. A hub's other accounts
   * need not have the job, so it must have been here, unless the route can mean no other place.
   */
  void judgeAbsent(Set<String> jobs, Predicate<Routing.Choice> meansOnlyHere) {
    for (String job : namedExactly()) {
      candidates(job).stream()
          .filter(route -> !jobs.contains(job) && route.jobs().contains(job))
          .findFirst()
          .filter(route -> seen.contains(job) || meansOnlyHere.test(route))
          .map(route -> due.get(deadlineOf(route)))
          .ifPresent(deadline -> unreported.queueOnce(missed(job, deadline)));
    }
  }

  /** Unless every job was judged, the next sweep goes on with the same deadlines. */
  void save(boolean allJudged) {
    if (allJudged) {
      due.forEach((deadline, last) -> settled.put(id(deadline), last.at().toEpochMilli()));
    }
    unreported.write(key(), new Progress(settled, seen));
  }

  /** One that ended after the deadline counts too: by now there is nothing left to do. */
  private boolean meets(String job, JsonNode run, RouteDeadline.Due deadline) {
    GlueEvent event = place.eventOf(job, run);
    Instant start = RunDetails.time(run.path("StartedOn"));
    return event.succeeded() && deadline.counts(start == null ? event.time() : start, event.time());
  }

  /** A stream never succeeds, and a new job has not had its whole window. */
  private boolean wasExpected(String job, RouteDeadline.Due deadline) {
    JsonNode definition = place.runsOf(job).definition();
    Instant created = RunDetails.time(definition.path("CreatedOn"));
    return !RunDetails.from(MissingNode.getInstance(), definition).streaming()
        && (created == null || created.isBefore(deadline.endedAfter()));
  }

  /** The first route with a deadline that fits the job, whatever other routes take. */
  private Optional<Routing.Choice> routeOf(String job) {
    List<Routing.Choice> candidates = candidates(job);
    Map<String, String> tags =
        candidates.stream().allMatch(route -> route.tags().isEmpty())
            ? Map.of()
            : place.runsOf(job).tags(place.account(), false);
    return candidates.stream().filter(route -> route.fitsTags(tags)).findFirst();
  }

  /** The routes that match the job's name and account, up to the first with no tag condition. */
  private List<Routing.Choice> candidates(String job) {
    List<Routing.Choice> fitting = new ArrayList<>();
    for (Routing.Choice route : routes) {
      if (route.fitsJob(place.account(), job, now)) {
        fitting.add(route);
        if (route.tags().isEmpty()) {
          break;
        }
      }
    }
    return fitting;
  }

  private List<String> namedExactly() {
    return routes.stream()
        .flatMap(route -> route.jobs().stream())
        .filter(job -> !job.contains("*"))
        .distinct()
        .toList();
  }

  private String key() {
    return place.key() + "#deadlines";
  }

  /** The key that marks one job's deadline as checked, whether the job met it or not. */
  private String judged(String job, RouteDeadline.Due deadline) {
    return "judged#" + missed(job, deadline).runId();
  }

  private GlueEvent missed(String job, RouteDeadline.Due deadline) {
    return GlueEvent.withNoRun(
        place.account(), place.region(), deadline.at(), job, GlueEvent.MISSED);
  }

  private static RouteDeadline deadlineOf(Routing.Choice route) {
    return requireNonNull(route.deadline());
  }

  /** It outlasts a change to the routes' order, or to the jobs that they name. */
  private static String id(RouteDeadline deadline) {
    return Hash.of(
        deadline.times().toString(), deadline.zone().getId(), deadline.days().toString());
  }
}
