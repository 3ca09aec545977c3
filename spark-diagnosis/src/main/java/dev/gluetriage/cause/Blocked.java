package dev.gluetriage.cause;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.activity.LogRecord;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.Value;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Sizes;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** At the time-out nothing had run for a long while. */
record Blocked() implements CauseFacts {
  private static final long SHORTEST_MILLIS = 30_000;
  private static final Pattern WAITS =
      Pattern.compile(
          "(?i).*(?:exec|wait|sleep|lock|acquire|get|post|put|request|open|connect|read|recv|join|result|poll|query|run|call|invoke|load|commit).*");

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
    String quiet = failure.pythonShell() ? "it had logged nothing" : "no Spark job had run";
    String text = "the script was waiting: " + quiet + " for " + Sizes.seconds(idle / 1000);
    return Optional.of(Explanation.likely(new Blocked(), text));
  }

  /** The first thing that can wait, after the line that logged the last message. */
  @Override
  public Optional<Fault> fault(Failure failure, @Nullable StageProfile stage) {
    LogRecord said = failure.lastLogged();
    if (said == null) {
      return Optional.empty();
    }
    // Python's usual format puts the logger's name before the message.
    String message = said.firstLine().strip().replaceFirst("^[\\w.]++ - ", "");
    List<Step> steps = failure.search().steps();
    int best = steps.stream().mapToInt(step -> wording(step, message)).max().orElse(0);
    Stream<Step> next =
        IntStream.range(0, steps.size())
            .filter(i -> best > 0 && wording(steps.get(i), message) == best)
            .boxed()
            .flatMap(i -> firstWait(steps.subList(i + 1, steps.size())).stream());
    String quoted = "The script last logged \"" + Clip.to(160, message) + "\".";
    Fault fault = failure.search().among(next).orElse(null);
    if (fault == null) {
      return Optional.of(
          Fault.of(Operation.CALL, List.of(), null, Confidence.NONE).finding(quoted));
    }
    String then =
        isPolling(requireNonNull(fault.step()))
            ? " It then waits in a loop, at "
            : " Its next call is at ";
    return Optional.of(fault.on(List.of()).finding(quoted + then + fault.where() + "."));
  }

  @Override
  public Optional<FixList> fixes(FixContext context) {
    Step step = context.fault() == null ? null : context.fault().step();
    boolean database =
        step != null
            && (step.option("format").equals("jdbc") || step.method().matches(".*execute\\w*"));
    return FixContext.list(
        List.of(FixContext.MORE_WORKERS, "more time"),
        FixContext.fix(
            database
                ? "Look in the database for the session that blocks the statement" + context.at()
                : "Find what the script waits for" + context.at(),
            database
                ? "An open transaction on the table holds its lock. Ask its owner before you end it."
                : "Look for a lock that another process holds, a file or a flag that never came, or a server that does not answer."),
        FixContext.fix(
            step != null && isPolling(step)
                ? "Give that loop a deadline"
                : "Give that call a time-out of its own",
            "The run then fails in minutes with an error that names it. A database has a lock time-out, and requests has timeout=."));
  }

  /** How many of the message's characters the step's own words account for, or 0. */
  private static int wording(Step step, String message) {
    int at = 0;
    int known = 0;
    for (String words :
        step.operation() == Operation.LOG
            ? step.target().split(Value.Text.HOLE, -1)
            : new String[0]) {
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
        .takeWhile(
            step ->
                !step.operation().isAction()
                    && step.operation() != Operation.READ
                    && (step.operation() != Operation.LOG
                        || step.site().innermostLoop().isPresent()))
        .filter(Blocked::isPolling)
        .findFirst()
        .or(() -> later.stream().filter(Blocked::canWait).findFirst());
  }

  private static boolean isPolling(Step step) {
    return step.method().endsWith("sleep")
        && step.site().innermostLoop().filter(loop -> loop.name().equals("while")).isPresent();
  }

  private static boolean canWait(Step step) {
    return step.operation().isAction()
        || step.readsJdbc()
        || (step.operation() == Operation.CALL
            && WAITS.matcher(step.method().replaceFirst(".*\\.", "")).matches());
  }
}
