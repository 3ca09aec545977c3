package dev.gluetriage.cause;

import dev.gluetriage.activity.Activity;
import dev.gluetriage.activity.LogRecord;
import dev.gluetriage.activity.StageInfo;
import dev.gluetriage.evidence.Metrics;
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
 * @param error the text of the first error and of the last, with their frames
 * @param lastLogged the last thing that the script said
 */
public record Failure(
    Kind kind,
    @Nullable Explanation stated,
    String error,
    @Nullable Integer stage,
    Activity activity,
    Metrics metrics,
    FaultSearch search,
    @Nullable LogRecord lastLogged,
    boolean pythonShell,
    long endOfRun) {

  boolean errorHas(Pattern pattern) {
    return pattern.matcher(error).find();
  }

  StageProfile profile(int stageId) {
    return StageProfile.of(stageId, activity, endOfRun);
  }

  Optional<StageInfo> lastStage() {
    return activity.stages().values().stream().max(Comparator.comparingInt(StageInfo::id));
  }

  /** How much the tasks had sent to the driver, as the end of a sentence. */
  String received() {
    long bytes = activity.tally(Activity.Tally.RESULT_BYTES);
    return bytes < 1 << 20 ? "" : ": " + Sizes.bytes(bytes) + " so far, compressed";
  }

  /** The stage that was unfinished at the end, with tasks under way. */
  Optional<StageInfo> runningStage() {
    return activity.stages().values().stream()
        .filter(info -> !info.finished() && info.tasks() > 0)
        .filter(
            info -> activity.stages().keySet().stream().noneMatch(later -> later > info.id() + 3))
        .max(Comparator.comparingInt(StageInfo::id));
  }
}
