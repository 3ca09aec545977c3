package dev.gluetriage.cause;

import dev.gluetriage.activity.Activity.Tally;
import dev.gluetriage.cause.Explanation.Variant;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;

/** The driver holds too much: a whole result, or the list of an input's many files. */
final class DriverLoad {
  private static final Pattern COLLECTS =
      Pattern.compile(
          "in (?:toPandas|collect|collectAsMap|_collect_as_arrow)\\b|\\.collectToPython\\b");
  private static final String COLLECTING = "collect\\w*|toPandas|toLocalIterator";

  private DriverLoad() {}

  static Optional<Explanation> collecting(Failure failure) {
    long memory = failure.activity().tally(Tally.MANAGED_MEMORY);
    boolean tookMuch = memory > 0 && failure.activity().tally(Tally.RESULT_BYTES) > memory / 4;
    StageProfile stage =
        failure
            .lastStage()
            .filter(last -> last.action().matches(COLLECTING) && last.line() > 0)
            .filter(last -> !last.finished() || tookMuch)
            .map(last -> failure.profile(last.id()))
            .orElse(null);
    Explanation stated = failure.stated();
    if (stated == null && stage == null && !failure.errorHas(COLLECTS)) {
      return Optional.empty();
    }
    boolean limited = failure.search().error().contains("maxResultSize");
    String text = stage == null || limited ? "" : pulled(failure, stage);
    boolean sure =
        stated == null
            ? failure.errorHas(COLLECTS) || tookMuch
            : stated.confidence() == Confidence.CONFIRMED;
    Explanation why = Explanation.of(Cause.COLLECT, sure, text, stage);
    return Optional.of(stated == null ? why : why.as(Variant.STATED_BY_RULE));
  }

  private static String pulled(Failure failure, StageProfile stage) {
    String action = stage.info().action();
    String tasks =
        stage.size() > stage.finished().size() && !stage.sampled() ? stage.progress() : "";
    return Words.of("causes.collect", "action", action, "size", failure.received(), "tasks", tasks);
  }

  static Optional<Explanation> listing(Failure failure) {
    boolean listing = failure.activity().tally(Tally.LISTING_FILES) > 0;
    return Explanation.when(listing, Cause.SMALL_FILES, false, Words.of("causes.small-files"));
  }

  /** Of several that fit, the one that started the last stage. */
  static Optional<CulpritStep> collect(Failure failure) {
    CulpritSearch search = failure.search();
    List<Step> collects =
        search.failing().stream().filter(step -> step.operation() == Operation.COLLECT).toList();
    ToLongFunction<Step> started =
        step ->
            failure.lastStage().stream()
                .filter(last -> step.site().isAt(last.file(), last.line()))
                .count();
    return search.theOne(CulpritSearch.best(collects, started).stream());
  }

  /** Spark lists the files when the read is made, and Glue when it is first used. */
  static Optional<CulpritStep> read(CulpritSearch search) {
    return search.theOne(search.upstream(Operation.READ).filter(read -> !read.readsJdbc()));
  }
}
