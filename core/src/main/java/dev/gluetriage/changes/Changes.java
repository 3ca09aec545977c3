package dev.gluetriage.changes;

import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.script.Script;
import dev.gluetriage.support.Mask;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What differs from the job's last successful run. */
public final class Changes {
  public static final Set<String> ALWAYS_DIFFER =
      Set.of("--WORKFLOW_RUN_ID", "--JOB_RUN_ID", "--JOB_ID");

  /** Input that grew by less is everyday variation. */
  public static final double TELLING_GROWTH = 1.25;

  private Changes() {}

  /**
   * What the two runs' own records show, if there was a success. With a finding, also the edits to
   * the job.
   */
  public static List<Change> sinceLastSuccess(Evidence evidence, @Nullable Finding finding) {
    RunDetails before = evidence.earlierRuns().last().orElse(null);
    JobEdits edits = finding == null ? JobEdits.NONE : JobEdits.of(evidence, finding);
    if (before == null || !evidence.run().runKnown()) {
      return edits.all();
    }
    RunDetails now = evidence.run();
    Metrics metrics = evidence.metrics();
    List<Change> changes = new ArrayList<>();
    compareWorkersAndVersion(before, now, changes);
    Map<String, String> was = arguments(before);
    Map<String, String> is = arguments(now);
    boolean otherDates = !was.equals(is);
    RunInput.differences(withDatesOf(is, was), is)
        .forEach(text -> changes.add(new Change(Change.Type.ARGUMENT, text)));
    Instant edited = now.jobModifiedOn();
    if (edits.ofDefinition().isEmpty()
        && edited != null
        && before.startedOn() != null
        && edited.isAfter(before.startedOn())
        && (now.startedOn() == null || edited.isBefore(now.startedOn()))) {
      changes.add(new Change(Change.Type.DEFINITION, Words.of("changes.definition-edited")));
    }
    if (changes.isEmpty() && edits.ofDefinition().isEmpty()) {
      // A rotated password looks the same once it is hidden.
      boolean masked = is.values().stream().anyMatch(Mask::isIn);
      String same = Words.of("changes.same", "masked", masked, "otherDates", otherDates);
      changes.add(new Change(Change.Type.BACKGROUND, same));
    }
    changes.addAll(edits.all());
    Optional<Long> readBefore = metrics.total(Metrics.BYTES_READ_BEFORE);
    Optional<Long> read = metrics.total(Metrics.BYTES_READ);
    if (readBefore.isPresent() && read.isPresent()) {
      boolean grew = read.get() >= TELLING_GROWTH * readBefore.get();
      Change.Type type = grew ? Change.Type.MORE_DATA : Change.Type.BACKGROUND;
      differ(type, "data read", Sizes.bytes(readBefore.get()), Sizes.bytes(read.get()), changes);
    }
    differ(Change.Type.BACKGROUND, "run time", duration(before), duration(now), changes);
    return changes;
  }

  /** The settings and the script in which a success differs from an earlier one. */
  public static List<Change> between(Evidence earlier, Evidence later) {
    List<Change> changes = new ArrayList<>();
    compareWorkersAndVersion(earlier.run(), later.run(), changes);
    boolean jobs = earlier.run().jobKnown() && later.run().jobKnown();
    Map<String, String> is = settings(later.run(), jobs);
    RunInput.differences(withDatesOf(is, settings(earlier.run(), jobs)), is)
        .forEach(text -> changes.add(new Change(Change.Type.ARGUMENT, text)));
    Script was = earlier.part(Script.class).orElse(null);
    Script script = later.scriptThatRan().orElse(null);
    if (was != null && script != null && !was.ran()) {
      changes.add(new Change(Change.Type.SCRIPT, Words.of("changes.script.saved")));
    } else if (was != null && script != null) {
      changes.addAll(ScriptChanges.between(was.text(), script.text(), later.run().isScala(), null));
    }
    changes.removeIf(change -> change.type() == Change.Type.BACKGROUND);
    return changes;
  }

  /** Those that can change a run's work: its input, its bookmark and Spark's settings. */
  private static Map<String, String> settings(RunDetails run, boolean withJob) {
    Map<String, String> all = new TreeMap<>(withJob ? run.arguments() : run.ownArguments());
    Map<String, String> conf = RunDetails.sparkConf(all.getOrDefault("--conf", ""));
    all.keySet().removeIf(name -> !RunInput.isInput(name) && !name.equals("--job-bookmark-option"));
    all.putAll(conf);
    return all;
  }

  /** A new date is what each day's run gets, and no change. */
  private static Map<String, String> withDatesOf(Map<String, String> is, Map<String, String> old) {
    Map<String, String> was = new TreeMap<>(old);
    was.replaceAll(
        (name, value) ->
            isNextDate(name, value, is.getOrDefault(name, ""))
                ? is.getOrDefault(name, value)
                : value);
    return was;
  }

  private static Map<String, String> arguments(RunDetails run) {
    Map<String, String> own = new TreeMap<>(run.ownArguments());
    own.keySet().removeAll(ALWAYS_DIFFER);
    return own;
  }

  /** Of two runs, or of two definitions where no earlier run is known. */
  static void compareWorkersAndVersion(RunDetails before, RunDetails now, List<Change> changes) {
    differ(Change.Type.WORKERS, "workers", before.capacity(), now.capacity(), changes);
    differ(Change.Type.VERSION, "Glue version", before.glueVersion(), now.glueVersion(), changes);
  }

  private static void differ(
      Change.Type type,
      String what,
      @Nullable String before,
      @Nullable String now,
      List<Change> changes) {
    if (before != null && now != null && !before.equals(now)) {
      changes.add(
          new Change(
              type, Words.of("changes.from-to", "what", what, "before", before, "now", now)));
    }
  }

  private static @Nullable String duration(RunDetails run) {
    return run.executionSeconds() == null ? null : Sizes.seconds(run.executionSeconds());
  }

  /** A year in place of a month is more work, and so a change. */
  private static boolean isNextDate(String name, String was, String is) {
    return ((RunInput.isDate(name, was) && RunInput.isDate(name, is))
            || RunInput.undated(was).equals(RunInput.undated(is)))
        && was.replaceAll("\\d+", "0").equals(is.replaceAll("\\d+", "0"));
  }
}
