package dev.gluetriage.cause;

import dev.gluetriage.evidence.Activity.Tally;
import dev.gluetriage.evidence.Script;
import dev.gluetriage.evidence.Sizes;
import dev.gluetriage.evidence.StageInfo;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Why the driver ran out of memory. A driver that kills itself leaves no trace to go by. */
final class DriverCauses {
  private static final Pattern FRAME =
      Pattern.compile("\\bat ((?:org\\.apache|org\\.codehaus|com\\.amazonaws)\\.[\\w.$]++)");
  private static final Pattern PLANNER =
      Pattern.compile(
          "catalyst\\.(?:trees|rules|optimizer|analysis|plans|planning|expressions\\.(?!Unsafe|Generated))|janino|codegen\\.Code|ExplainUtils|StringConcat");
  private static final Pattern BROADCASTS =
      Pattern.compile("BroadcastExchangeExec|broadcast-exchange");
  private static final Pattern COLLECTS =
      Pattern.compile("in (?:toPandas|collect|collectAsMap|_collect_as_arrow)\\b");
  private static final Pattern GROWS_PLAN =
      Pattern.compile(
          "^\\s++(\\w++) = \\1\\.(?:withColumn|union|unionAll|unionByName|join)\\(|reduce\\(.{0,80}union");
  private static final Pattern PYTHON_MEMORY = Pattern.compile("(?<!OutOf)MemoryError");
  private static final String COLLECTING = "collect\\w*|toPandas|toLocalIterator";

  /** Spark starts a broadcast's job from a thread pool, which is all that its call site shows. */
  private static final String IN_BACKGROUND = "withThreadLocalCaptured|run|broadcast\\w*";

  private static final int TOP_FRAMES = 12;

  private DriverCauses() {}

  static Optional<Explanation> explain(Case failure) {
    Explanation stated = failure.stated();
    if (stated != null && stated.cause() != Cause.COLLECT) {
      return Optional.of(stated);
    }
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
      return found(
          Cause.LARGE_PLAN,
          Confidence.CONFIRMED,
          "the driver died while it planned a query, whose plan has grown too large"
              + loop(failure).map(line -> " in the loop at line " + line).orElse(""),
          null);
    }
    Optional<StageInfo> last =
        failure.activity().stages().values().stream().max(Comparator.comparingInt(StageInfo::id));
    boolean broadcasting =
        failure.errorHas(BROADCASTS)
            || last.filter(
                    stage ->
                        stage.operators().contains("BroadcastExchange")
                            || (stage.operators().isEmpty()
                                && stated == null
                                && stage.action().matches(IN_BACKGROUND)))
                .isPresent();
    if (broadcasting) {
      return found(
          Cause.BROADCAST,
          Explanation.confirmedIf(failure.errorHas(BROADCASTS)),
          "the driver was gathering a table to broadcast for a join" + received(failure),
          null);
    }
    Optional<StageInfo> collecting =
        last.filter(
            stage ->
                stage.action().matches(COLLECTING)
                    && stage.line() > 0
                    && (!stage.finished() || tookMuch(failure)));
    if (stated != null || collecting.isPresent() || failure.errorHas(COLLECTS)) {
      StageProfile stage =
          collecting
              .map(info -> StageProfile.of(info.id(), failure.activity(), failure.endOfRun()))
              .orElse(null);
      String text =
          stage == null || failure.error().contains("maxResultSize")
              ? ""
              : stage.info().action()
                  + "() pulls every row into the driver"
                  + received(failure)
                  + (stage.size() > stage.finished().size() && !stage.sampled()
                      ? ", from " + stage.finished().size() + " of " + stage.size() + " tasks"
                      : "");
      boolean sure =
          stated != null
              ? stated.confidence() == Confidence.CONFIRMED
              : failure.errorHas(COLLECTS) || tookMuch(failure);
      return found(Cause.COLLECT, Explanation.confirmedIf(sure), text, stage);
    }
    if (failure.activity().plan().contains("BroadcastExchange")
        && failure.runningStage().isEmpty()) {
      return found(
          Cause.BROADCAST,
          Confidence.LIKELY,
          "the driver died between stages of a query that broadcasts a table",
          null);
    }
    if (failure.errorHas(PYTHON_MEMORY)) {
      return found(Cause.PYTHON_MEMORY, Confidence.LIKELY, "", null);
    }
    return whileIdle(failure);
  }

  /** What the driver may have been busy with while no task ran. */
  static Optional<Explanation> whileIdle(Case failure) {
    if (failure.activity().tally(Tally.LISTING_FILES) > 0) {
      return found(
          Cause.SMALL_FILES,
          Confidence.LIKELY,
          "the driver was still listing the input's files",
          null);
    }
    boolean idle =
        failure.runningStage().isEmpty() && failure.activity().tally(Tally.MANAGED_MEMORY) > 0;
    return loop(failure)
        .filter(line -> idle)
        .flatMap(
            line ->
                found(
                    Cause.LARGE_PLAN,
                    Confidence.LIKELY,
                    "no task was running, and the loop at line "
                        + line
                        + " adds to one query plan on every round",
                    null));
  }

  private static Optional<Integer> loop(Case failure) {
    Script script = failure.script();
    if (script == null) {
      return Optional.empty();
    }
    List<Integer> loops = script.linesWith(Pattern.compile("^\\s*+(?:for|while)\\b|reduce\\("));
    return script.linesWith(GROWS_PLAN).stream()
        .filter(line -> loops.stream().anyMatch(loop -> loop <= line && line - loop <= 12))
        .findFirst();
  }

  private static boolean tookMuch(Case failure) {
    long memory = failure.activity().tally(Tally.MANAGED_MEMORY);
    return memory > 0 && failure.activity().tally(Tally.RESULT_BYTES) > memory / 4;
  }

  private static String received(Case failure) {
    long bytes = failure.activity().tally(Tally.RESULT_BYTES);
    return bytes < 1 << 20 ? "" : ": " + Sizes.bytes(bytes) + " so far, compressed";
  }

  private static Optional<Explanation> found(
      Cause cause, Confidence confidence, String text, @Nullable StageProfile stage) {
    return Optional.of(new Explanation(cause, confidence, text, stage));
  }
}
