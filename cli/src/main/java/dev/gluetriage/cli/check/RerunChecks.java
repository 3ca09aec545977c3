package dev.gluetriage.cli.check;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.activity.JoinType;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.SideEffect;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.Value;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.Node.Form;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds what makes the next run or a retry repeat rows, or skip them. */
final class RerunChecks {
  private final Flow flow;
  private final RunDetails job;

  RerunChecks(Flow flow, RunDetails job) {
    this.flow = flow;
    this.job = job;
  }

  Stream<Hit> hits() {
    if (job.streaming()) {
      return Stream.empty();
    }
    if (!job.jobKnown()) {
      return Stream.concat(
          missingCommit("bookmark-no-commit/bare"),
          sharedContexts(read -> commits().findAny().isPresent() && isAppended(read)));
    }
    boolean bookmarks =
        job.argument("--job-bookmark-option").orElse("").equals("job-bookmark-enable");
    boolean retries = requireNonNullElse(job.maxRetries(), 0) > 0;
    return Stream.concat(
        bookmarks ? bookmarks() : Stream.empty(),
        retries ? appends().map(write -> hit("retry-append", write)) : Stream.empty());
  }

  private Stream<Hit> bookmarks() {
    Stream<Hit> despiteFailure =
        commits()
            .filter(commit -> commit.site().enclosing().stream().anyMatch(RerunChecks::isFinally))
            .filter(commit -> !isConditional(commit))
            .map(commit -> hit("bookmark-commit-on-failure", commit));
    return Stream.of(
            missingCommit("bookmark-no-commit"),
            missingContext(),
            sharedContexts(read -> true),
            despiteFailure)
        .flatMap(hits -> hits);
  }

  /** A job that could not be followed is known by its name. */
  private Stream<Step> commits() {
    return flow.all(Operation.CALL).filter(call -> call.method().matches("(?i).*job.*\\.commit"));
  }

  private static boolean isFinally(Node around) {
    return around.form() == Form.HANDLER && around.name().equals("finally");
  }

  private static boolean isConditional(Step commit) {
    return commit.site().enclosing().stream()
        .filter(RerunChecks::isFinally)
        .flatMap(Node::andBelow)
        .anyMatch(node -> node.form() == Form.BRANCH && node.contains(commit.site().node()));
  }

  private Stream<Hit> missingCommit(String key) {
    // A module that is handed the job may commit it.
    boolean reached =
        flow.all(Operation.CALL)
            .flatMap(call -> call.options().values().stream())
            .anyMatch(
                value -> value instanceof Value.Opaque given && given.path().endsWith("Job()"));
    return commits().findAny().isPresent() || reached || !flow.complete()
        ? Stream.empty()
        : glueReads()
            .filter(read -> job.jobKnown() || hasContext(read))
            .limit(1)
            .map(read -> hit(key, read));
  }

  /** One source with a context is enough: a table to look things up in must have none. */
  private Stream<Hit> missingContext() {
    Stream<Step> others =
        appends().flatMap(write -> write.upstream(Operation.READ)).filter(read -> !read.inSql());
    return glueReads().anyMatch(RerunChecks::hasContext)
        ? Stream.empty()
        : Stream.concat(glueReads(), others).limit(1).map(read -> hit("bookmark-no-context", read));
  }

  /** Sources with one context share one bookmark. */
  private Stream<Hit> sharedContexts(Predicate<Step> bookmarked) {
    List<Step> reads =
        glueReads()
            .filter(read -> flow.stepsOfRun().contains(read) && !contextOf(read).isEmpty())
            .toList();
    return reads.stream()
        .filter(
            read ->
                isOfManySources(read)
                    || reads.stream()
                        .takeWhile(earlier -> !earlier.equals(read))
                        .anyMatch(earlier -> shareContext(earlier, read)))
        .filter(bookmarked)
        .map(read -> hit("bookmark-shared-context", read));
  }

  /** With no bookmark, each run would add all of these rows again. A summary would be new. */
  private boolean isAppended(Step read) {
    RowCounts rows = new RowCounts(flow);
    return appends().anyMatch(write -> rows.takesLarge(write) && write.lineage().contains(read));
  }

  private static boolean shareContext(Step one, Step other) {
    boolean sameCall =
        one.site()
            .partingFrom(other.site())
            .text()
            .equals(other.site().partingFrom(one.site()).text());
    boolean sameSource = one.target().equals(other.target()) && (sameCall || !hasUnknownName(one));
    return contextOf(one).equals(contextOf(other))
        && !sameSource
        && !one.site().excludes(other.site());
  }

  private static boolean isOfManySources(Step read) {
    return hasUnknownName(read)
        && read.site().innermostLoop().filter(loop -> loop.name().equals("for")).isPresent();
  }

  private static boolean hasUnknownName(Step read) {
    return read.target().endsWith(Value.Text.HOLE);
  }

  /** Empty if it has none, or one that is worked out as the job runs. */
  private static String contextOf(Step read) {
    String name = read.option("transformation_ctx") + read.option("transformationContext");
    return name.contains(Value.Text.HOLE) ? "" : name;
  }

  private Stream<Step> glueReads() {
    return flow.all(Operation.READ)
        .filter(read -> read.method().matches(".*from_(?:catalog|options)|get\\w*Source\\w*"))
        .filter(read -> !read.option("format").matches("dynamodb|kinesis|kafka"));
  }

  private static boolean hasContext(Step read) {
    List<Node> parts = read.site().node().children();
    // It may also be given by position, or among options that could not be followed.
    return Stream.of("transformation_ctx", "transformationContext")
            .map(read.options()::get)
            .anyMatch(
                name -> name != null && !(name instanceof Value.Text text && text.text().isEmpty()))
        || parts.stream().anyMatch(part -> part.form() == Form.SPLAT)
        || parts.stream().filter(part -> part.form() != Form.KEYWORD).count() > 4;
  }

  /** The writes that add their rows again each time that they run. */
  private Stream<Step> appends() {
    return flow.all(Operation.WRITE)
        .filter(write -> write.sideEffect() == SideEffect.APPENDS)
        .filter(write -> !isKeyed(write) && !isClearedFirst(write))
        .filter(
            write ->
                write.upstream(Operation.JOIN).noneMatch(join -> join.joinType() == JoinType.ANTI));
  }

  private static boolean isKeyed(Step write) {
    boolean upserts =
        write.options().keySet().stream().anyMatch(name -> name.startsWith("hoodie."))
            || write.option("format").contains("hudi");
    return (upserts
            && !write.option("hoodie.datasource.write.operation").matches("(?:bulk_)?insert"))
        || write.option("format").equals("dynamodb")
        || Stream.of("preactions", "txnAppId", "checkpointLocation")
            .anyMatch(write.options()::containsKey);
  }

  private boolean isClearedFirst(Step write) {
    return flow.steps().stream()
        .takeWhile(step -> !step.equals(write))
        .anyMatch(
            step ->
                step.operation() == Operation.CALL
                    ? EarlyDeletes.deletes(step)
                    : step.operation() == Operation.WRITE
                        && step.target().equals(write.target())
                        && (step.option("mode").equals("overwrite")
                            || (step.inSql() && !step.sideEffect().repeatsRows())));
  }

  private static Hit hit(String key, Step step) {
    return new Hit(key, step.site());
  }
}
