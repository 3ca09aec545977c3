package dev.gluetriage.digest;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.gluetriage.evidence.JobTags;
import dev.gluetriage.evidence.Redaction;
import dev.gluetriage.incident.DroppedFailures.Loss;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.incident.JobRuns;
import dev.gluetriage.incident.JobRuns.Failure;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.render.Links;
import dev.gluetriage.render.Wording;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.settings.Route;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.snooze.Snooze;
import dev.gluetriage.snooze.Snoozes;
import dev.gluetriage.support.Clip;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a {@link Digest} of the jobs' statuses. The period has what was recorded from its start
 * until just before its end, so that each failure and recovery is in one digest.
 *
 * @param accountNames what alerts call each account, by its id
 */
public record DigestBuilder(
    Settings settings,
    Function<String, @Nullable String> accountNames,
    Snoozes snoozes,
    Instant from,
    Instant until) {
  /** A job that gets a new date each day would otherwise be listed for ever. */
  private static final Duration NOT_RERUN_LISTED = Duration.ofDays(7);

  private enum State {
    BROKEN,
    NOT_RERUN,
    RECOVERED,
    DELETED
  }

  /** A job, with the failures that put it in this state. */
  private record Found(JobId id, JobRuns runs, State state, List<Failure> failures) {}

  /** Of the jobs that are {@code listed}. */
  public Digest build(Map<JobId, JobStatus> statuses, Set<JobId> listed, List<String> gaps) {
    Redactor redactor = Redactor.with(settings.privacy());
    Comparator<Found> oldestFirst = Comparator.comparingLong(job -> job.failures().get(0).time());
    Map<State, List<Digest.Job>> jobs =
        statuses.entrySet().stream()
            .filter(job -> listed.contains(job.getKey()))
            .flatMap(job -> find(job.getKey(), job.getValue().runs()).stream())
            .sorted(oldestFirst.thenComparing(job -> job.id().toString()))
            .collect(
                groupingBy(
                    Found::state, mapping(job -> job(job, statuses.keySet(), redactor), toList())));
    Loss loss =
        statuses.entrySet().stream()
            .filter(job -> listed.contains(job.getKey()))
            .map(job -> loss(job.getValue().runs()))
            .reduce(Loss.NONE, Loss::plus);
    Optional<Long> firstSeen =
        statuses.values().stream().map(job -> job.runs().firstSeen()).min(Long::compare);
    return new Digest(
        time(from.toEpochMilli()),
        time(until.toEpochMilli()),
        settings.digest() == null ? "UTC" : settings.digest().zone().getId(),
        firstSeen.map(DigestBuilder::time).orElse(null),
        jobs.getOrDefault(State.BROKEN, List.of()),
        jobs.getOrDefault(State.NOT_RERUN, List.of()),
        jobs.getOrDefault(State.RECOVERED, List.of()),
        jobs.getOrDefault(State.DELETED, List.of()),
        loss.runs(),
        cents(loss.usd()),
        Redaction.all(gaps, redactor));
  }

  /** The routes of each job's latest failure. A muted job has those that follow its mute. */
  public Map<JobId, List<Route>> routes(Map<JobId, JobStatus> statuses) {
    Routing unmuted = settings.routing().unmuted();
    Map<JobId, List<Route>> routes = new HashMap<>();
    statuses.forEach(
        (id, status) -> {
          JobRuns.Description last = latest(status.runs());
          if (find(id, status.runs()).isPresent() || !loss(status.runs()).equals(Loss.NONE)) {
            routes.put(
                id, unmuted.routes(id.account(), id.name(), last.tags(), last.kind(), until));
          }
        });
    return routes;
  }

  private static JobRuns.Description latest(JobRuns runs) {
    return requireNonNullElse(
        runs.latest(), new JobRuns.Description(Kind.UNKNOWN.id(), "it failed", Map.of()));
  }

  /** Whether it would be listed as broken, or as not rerun. */
  public static boolean isOpen(JobRuns runs, Instant now) {
    return !runs.sinceLastSuccess().isEmpty() || !notRerun(runs, now).isEmpty();
  }

  private static List<Failure> notRerun(JobRuns runs, Instant now) {
    long listedFrom = now.minus(NOT_RERUN_LISTED).toEpochMilli();
    return runs.notRerun().stream().filter(old -> old.passedOver() >= listedFrom).toList();
  }

  /** The job in the first state that fits it. */
  private Optional<Found> find(JobId id, JobRuns runs) {
    State ended = runs.deleted() == 0 ? State.RECOVERED : State.DELETED;
    List<Failure> mended = runs.failures().stream().filter(old -> inPeriod(old.mended())).toList();
    return Stream.of(
            new Found(id, runs, State.BROKEN, runs.sinceLastSuccess()),
            new Found(id, runs, State.NOT_RERUN, notRerun(runs, until)),
            new Found(id, runs, ended, mended))
        .filter(job -> !job.failures().isEmpty())
        .findFirst();
  }

  private Digest.Job job(Found found, Set<JobId> all, Redactor redactor) {
    JobId id = found.id();
    JobRuns runs = found.runs();
    Failure first = found.failures().get(0);
    Failure last = found.failures().get(found.failures().size() - 1);
    JobRuns.Description latest = latest(runs);
    List<Route> routes =
        settings.routing().routes(id.account(), id.name(), latest.tags(), latest.kind(), until);
    Loss loss = loss(runs);
    Stream<JobId> ofAccount = all.stream().filter(other -> other.account().equals(id.account()));
    boolean withRegion = ofAccount.anyMatch(other -> !other.region().equals(id.region()));
    String who =
        Wording.who(accountNames.apply(id.account()), id.label())
            + (withRegion ? " (" + id.region() + ")" : "");
    // They were redacted when they were stored, but the settings may hide more by now.
    Map<String, String> arguments = last.input().arguments();
    return new Digest.Job(
        new Digest.Name(id.account(), id.region(), id.name(), id.crawler(), who),
        new Digest.Failures(
            latest.kind(),
            redactor.text(latest.what()),
            time(first.time()),
            found.state() == State.BROKEN && runs.successStarted() == 0,
            time(last.time()),
            arguments == null ? null : Redaction.all(arguments, redactor),
            Links.run(id, last.glueRunId())),
        owner(latest.tags(), routes, redactor),
        loss.runs(),
        cents(loss.usd()),
        silence(id, runs, routes, redactor));
  }

  private Digest.Silence silence(JobId id, JobRuns runs, List<Route> routes, Redactor redactor) {
    List<Snooze> own = snoozes.all().stream().filter(snooze -> snooze.target().fits(id)).toList();
    long heldBack =
        runs.failures().stream()
            .filter(failure -> inPeriod(failure.seen()))
            .filter(failure -> own.stream().anyMatch(snooze -> snooze.heldBack(id, failure)))
            .count();
    Snooze now = snoozes.covering(id, until).orElse(null);
    return new Digest.Silence(
        (int) heldBack,
        now == null
            ? null
            : new Digest.Snoozed(
                time(now.until()), redactor.text(now.by()), redactor.text(now.reason())),
        routes.stream().allMatch(Route::muted));
  }

  private Digest.Owner owner(Map<String, String> tags, List<Route> routes, Redactor redactor) {
    Route standard = settings.routing().standard();
    String tag =
        JobTags.OWNER_KEYS.stream()
            .flatMap(name -> tags.keySet().stream().filter(name::equalsIgnoreCase).map(tags::get))
            .filter(value -> !value.isBlank())
            .findFirst()
            .map(value -> Clip.to(60, Wording.oneLine(redactor.name(value))))
            .orElse(null);
    return new Digest.Owner(
        tag,
        routes.stream()
            .map(Route::channel)
            .filter(channel -> !channel.equals(standard.channel()))
            .flatMap(Optional::stream)
            .findFirst()
            .orElse(null),
        routes.stream()
            .flatMap(route -> route.mentions().stream())
            .distinct()
            .filter(mention -> !standard.mentions().contains(mention))
            .map(mention -> "@" + Route.idIn(mention))
            .toList());
  }

  private Loss loss(JobRuns runs) {
    return Stream.concat(
            runs.failures().stream().filter(failure -> inPeriod(failure.seen())).map(Loss::of),
            runs.dropped().losses().entrySet().stream()
                .filter(quarter -> inPeriod(quarter.getKey()))
                .map(Map.Entry::getValue))
        .reduce(Loss.NONE, Loss::plus);
  }

  private boolean inPeriod(long millis) {
    return from.toEpochMilli() <= millis && millis < until.toEpochMilli();
  }

  private static double cents(double usd) {
    return Math.round(usd * 100) / 100.0;
  }

  private static String time(long millis) {
    return Instant.ofEpochMilli(millis).truncatedTo(ChronoUnit.SECONDS).toString();
  }
}
