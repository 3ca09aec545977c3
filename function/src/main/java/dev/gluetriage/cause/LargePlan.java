package dev.gluetriage.cause;

import dev.gluetriage.advise.FixList;
import dev.gluetriage.evidence.Activity.Tally;
import dev.gluetriage.evidence.Script;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A query's plan has grown too large for the driver. */
record LargePlan() implements CauseFacts {
  private static final Pattern FRAME =
      Pattern.compile("\\bat ((?:org\\.apache|org\\.codehaus|com\\.amazonaws)\\.[\\w.$]++)");
  private static final Pattern PLANNER =
      Pattern.compile(
          "catalyst\\.(?:trees|rules|optimizer|analysis|plans|planning|expressions\\.(?!Unsafe|Generated))|janino|codegen\\.Code|ExplainUtils|StringConcat");
  private static final Pattern GROWS_PLAN =
      Pattern.compile(
          "^\\s++(\\w++) = \\1\\.(?:withColumn|union|unionAll|unionByName|join)\\(|reduce\\(.{0,80}union");
  private static final int TOP_FRAMES = 12;

  @Override
  public Cause cause() {
    return Cause.LARGE_PLAN;
  }

  static Optional<Explanation> inPlanner(Failure failure) {
    List<String> frames =
        FRAME
            .matcher(failure.error())
            .results()
            .limit(TOP_FRAMES)
            .map(frame -> frame.group(1))
            .toList();
    if (frames.size() >= 3
        && frames.stream().filter(frame -> PLANNER.matcher(frame).find()).count() * 3
            >= frames.size() * 2L) {
      return Explanation.of(
          new LargePlan(),
          Confidence.CONFIRMED,
          "the driver died while it planned a query, whose plan has grown too large"
              + loop(failure).map(line -> " in the loop at line " + line).orElse(""),
          null);
    }

    return Optional.empty();
  }

  static Optional<Explanation> inLoop(Failure failure) {
    boolean idle =
        failure.runningStage().isEmpty() && failure.activity().tally(Tally.MANAGED_MEMORY) > 0;
    return loop(failure)
        .filter(line -> idle)
        .flatMap(
            line ->
                Explanation.of(
                    new LargePlan(),
                    Confidence.LIKELY,
                    "no task was running, and the loop at line "
                        + line
                        + " adds to one query plan on every round",
                    null));
  }

  @Override
  public Optional<FixList> fixes(FixContext context) {
    return FixContext.list(
        List.of(FixContext.MORE_WORKERS),
        FixContext.fix(
            "Cut the plan with a checkpoint inside the loop",
            "Every fifth round, replace the loop's DataFrame by its localCheckpoint(), which starts a fresh plan. With auto scaling or Flex, use checkpoint() to S3, since a local one is lost with its executor."),
        FixContext.fix(
            "Replace the loop with one operation",
            "Use one select() or withColumns() for many columns, and one read of many paths for many unions."));
  }

  private static Optional<Integer> loop(Failure failure) {
    Script script = failure.script();
    if (script == null) {
      return Optional.empty();
    }
    List<Integer> loops = script.linesWith(Pattern.compile("^\\s*+(?:for|while)\\b|reduce\\("));
    return script.linesWith(GROWS_PLAN).stream()
        .filter(line -> loops.stream().anyMatch(loop -> loop <= line && line - loop <= 12))
        .findFirst();
  }
}
