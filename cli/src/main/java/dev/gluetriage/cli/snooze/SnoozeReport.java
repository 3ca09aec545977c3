package dev.gluetriage.cli.snooze;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.incident.JobRuns;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.render.Links;
import dev.gluetriage.render.Wording;
import dev.gluetriage.snooze.Snooze;
import dev.gluetriage.support.Sizes;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Snoozes, each with the alerts that it has held back. Only the text has the note. */
record SnoozeReport(List<Entry> snoozes, @JsonIgnore String note) {
  private static final int SHOWN = 8;

  /** {@code lasting} is false once it has ended, or was lifted. */
  record Entry(
      @JsonUnwrapped Snooze.Target target,
      boolean lasting,
      String from,
      String until,
      String by,
      String reason,
      @Nullable String liftedBy,
      List<HeldBack> heldBack,
      @JsonIgnore String place) {
    List<HeldBack> shown() {
      return heldBack.stream().limit(SHOWN).toList();
    }

    Optional<Integer> more() {
      return Optional.of(heldBack.size() - SHOWN).filter(count -> count > 0);
    }

    boolean inOnePlace() {
      return target.account() != null && target.region() != null;
    }
  }

  /** One job's alerts, and a link to the latest. */
  record HeldBack(
      @JsonUnwrapped JobId job,
      int alerts,
      String latest,
      boolean mended,
      String link,
      @JsonIgnore String place) {
    String who() {
      return name(job);
    }
  }

  static Entry entry(Snooze snooze, SnoozeTable table, Instant now) {
    return new Entry(
        snooze.target(),
        snooze.lastsAt(now),
        time(snooze.from()),
        time(snooze.until()),
        snooze.by(),
        snooze.reason(),
        snooze.liftedBy(),
        table.statuses.entrySet().stream()
            .flatMap(job -> heldBack(snooze, job.getKey(), job.getValue(), table.names))
            .sorted(Comparator.comparing(HeldBack::mended).thenComparing(held -> held.job().name()))
            .toList(),
        table.names.place(snooze.target().account(), snooze.target().region()));
  }

  private static Stream<HeldBack> heldBack(
      Snooze snooze, JobId job, JobStatus status, AccountNames names) {
    List<JobRuns.Failure> held =
        status.runs().failures().stream().filter(failure -> snooze.heldBack(job, failure)).toList();
    if (held.isEmpty()) {
      return Stream.empty();
    }
    JobRuns.Failure last = held.get(held.size() - 1);
    return Stream.of(
        new HeldBack(
            job,
            held.size(),
            time(last.time()),
            held.stream().allMatch(JobRuns.Failure::wasMended),
            Links.run(job, last.glueRunId()),
            names.place(job.account(), job.region())));
  }

  static String name(JobId job) {
    return Wording.who(null, job.label());
  }

  /** The first few, and how many more there are. */
  static String some(List<String> items) {
    return String.join(", ", items.subList(0, Math.min(SHOWN, items.size())))
        + (items.size() > SHOWN ? " and " + Sizes.count(items.size() - SHOWN) + " more" : "");
  }

  private static String time(long millis) {
    return Instant.ofEpochMilli(millis).truncatedTo(ChronoUnit.SECONDS).toString();
  }
}
