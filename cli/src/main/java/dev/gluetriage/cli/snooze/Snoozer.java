package dev.gluetriage.cli.snooze;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.redact.Redactor;
import dev.gluetriage.render.Wording;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.snooze.Snooze;
import dev.gluetriage.snooze.Snoozes;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.NearestNames;
import dev.gluetriage.support.Shell;
import dev.gluetriage.support.Words;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** Makes, lifts or lists the snoozes of the jobs that were typed. */
record Snoozer(SnoozeTable table, Snooze.Target typed, Instant now) {

  SnoozeReport snooze(Instant end, String reason, boolean everywhere, boolean force) {
    KnownJobs known = KnownJobs.inTableAndGlue(table);
    Snooze.Target target =
        force && known.fitting(typed).isEmpty()
            ? forced(everywhere)
            : known.resolve(typed, everywhere);
    Redactor redactor = Redactor.with(table.names.settings().privacy());
    String why = Clip.to(200, Wording.oneLine(redactor.text(reason)));
    Snooze ours =
        new Snooze(target, now.toEpochMilli(), end.toEpochMilli(), table.caller, why, null);
    List<Snooze> same =
        table.change(all -> all.with(ours, now)).lasting(now).stream()
            .filter(snooze -> snooze.target().equals(target))
            .toList();
    if (same.stream().noneMatch(snooze -> snooze.by().equals(ours.by()))) {
      throw new BadInputException(Words.of("snooze.too-many", "most", Snoozes.MOST));
    }
    List<String> covered = known.fitting(target).stream().map(SnoozeReport::name).toList();
    String shown = target.jobs().contains("*") ? SnoozeReport.some(covered) : "";
    return report(same, Words.of("snooze.made", "unknown", covered.isEmpty(), "covered", shown));
  }

  SnoozeReport lift() {
    List<Snooze> lasting = table.snoozes().lasting(now);
    if (lasting.stream().noneMatch(typed::covers)) {
      Stream<String> snoozed = lasting.stream().map(old -> old.target().jobs());
      String nearest = NearestNames.sentence(NearestNames.to(typed.jobs(), snoozed));
      throw new BadInputException(
          Words.of("snooze.none-to-lift", "job", typed.jobs(), "wider", wider(lasting)) + nearest);
    }
    Snoozes after = table.change(all -> all.lifting(typed::covers, table.caller, now));
    List<Snooze> lifted =
        after.ended(now).stream().filter(snooze -> snooze.until() == now.toEpochMilli()).toList();
    return report(lifted, wider(after.lasting(now)));
  }

  SnoozeReport list() {
    Snoozes all = table.snoozes();
    List<Snooze> lasting = all.lasting(now).stream().filter(typed::mayMeet).toList();
    Stream<Snooze> ended = all.ended(now).stream().filter(typed::mayMeet);
    return report(
        Stream.concat(lasting.stream(), ended).toList(),
        lasting.isEmpty() ? "Nothing is snoozed." : "");
  }

  /** With no job to go by, it is in the stack's own account and Region unless another is given. */
  private Snooze.Target forced(boolean everywhere) {
    String region = requireNonNullElse(typed.region(), table.aws.region());
    return everywhere || typed.account() != null
        ? typed
        : typed.with(typed.jobs(), table.names.own(), region);
  }

  /** A sentence on the snoozes that silence the job all the same, or nothing. */
  private String wider(List<Snooze> lasting) {
    List<String> others =
        lasting.stream()
            .filter(typed::mayMeet)
            .filter(snooze -> Routing.glob(snooze.target().jobs(), typed.jobs()))
            .map(snooze -> Shell.quoted(snooze.target().jobs()))
            .distinct()
            .toList();
    return Words.of("snooze.still-covered", "patterns", SnoozeReport.some(others));
  }

  private SnoozeReport report(List<Snooze> snoozes, String note) {
    return new SnoozeReport(
        snoozes.stream().map(snooze -> SnoozeReport.entry(snooze, table, now)).toList(), note);
  }
}
