package dev.gluetriage.cause;

import dev.gluetriage.advise.Fix;
import dev.gluetriage.advise.FixList;
import dev.gluetriage.advise.SettingFixes;
import dev.gluetriage.evidence.Script;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A table that is broadcast for a join is too large. */
record Broadcast() implements CauseFacts {
  static final Pattern READS_BROADCAST =
      Pattern.compile(
          "TorrentBroadcast\\S{0,20}(?:readBroadcastBlock|unBlockifyObject)|HashedRelation\\S{0,12}read|LongToUnsafeRowMap\\.read");
  private static final Pattern BROADCASTS =
      Pattern.compile("BroadcastExchangeExec|broadcast-exchange");

  /** Spark starts a broadcast's job from a thread pool, which is all that its call site shows. */
  private static final String IN_BACKGROUND = "withThreadLocalCaptured|run|broadcast\\w*";

  private static final Pattern HINT =
      Pattern.compile(
          "(?<!\\bsc\\.|[cC]ontext\\.|ctx\\.)\\bbroadcast\\(|(?i:hint\\(.broadcast|/\\*\\+ *(?:BROADCAST|MAPJOIN))");

  @Override
  public Cause cause() {
    return Cause.BROADCAST;
  }

  static Optional<Explanation> onDriver(Failure failure) {
    boolean broadcasting =
        failure.errorHas(BROADCASTS)
            || failure
                .lastStage()
                .filter(
                    stage ->
                        stage.operators().contains("BroadcastExchange")
                            || (stage.operators().isEmpty()
                                && failure.stated() == null
                                && stage.action().matches(IN_BACKGROUND)))
                .isPresent();
    if (broadcasting) {
      return Explanation.of(
          new Broadcast(),
          Explanation.confirmedIf(failure.errorHas(BROADCASTS)),
          "the driver was gathering a table to broadcast for a join" + failure.received(),
          null);
    }

    return Optional.empty();
  }

  static Optional<Explanation> betweenStages(Failure failure) {
    if (failure.activity().plan().contains("BroadcastExchange")
        && failure.runningStage().isEmpty()) {
      return Explanation.of(
          new Broadcast(),
          Confidence.LIKELY,
          "the driver died between stages of a query that broadcasts a table",
          null);
    }

    return Optional.empty();
  }

  static Optional<Explanation> inStage(FailedStage failed) {

    return failed.failure.errorHas(READS_BROADCAST) && !failed.disk
        ? failed.found(
            new Broadcast(), false, "executors ran out while they loaded a broadcast table")
        : Optional.empty();
  }

  /** The script only chooses between the fixes. That there was a broadcast is known already. */
  @Override
  public Optional<FixList> fixes(FixContext context) {
    Script script = context.job().script();
    boolean hinted =
        (script == null || script.changedSinceStart())
            ? !SettingFixes.raisedBroadcastThreshold(context.job())
            : !script.linesWith(HINT).isEmpty();
    boolean sureOfHint = hinted && script != null && !script.changedSinceStart();
    Optional<Fix> unhint =
        FixContext.fix(
                (sureOfHint ? "Remove the" : "Remove any")
                    + " broadcast hint"
                    + context.job().atLinesWith(HINT),
                "Without broadcast() or /*+ BROADCAST */, Spark shuffles both sides, and no process holds a whole table.")
            .filter(unused -> hinted || script == null);
    Optional<Fix> setting =
        SettingFixes.noAutoBroadcast(context.job())
            .filter(unused -> !sureOfHint || SettingFixes.raisedBroadcastThreshold(context.job()));
    Optional<Fix> last =
        context.kind() == Kind.TIMEOUT_BROADCAST
            ? SettingFixes.longerBroadcastTimeout(context.job())
            : FixContext.fix(
                "Broadcast less",
                "Select only the columns and rows that the join needs before it.");
    return FixContext.list(
        List.of(
            FixContext.MORE_WORKERS,
            sureOfHint
                ? "any broadcast threshold, against a hint"
                : "a higher broadcast threshold"),
        hinted ? unhint : setting,
        hinted ? setting : unhint,
        last);
  }
}
