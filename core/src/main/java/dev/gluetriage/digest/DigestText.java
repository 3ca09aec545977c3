package dev.gluetriage.digest;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.render.Bulletin;
import dev.gluetriage.render.Bulletin.Line;
import dev.gluetriage.render.Bulletin.Section;
import dev.gluetriage.render.Wording;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Sizes;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A digest in words, for a destination and for the terminal alike. */
public final class DigestText {
  /** What subscribers' filters see. */
  public static final String KIND = "digest";

  /** Of each list: about as many as anyone reads in a channel. */
  public static final int IN_A_MESSAGE = 15;

  private static final int GROUPS = 5;

  /** By then, nearly every job has run. */
  private static final Duration NEW_RECORD = Duration.ofDays(32);

  private final Digest digest;
  private final int most;

  private DigestText(Digest digest, int most) {
    this.digest = digest;
    this.most = most;
  }

  /** Each list names {@code most} jobs, and sums up a longer one. */
  public static Bulletin of(Digest digest, int most) {
    return new DigestText(digest, most).bulletin();
  }

  private Bulletin bulletin() {
    List<Section> sections =
        List.of(
            new Section("", List.of(new Line(losses(), null))),
            list("Still broken", newsFirst(digest.broken()), this::broken),
            list(
                "Not rerun: later runs succeeded, but with other arguments",
                digest.notRerun(),
                this::notRerun),
            list("Recovered", digest.recovered(), job -> "failed " + time(job.since())),
            list("Deleted while broken", digest.deleted(), job -> "failed " + time(job.since())),
            new Section("", notes().map(note -> new Line(note, null)).toList()));
    return new Bulletin(
        KIND, title(), sections.stream().filter(section -> !section.lines().isEmpty()).toList());
  }

  private String title() {
    Stream<String> counts =
        Stream.of(
                Map.entry(digest.notRerun(), "not rerun"),
                Map.entry(digest.recovered(), "recovered"),
                Map.entry(digest.deleted(), "deleted"))
            .filter(list -> !list.getKey().isEmpty())
            .map(list -> ", " + Sizes.count(list.getKey().size()) + " " + list.getValue());
    return "Glue digest: "
        + (digest.broken().isEmpty() ? "nothing" : Sizes.count(digest.broken().size()))
        + " broken"
        + counts.collect(Collectors.joining());
  }

  private String losses() {
    return "From %s to %s (%s): %s%s."
        .formatted(
            time(digest.from()),
            time(digest.until()),
            digest.zone(),
            digest.failedRuns() == 0
                ? "no failed runs"
                : counted(digest.failedRuns(), "failed run"),
            digest.usd() == 0 ? "" : ", and " + Wording.dollars(digest.usd()) + " lost");
  }

  /**
   * If not all fit, those that no one has been told of, or that cost most, must not be left out.
   */
  private List<Digest.Job> newsFirst(List<Digest.Job> jobs) {
    Comparator<Digest.Job> order =
        Comparator.comparing(Digest.Job::muted)
            .thenComparing(job -> job.heldBack() == 0)
            .thenComparing(job -> -job.usd());
    return jobs.stream().sorted(order).toList();
  }

  /** A destination with less room cuts a list from its end, so its sums come first. */
  private Section list(String heading, List<Digest.Job> jobs, Function<Digest.Job, String> detail) {
    List<Line> lines = new ArrayList<>();
    if (jobs.size() > most) {
      String all = "%s in all, which ./glue-triage digest lists. By kind: %s";
      lines.add(
          new Line(
              all.formatted(Sizes.count(jobs.size()), commonest(jobs, Digest.Job::kind)), null));
      if (jobs.stream().anyMatch(job -> !job.owner().text().isEmpty())) {
        lines.add(new Line("By owner: " + commonest(jobs, job -> job.owner().text()), null));
      }
    }
    for (Digest.Job job : jobs.stream().limit(most).toList()) {
      String text = Clip.to(120, job.who()) + ": " + detail.apply(job) + "." + remarks(job);
      lines.add(new Line(Wording.oneLine(text), job.link()));
    }
    return new Section(heading + (jobs.size() > most ? " (the first " + most + ")" : ""), lines);
  }

  private static String commonest(List<Digest.Job> jobs, Function<Digest.Job, String> by) {
    Map<String, Long> counts =
        jobs.stream().collect(Collectors.groupingBy(by, TreeMap::new, Collectors.counting()));
    return counts.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .limit(GROUPS)
        .map(
            group ->
                (group.getKey().isEmpty() ? "not known" : Clip.to(50, group.getKey()))
                    + " ("
                    + Sizes.count(group.getValue())
                    + ")")
        .collect(Collectors.joining(", ", "", counts.size() > GROUPS ? ", and others." : "."));
  }

  private String broken(Digest.Job job) {
    long days =
        Duration.between(Instant.parse(job.since()), Instant.parse(digest.until())).toDays();
    return job.what()
        + ". Since "
        + time(job.since())
        + (job.orEarlier() ? " or earlier" : "")
        + (days < 2 ? "" : " (" + days + " days)");
  }

  private String notRerun(Digest.Job job) {
    String arguments =
        requireNonNullElse(job.arguments(), Map.<String, String>of()).entrySet().stream()
            .map(argument -> argument.getKey() + " " + argument.getValue())
            .collect(Collectors.joining(" "));
    return "failed "
        + time(job.latest())
        + (arguments.isEmpty() ? " with no arguments" : " with " + Clip.to(100, arguments))
        + (job.since().equals(job.latest()) ? "" : ", and before, since " + time(job.since()));
  }

  private String remarks(Digest.Job job) {
    List<String> remarks = new ArrayList<>();
    if (!job.owner().text().isEmpty()) {
      remarks.add("Owner: " + job.owner().text());
    }
    if (job.failedRuns() > 1 || job.usd() > 0) {
      remarks.add(
          (job.failedRuns() == 0 ? "Stuck" : counted(job.failedRuns(), "failed run"))
              + (job.usd() == 0 ? "" : String.format(Locale.ROOT, ", $%,.2f", job.usd())));
    }
    if (job.heldBack() > 0) {
      remarks.add("A snooze held back " + counted(job.heldBack(), "alert"));
    }
    Digest.Snoozed snoozed = job.snoozed();
    if (snoozed != null) {
      remarks.add(
          "Snoozed until %s by %s%s"
              .formatted(
                  time(snoozed.until()),
                  snoozed.by(),
                  snoozed.reason().isEmpty() ? "" : " (" + Clip.to(80, snoozed.reason()) + ")"));
    }
    if (job.muted()) {
      remarks.add("Muted");
    }
    return remarks.stream().map(remark -> " " + remark + ".").collect(Collectors.joining());
  }

  private Stream<String> notes() {
    String since = digest.recordedSince();
    List<String> notes = new ArrayList<>(digest.gaps().stream().limit(most).toList());
    if (since == null) {
      notes.add("No run has been recorded yet, so a job that failed earlier is not listed.");
    } else if (Instant.parse(since).plus(NEW_RECORD).isAfter(Instant.parse(digest.until()))) {
      notes.add(
          "The record starts " + time(since) + ". A job that has not run since is not listed.");
    }
    return notes.stream();
  }

  private String time(String instant) {
    return DateTimeFormatter.ofPattern("EEE d MMM HH:mm", Locale.ENGLISH)
        .withZone(ZoneId.of(digest.zone()))
        .format(Instant.parse(instant));
  }

  private static String counted(int count, String noun) {
    return Sizes.count(count) + " " + noun + (count == 1 ? "" : "s");
  }
}
