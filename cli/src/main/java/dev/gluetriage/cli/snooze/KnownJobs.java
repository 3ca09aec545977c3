package dev.gluetriage.cli.snooze;

import dev.gluetriage.aws.GlueNames;
import dev.gluetriage.aws.Pace;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.snooze.Snooze;
import dev.gluetriage.store.SeenSpokes;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.NearestNames;
import dev.gluetriage.support.Words;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import software.amazon.awssdk.core.exception.SdkException;

/** The jobs and crawlers that a snooze could be meant for. */
record KnownJobs(Set<JobId> jobs, AccountNames names) {
  /**
   * The table knows those of every account that have run. Glue is asked for the rest of the stack's
   * own, if the caller may list them.
   */
  static KnownJobs inTableAndGlue(SnoozeTable table) {
    Set<JobId> found = new HashSet<>(table.statuses.keySet());
    String account = table.names.own();
    String region = table.aws.region();
    GlueNames glue = new GlueNames(table.aws, Pace.unlimited());
    try {
      glue.jobs().forEach(name -> found.add(new JobId(account, region, name, false)));
      glue.crawlers().forEach(name -> found.add(new JobId(account, region, name, true)));
    } catch (SdkException notAllowed) {
      // The table's jobs are then all that is known.
    }
    return new KnownJobs(found, table.names);
  }

  List<JobId> fitting(Snooze.Target target) {
    return jobs.stream()
        .filter(target::fits)
        .sorted(Comparator.comparing(JobId::name).thenComparing(JobId::toString))
        .toList();
  }

  /** Narrows what was typed to what it names, so that a job's namesakes still alert. */
  Snooze.Target resolve(Snooze.Target typed, boolean everywhere) {
    List<JobId> found = fitting(typed);
    if (found.isEmpty()) {
      Snooze.Target any = typed.with("*", typed.account(), typed.region());
      boolean anywhere = typed.account() == null && typed.region() == null;
      String place = anywhere ? "" : names.place(typed.account(), typed.region());
      Stream<String> known = fitting(any).stream().map(JobId::name);
      String nearest = NearestNames.sentence(NearestNames.to(typed.jobs(), known));
      throw new BadInputException(
          Words.of("snooze.unknown", "job", typed.jobs(), "place", place, "nearest", nearest));
    }
    Snooze.Target sorted = typed.narrowedTo(found);
    if (everywhere) {
      return sorted;
    }
    List<SeenSpokes.Spoke> places =
        fitting(sorted).stream()
            .map(job -> new SeenSpokes.Spoke(job.account(), job.region()))
            .distinct()
            .toList();
    if (places.size() > 1) {
      String all =
          SnoozeReport.some(
              places.stream().map(at -> names.place(at.account(), at.region())).toList());
      throw new BadInputException(Words.of("snooze.ambiguous", "job", typed.jobs(), "places", all));
    }
    return sorted.with(typed.jobs(), places.get(0).account(), places.get(0).region());
  }
}
