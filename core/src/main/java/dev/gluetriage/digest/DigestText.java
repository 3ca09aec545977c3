package dev.gluetriage.digest;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.render.Bulletin;
import dev.gluetriage.render.Bulletin.Line;
import dev.gluetriage.render.Bulletin.Section;
import dev.gluetriage.render.Wording;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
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
public record DigestText(Digest digest, int most) {
  /** What subscribers' filters see. */
  static final String KIND = "digest";

  /** Of each list: about as many as anyone reads in a channel. */
  public static final int IN_A_MESSAGE = 15;

  private static final int GROUPS = 5;

  /** By then, nearly every job has run. */
  private static final Duration NEW_RECORD = Duration.ofDays(32);

  /** Each list names {@code most} jobs, and sums up a longer one. */
  public static Bulletin of(Digest digest, int most) {
    return new DigestText(digest, most).bulletin();
  }

  private Bulletin bulletin() {
    List<Section> sections =
        List.of(
            new Section("", List.of(new Line(losses(), null))),
            list("broken", newsFirst(digest.broken()), this::broken),
            list("not-rerun", digest.notRerun(), this::notRerun),
            list("recovered", digest.recovered(), this::failed),
            list("deleted", digest.deleted(), this::failed),
            new Section("", notes().map(note -> new Line(note, null)).toList()));
    return new Bulletin(
        KIND, title(), sections.stream().filter(section -> !section.lines().isEmpty()).toList());
  }

  private String title() {
    return Words.of(
        "digest.title",
        "broken",
        size(digest.broken()),
        "notRerun",
        size(digest.notRerun()),
        "recovered",
        size(digest.recovered()),
        "deleted",
        size(digest.deleted()));
  }

  private String losses() {
    String from = time(digest.from());
    String until = time(digest.until());
    String zone = digest.zone();
    String runs = counted(digest.failedRuns(), "failed run");
    String usd = digest.usd() == 0 ? null : Wording.dollars(digest.usd());
    return Words.of(
        "digest.losses", "from", from, "until", until, "zone", zone, "runs", runs, "usd", usd);
  }

  /**
   * If not all fit, those that no one has been told of, or that cost most, must not be left out.
   */
  private List<Digest.Job> newsFirst(List<Digest.Job> jobs) {
    Comparator<Digest.Job> order =
        Comparator.comparing((Digest.Job job) -> job.silence().muted())
            .thenComparing(job -> job.silence().heldBack() == 0)
            .thenComparing(job -> -job.usd());
    return jobs.stream().sorted(order).toList();
  }

  /** A destination with less room cuts a list from its end, so its sums come first. */
  private Section list(String name, List<Digest.Job> jobs, Function<Digest.Job, String> detail) {
    List<Line> lines = new ArrayList<>();
    if (jobs.size() > most) {
      String kinds = commonest(jobs, job -> job.failures().kind());
      lines.add(new Line(Words.of("digest.by-kind", "count", size(jobs), "groups", kinds), null));
      if (jobs.stream().anyMatch(job -> !job.owner().text().isEmpty())) {
        String owners = commonest(jobs, job -> job.owner().text());
        lines.add(new Line(Words.of("digest.by-owner", "groups", owners), null));
      }
    }
    for (Digest.Job job : jobs.stream().limit(most).toList()) {
      lines.add(new Line(Wording.oneLine(line(job, detail.apply(job))), job.failures().link()));
    }
    return new Section(
        Words.of("digest.heading." + name, "most", jobs.size() > most ? most : null), lines);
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
    Digest.Failures all = job.failures();
    long days =
        Duration.between(Instant.parse(all.since()), Instant.parse(digest.until())).toDays();
    String since = time(all.since());
    boolean earlier = all.orEarlier();
    Long age = days < 2 ? null : days;
    return Words.of(
        "digest.broken", "what", all.what(), "since", since, "earlier", earlier, "days", age);
  }

  private String notRerun(Digest.Job job) {
    Digest.Failures all = job.failures();
    String arguments =
        requireNonNullElse(all.arguments(), Map.<String, String>of()).entrySet().stream()
            .map(argument -> argument.getKey() + " " + argument.getValue())
            .collect(Collectors.joining(" "));
    String since = all.since().equals(all.latest()) ? null : time(all.since());
    String shown = Clip.to(100, arguments);
    return Words.of(
        "digest.not-rerun", "latest", time(all.latest()), "arguments", shown, "since", since);
  }

  private String failed(Digest.Job job) {
    return Words.of("digest.failed", "since", time(job.failures().since()));
  }

  private String line(Digest.Job job, String detail) {
    String usd = job.usd() == 0 ? "" : String.format(Locale.ROOT, "$%,.2f", job.usd());
    String loss =
        Words.of("digest.loss", "runs", counted(job.failedRuns(), "failed run"), "usd", usd);
    return Words.of(
        "digest.line",
        "who",
        Clip.to(120, job.name().who()),
        "detail",
        detail,
        "owner",
        job.owner().text(),
        "loss",
        job.failedRuns() > 1 || job.usd() > 0 ? loss : null,
        "alerts",
        counted(job.silence().heldBack(), "alert"),
        "snooze",
        job.silence().snoozed() == null ? null : snooze(job.silence().snoozed()),
        "muted",
        job.silence().muted());
  }

  private String snooze(Digest.Snoozed snooze) {
    String reason = Clip.to(80, snooze.reason());
    return Words.of(
        "digest.snooze", "until", time(snooze.until()), "by", snooze.by(), "reason", reason);
  }

  private Stream<String> notes() {
    String since = digest.recordedSince();
    List<String> notes = new ArrayList<>(digest.gaps().stream().limit(most).toList());
    if (since == null) {
      notes.add(Words.of("digest.no-record"));
    } else if (Instant.parse(since).plus(NEW_RECORD).isAfter(Instant.parse(digest.until()))) {
      notes.add(Words.of("digest.new-record", "since", time(since)));
    }
    return notes.stream();
  }

  private String time(String instant) {
    return DateTimeFormatter.ofPattern("EEE d MMM HH:mm", Locale.ENGLISH)
        .withZone(ZoneId.of(digest.zone()))
        .format(Instant.parse(instant));
  }

  /** Empty for none, as is {@link #size}, so that the sentence leaves it out. */
  private static String counted(int count, String noun) {
    return count == 0 ? "" : Sizes.count(count) + " " + noun + (count == 1 ? "" : "s");
  }

  private static String size(List<Digest.Job> jobs) {
    return jobs.isEmpty() ? "" : Sizes.count(jobs.size());
  }
}
