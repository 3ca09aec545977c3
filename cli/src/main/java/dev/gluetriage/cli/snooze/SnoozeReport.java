package dev.gluetriage.cli.snooze;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.incident.JobRuns;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.render.Links;
import dev.gluetriage.render.Wording;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.settings.Spokes;
import dev.gluetriage.snooze.Snooze;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Sizes;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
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
      List<HeldBack> heldBack) {}

  /** One job's alerts, and a link to the latest. */
  record HeldBack(
      @JsonUnwrapped JobId job, int alerts, String latest, boolean mended, String link) {}

  /** What the settings call accounts. {@code own} is the caller's, and so the stack's. */
  record Names(Settings settings, String own) {
    String place(@Nullable String account, @Nullable String region) {
      String name = account == null ? null : settings.nameOf(account, account.equals(own));
      return (account == null
              ? "every account"
              : name == null || name.equals(account) ? account : name + " (" + account + ")")
          + (region == null ? "" : " " + region);
    }

    /** Takes an id, or a name from the settings. */
    String account(String typed) {
      if (typed.matches("\\d{4}-?\\d{4}-?\\d{4}")) {
        return typed.replace("-", "");
      }
      return Stream.concat(
              Stream.of(own), settings.spokes().accounts().stream().map(Spokes.Account::id))
          .filter(id -> typed.equalsIgnoreCase(settings.nameOf(id, id.equals(own))))
          .findFirst()
          .orElseThrow(
              () ->
                  new BadInputException(
                      "--account must be an id of 12 digits, or a name that the settings give an account"));
    }
  }

  static Entry entry(Snooze snooze, Map<JobId, JobStatus> statuses, Instant now) {
    return new Entry(
        snooze.target(),
        snooze.lastsAt(now),
        time(snooze.from()),
        time(snooze.until()),
        snooze.by(),
        snooze.reason(),
        snooze.liftedBy(),
        statuses.entrySet().stream()
            .flatMap(job -> heldBack(snooze, job.getKey(), job.getValue()))
            .sorted(Comparator.comparing(HeldBack::mended).thenComparing(held -> held.job().name()))
            .toList());
  }

  private static Stream<HeldBack> heldBack(Snooze snooze, JobId job, JobStatus status) {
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
            Links.run(job, last.glueRunId())));
  }

  String text(Names names, Console console) {
    String entries =
        snoozes.stream().map(entry -> text(entry, names)).collect(Collectors.joining("\n"));
    return (entries + "\n" + console.wrapped(note)).strip();
  }

  private static String text(Entry entry, Names names) {
    Snooze.Target target = entry.target();
    String end =
        entry.lasting()
            ? "snoozed until %s by %s"
            : entry.liftedBy() == null
                ? "ended %s, snoozed by %s"
                : "lifted %s by %3$s, snoozed by %2$s";
    List<String> lines = new ArrayList<>();
    lines.add(
        Wording.oneLine(
            (Boolean.TRUE.equals(target.crawler()) ? "crawler " : "")
                + target.jobs()
                + " in "
                + names.place(target.account(), target.region())
                + ": "
                + end.formatted(moment(entry.until()), entry.by(), entry.liftedBy())
                + (entry.reason().isEmpty() ? "" : " (" + entry.reason() + ")")));
    for (HeldBack held : entry.heldBack().stream().limit(SHOWN).toList()) {
      lines.add(
          "  Held back %s of %s%s, the latest %s: %s"
              .formatted(
                  held.alerts() == 1 ? "1 alert" : held.alerts() + " alerts",
                  name(held.job()),
                  target.account() != null && target.region() != null
                      ? ""
                      : " in " + names.place(held.job().account(), held.job().region()),
                  moment(held.latest()),
                  held.mended() ? "over since" : "NOT mended\n    " + held.link()));
    }
    if (entry.heldBack().size() > SHOWN) {
      lines.add(
          "  And those of %d more; --format json has all"
              .formatted(entry.heldBack().size() - SHOWN));
    }
    return String.join("\n", lines);
  }

  static String name(JobId job) {
    return Wording.who(null, job.name(), job.crawler());
  }

  /** The first few, and how many more there are. */
  static String some(List<String> items) {
    return String.join(", ", items.subList(0, Math.min(SHOWN, items.size())))
        + (items.size() > SHOWN ? " and " + Sizes.count(items.size() - SHOWN) + " more" : "");
  }

  private static String moment(String time) {
    return Sizes.moment(Instant.parse(time));
  }

  private static String time(long millis) {
    return Instant.ofEpochMilli(millis).truncatedTo(ChronoUnit.SECONDS).toString();
  }
}
