package dev.gluetriage.cause;

import dev.gluetriage.activity.Activity;
import dev.gluetriage.activity.Activity.Tally;
import dev.gluetriage.activity.LogRecord;
import dev.gluetriage.activity.StageInfo;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.support.Sizes;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A failure to explain.
 *
 * @param kind what ran out; for a time-out, what the run was fighting for, if anything
 * @param stated the cause that the matching rule names
 * @param straggled whether a metric shows a task that took over 10 times the median
 * @param lastLogged the last thing that the script said
 * @param runMillis how long the run took, as far as that is known
 */
public record Failure(
    Kind kind,
    @Nullable Explanation stated,
    @Nullable Integer stage,
    Activity activity,
    boolean straggled,
    CulpritSearch search,
    @Nullable LogRecord lastLogged,
    boolean pythonShell,
    long runMillis,
    long endOfRun) {
  boolean errorHas(Pattern pattern) {
    return pattern.matcher(search.error()).find();
  }

  StageProfile profile(int stageId) {
    return StageProfile.of(stageId, activity, endOfRun);
  }

  Optional<StageInfo> lastStage() {
    return activity.stages().values().stream().max(Comparator.comparingInt(StageInfo::id));
  }

  /** How much the tasks had sent to the driver, or empty if that is little. */
  String received() {
    long bytes = activity.tally(Tally.RESULT_BYTES);
    return bytes < 1 << 20 ? "" : Sizes.bytes(bytes);
  }

  /** The stage that was unfinished at the end, with tasks under way. */
  Optional<StageInfo> runningStage() {
    int last = lastStage().map(StageInfo::id).orElse(0);
    return activity.stages().values().stream()
        .filter(info -> !info.finished() && info.tasks() > 0 && info.id() + 3 >= last)
        .max(Comparator.comparingInt(StageInfo::id));
  }
}
