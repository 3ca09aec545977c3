package dev.gluetriage.diagnose;

import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.support.Sizes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What differs from the job's last successful run. */
public final class Changes {
  public static final Set<String> ALWAYS_DIFFER =
      Set.of("--WORKFLOW_RUN_ID", "--JOB_RUN_ID", "--JOB_ID");

  private Changes() {}

  /** Empty if there was no success to compare with. */
  public static List<String> sinceLastSuccess(Evidence evidence) {
    RunDetails before = evidence.earlierRuns().last().orElse(null);
    if (before == null) {
      return List.of();
    }
    RunDetails now = evidence.run();
    Metrics metrics = evidence.metrics();
    List<String> changes = new ArrayList<>();
    differ("workers", before.capacity(), now.capacity(), changes);
    differ("Glue version", before.glueVersion(), now.glueVersion(), changes);
    changes.addAll(RunInput.differences(arguments(before), arguments(now)));
    Instant edited = now.jobModifiedOn();
    if (edited != null
        && before.startedOn() != null
        && edited.isAfter(before.startedOn())
        && (now.startedOn() == null || edited.isBefore(now.startedOn()))) {
      changes.add("the job's definition was edited");
    }
    if (changes.isEmpty()) {
      changes.add("same workers, version and run arguments");
    }
    differ(
        "data read",
        metrics.total(Metrics.BYTES_READ_BEFORE).map(Sizes::bytes).orElse(null),
        metrics.total(Metrics.BYTES_READ).map(Sizes::bytes).orElse(null),
        changes);
    differ("run time", duration(before), duration(now), changes);
    return changes;
  }

  private static Map<String, String> arguments(RunDetails run) {
    Map<String, String> own = new TreeMap<>(run.ownArguments());
    own.keySet().removeAll(ALWAYS_DIFFER);
    return own;
  }

  private static void differ(
      String what, @Nullable String before, @Nullable String now, List<String> changes) {
    if (before != null && now != null && !before.equals(now)) {
      changes.add(what + " " + before + " → " + now);
    }
  }

  private static @Nullable String duration(RunDetails run) {
    return run.executionSeconds() == null ? null : Sizes.seconds(run.executionSeconds());
  }
}
