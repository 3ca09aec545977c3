package dev.gluetriage.sweep;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.GlueNames;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.telemetry.Telemetry;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.glue.model.EntityNotFoundException;
import software.amazon.awssdk.services.glue.model.GlueException;

/**
 * One sweep of one account and Region. Jobs with a deadline to judge come first. The rest go by
 * name until time is short, and the next sweep starts from there.
 */
final class RegionSweep {
  /** After a place's key: from when a spoke's runs count, and the latest {@link Sweep.Pass}. */
  static final String SINCE = "#since";

  static final String LATEST = "#latest";

  private static final int RUNS_A_JOB = 600;
  private static final String JOB = "job/";

  /** A record expires 30 days after its last change, and {@code doctor} looks back 25. */
  private static final Duration OLDEST_START = Duration.ofDays(26);

  private final SweptRegion place;
  private final UnreportedEvents unreported;
  private final Telemetry telemetry;
  private final Instant stop;

  /** What is left to check, by type and name. */
  private final NavigableMap<String, Runnable> waiting = new TreeMap<>();

  private final Set<String> unread = new HashSet<>();
  private int unlisted;

  RegionSweep(SweptRegion place, UnreportedEvents unreported, Telemetry telemetry, Instant stop) {
    this.place = place;
    this.unreported = unreported;
    this.telemetry = telemetry;
    this.stop = stop;
  }

  /** When a spoke could first be read. */
  Instant firstRead() {
    return start(place.key() + SINCE, now());
  }

  /** The stored time, which moves on daily once it is old, so that its record never expires. */
  private Instant start(String key, Instant ifFirst) {
    Optional<Instant> stored = unreported.read(key, Long.class).map(Instant::ofEpochMilli);
    Instant oldest = now().truncatedTo(ChronoUnit.DAYS).minus(OLDEST_START);
    Instant start = Collections.max(List.of(stored.orElse(ifFirst), oldest));
    if (!stored.equals(Optional.of(start))) {
      unreported.write(key, start.toEpochMilli());
    }
    return start;
  }

  /**
   * Throws if the jobs cannot be listed, or the table or the queue fails.
   *
   * @param meansOnlyHere whether a route can mean no other account and Region
   */
  void run(Instant deployed, Routing routing, Predicate<Routing.Choice> meansOnlyHere) {
    Optional<String> cursor = unreported.read(place.key(), String.class);
    DeadlineCheck deadlines = new DeadlineCheck(place, unreported, routing, now());
    GlueNames names = new GlueNames(place.aws(), place.pace());
    Set<String> jobs = new TreeSet<>(names.jobs());
    for (String job : jobs) {
      waiting.put(JOB + job, () -> checkJob(job, deployed, Instant.MAX, runs -> {}));
    }
    deadlines.judgeAbsent(jobs, meansOnlyHere);
    deadlines.unseenAmong(jobs).forEach(job -> attempt(JOB + job, () -> deadlines.see(job)));
    deadlines.save(judgeAll(jobs, deadlines, deployed));

    // A place that was swept for jobs alone has had no word of its crawls, good or bad.
    Instant from = cursor.isEmpty() ? deployed : now();
    int all =
        jobs.size()
            + add("crawler", names::crawlers, new CrawlerCheck(place, unreported)::check, from)
            + add("workflow", names::workflows, new WorkflowCheck(place, unreported)::check, from);
    unreported.write(place.key(), goRound(cursor.orElse("")));
    Sweep.Pass pass =
        new Sweep.Pass(now().toEpochMilli(), all - waiting.size(), all, unread.size(), unlisted);
    unreported.write(place.key() + LATEST, pass);
    telemetry.swept(
        place.account(),
        place.region(),
        pass.swept(),
        unreported.count(),
        unread.size() + unlisted);
  }

  /** Returns whether every job could be judged. */
  private boolean judgeAll(Set<String> jobs, DeadlineCheck deadlines, Instant deployed) {
    boolean all = true;
    for (String job : jobs) {
      if (isLate()) {
        return false;
      }
      DeadlineCheck.Pending pending = deadlines.pending(job).orElse(null);
      if (pending != null) {
        waiting.remove(JOB + job);
        Consumer<List<JsonNode>> judge = runs -> deadlines.judge(pending, runs);
        all &= attempt(JOB + job, () -> checkJob(job, deployed, pending.countsFrom(), judge));
      }
    }
    return all;
  }

  private void checkJob(
      String job, Instant deployed, Instant alsoFrom, Consumer<List<JsonNode>> also) {
    Window window = Window.at(now(), deployed);
    List<JsonNode> runs =
        place.runsOf(job).recent(Collections.min(List.of(window.since(), alsoFrom)), RUNS_A_JOB);
    new JobCheck(place, unreported, telemetry.time()).check(job, runs, window);
    also.accept(runs);
  }

  /** Returns how many there are. If they cannot be listed, the jobs must still be swept. */
  private int add(
      String type,
      Supplier<List<String>> names,
      BiConsumer<String, Window> check,
      Instant ifFirst) {
    try {
      List<String> all = names.get();
      Instant since = start(place.key() + "#pipelines", ifFirst);
      for (String name : all) {
        waiting.put(type + "/" + name, () -> check.accept(name, Window.at(now(), since)));
      }
      return all.size();
    } catch (GlueException | SdkClientException e) {
      skipped("the " + type + "s", e);
      unlisted++;
      return 0;
    }
  }

  /** Returns where it got to. */
  private String goRound(String cursor) {
    String last = cursor;
    while (!waiting.isEmpty() && !isLate()) {
      last = requireNonNullElse(waiting.higherKey(last), waiting.firstKey());
      attempt(last, requireNonNull(waiting.remove(last)));
    }
    return last;
  }

  /** One that cannot be read must not hide those after it. */
  private boolean attempt(String what, Runnable check) {
    try {
      check.run();
      return true;
    } catch (EntityNotFoundException deletedMeanwhile) {
      return false;
    } catch (GlueException | SdkClientException e) {
      skipped(Redactor.PLAIN.text(what), e);
      unread.add(what);
      return false;
    }
  }

  private void skipped(String what, Throwable error) {
    telemetry.problem(
        "the sweep skipped " + what + " in " + place.account() + " for " + place.region(), error);
  }

  private boolean isLate() {
    return !now().isBefore(stop);
  }

  private Instant now() {
    return telemetry.time().now();
  }
}
