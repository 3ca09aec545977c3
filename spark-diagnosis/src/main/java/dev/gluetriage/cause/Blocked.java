package dev.gluetriage.cause;

import dev.gluetriage.activity.LogRecord;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.Value;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** At the time-out nothing had run for a long while. */
public final class Blocked {
  private static final long SHORTEST_MILLIS = 30_000;
  private static final Pattern WAITS =
      Pattern.compile(
          "(?i).*(?:exec|wait|sleep|lock|acquire|get|post|put|request|open|connect|read|recv|join|result|poll|query|run|call|invoke|load|commit).*");

  private Blocked() {}

  static Optional<Explanation> whileIdle(Failure failure) {
    LongSummaryStatistics tasks = failure.activity().taskTimes();
    long since = failure.activity().lastProgress(failure.lastLogged(), failure.pythonShell());
    long idle = failure.endOfRun() - since;
    long tenthOfTheRun = tasks.getCount() == 0 ? 0 : (failure.endOfRun() - tasks.getMin()) / 10;
    if (since == 0
        || failure.activity().hasRunningTask()
        || idle < Math.max(SHORTEST_MILLIS, tenthOfTheRun)) {
      return Optional.empty();
    }
    String key = "causes.blocked." + (failure.pythonShell() ? "python-shell" : "spark");
    boolean unread = failure.search().flow().isEmpty();
    String text = Words.of(key, "time", Sizes.seconds(idle / 1000), "unread", unread);
    return Optional.of(Explanation.of(Cause.BLOCKED, false, text, null));
  }

  /** The first thing that can wait, after the line that logged the last message. */
  static Optional<CulpritStep> culprit(Failure failure) {
    LogRecord said = failure.lastLogged();
    if (said == null) {
      return Optional.empty();
    }
    Stream<Step> next =
        lastMessages(failure).stream().flatMap(log -> firstWait(after(log, failure)).stream());
    CulpritStep unplaced = CulpritStep.of(Operation.CALL, List.of(), null, Confidence.NONE);
    CulpritStep culprit = failure.search().among(next).orElse(unplaced);
    String key = "culprit.blocked." + (isPolling(culprit.step()) ? "loop" : "call");
    String finding = Words.of(key, "message", Clip.to(160, message(said)), "line", culprit.where());
    return Optional.of(culprit.on(List.of()).finding(finding));
  }

  /** The steps that may have logged the script's last message. */
  static List<Step> lastMessages(Failure failure) {
    String message = failure.lastLogged() == null ? "" : message(failure.lastLogged());
    List<Step> fitting =
        failure.search().steps().stream().filter(step -> wording(step, message) > 0).toList();
    return CulpritSearch.best(fitting, step -> wording(step, message));
  }

  /** What the script does after its last message. Empty if that is not found in it. */
  static List<Step> afterLastMessage(Failure failure) {
    return lastMessages(failure).stream()
        .findFirst()
        .map(log -> after(log, failure))
        .orElse(List.of());
  }

  private static List<Step> after(Step step, Failure failure) {
    List<Step> steps = failure.search().steps();
    return steps.subList(steps.indexOf(step) + 1, steps.size());
  }

  /** Python's usual format puts the logger's name before the message. */
  private static String message(LogRecord said) {
    return said.firstLine().strip().replaceFirst("^[\\w.]++ - ", "");
  }

  /** How many of the message's characters the step's own words account for, or 0. */
  private static int wording(Step step, String message) {
    if (step.operation() != Operation.LOG) {
      return 0;
    }
    int at = 0;
    int known = 0;
    for (String words : step.target().split(Value.Text.HOLE, -1)) {
      at = message.indexOf(words.strip(), at);
      if (at < 0) {
        return 0;
      }
      known += words.strip().length();
    }
    return known;
  }

  /** If the first call that can wait is a loop's test, the loop's sleep stands for it. */
  private static Optional<Step> firstWait(List<Step> later) {
    return later.stream()
        .takeWhile(step -> !step.operation().isAction() && step.operation() != Operation.READ)
        .takeWhile(
            step -> step.operation() != Operation.LOG || step.site().innermostLoop().isPresent())
        .filter(Blocked::isPolling)
        .findFirst()
        .or(() -> later.stream().filter(Blocked::canWait).findFirst());
  }

  /** Whether it is the sleep of a loop that waits for something. */
  public static boolean isPolling(@Nullable Step step) {
    return step != null
        && step.method().endsWith("sleep")
        && step.site().innermostLoop().filter(loop -> loop.name().equals("while")).isPresent();
  }

  private static boolean canWait(Step step) {
    return step.operation().isAction()
        || step.readsJdbc()
        || (step.operation() == Operation.CALL
            && WAITS.matcher(step.method().replaceFirst(".*\\.", "")).matches());
  }
}
