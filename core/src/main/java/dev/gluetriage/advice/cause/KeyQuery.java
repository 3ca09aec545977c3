package dev.gluetriage.advice.cause;

import dev.gluetriage.activity.JoinType.Side;
import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.cause.CulpritStep;
import dev.gluetriage.cause.Sources;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.script.SourceColumn;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.Value;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.SourceFile;
import dev.gluetriage.support.Lists;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A query that only reads, and shows the commonest keys in the job's own names. */
record KeyQuery(CulpritStep culprit, ScriptReading script) {
  private static final Pattern TABLE = Pattern.compile("([\\w-]++)\\.([\\w-]++)");
  private static final String FROM_CATALOG =
      "glueContext.create_dynamic_frame.from_catalog(database=\"%s\", table_name=\"%s\").toDF()";

  /** The fix, with a line of code for each of these inputs of the culprit that can be named. */
  Fix addedTo(Fix fix, Stream<Side> inputs) {
    List<String> lines = inputs.flatMap(input -> of(input).stream()).distinct().toList();
    boolean alone = lines.stream().allMatch(line -> line.matches("(?:spark|glueContext)\\..*"));
    String where =
        alone ? "" : " " + Words.of("cause-fixes.query-in-script", "line", culprit.where());
    return new Fix(
        fix.title(), fix.detail() + where, lines.isEmpty() ? null : String.join("\n", lines));
  }

  /** A culprit has no keys if they are unknown, or if no name may be quoted. */
  private Optional<String> of(Side side) {
    return Optional.ofNullable(culprit.node())
        .filter(node -> side.index() < node.children().size())
        .flatMap(
            node ->
                inPlan(
                    node.children().get(side.index()),
                    side == Side.LEFT ? node.keys() : node.rightKeys()))
        .or(() -> Lists.only(culprit.steps()).flatMap(step -> inScript(step, side)))
        .filter(unused -> !culprit.keys().isEmpty());
  }

  /** Empty unless the plan shows a table that has all the keys. */
  private static Optional<String> inPlan(PlanNode side, List<PlanNode.Column> keys) {
    Optional<PlanNode> scan = Sources.scanOf(side, keys);
    List<String> names = scan.map(found -> Sources.namesIn(found, keys)).orElse(List.of());
    return names.size() < keys.size()
        ? Optional.empty()
        : scan.filter(found -> !found.is("Scan JDBC.*"))
            .flatMap(found -> reader(found.source(), found.operator().replace("Scan ", "")))
            .flatMap(rows -> counted(rows, names));
  }

  private Optional<String> inScript(Step step, Side side) {
    List<SourceColumn> keys = step.keysOf(side);
    List<SourceColumn> origins = keys.stream().map(SourceColumn::origin).toList();
    List<String> names = keys.stream().map(SourceColumn::name).toList();
    return Lists.only(origins.stream().map(SourceColumn::frame).distinct().toList())
        .filter(read -> read.operation() == Operation.READ && !read.inDatabase())
        .flatMap(KeyQuery::reader)
        .flatMap(rows -> counted(rows, origins.stream().map(SourceColumn::name).toList()))
        .or(() -> variable(step, side).flatMap(rows -> counted(rows, names)));
  }

  /** The script's own name for the step's input, if the call has one. */
  private Optional<String> variable(Step step, Side side) {
    Node call = step.site().node();
    if (!call.callee().matches("join|groupBy|groupby|repartition|apply")
        || call.child(0).form() != Node.Form.ATTRIBUTE
        || !canRunBefore(step)) {
      return Optional.empty();
    }
    boolean dynamic = step.joinsDynamicFrames();
    Optional<Node> given =
        call.callee().equals("apply")
            ? call.argument(side.index(), "frame" + (1 + side.index()))
            : side == Side.LEFT
                ? Optional.of(call.child(0).child(0))
                : dynamic ? call.argument(2, "frame2") : call.argument(0, "other");
    return given
        .filter(frame -> frame.form() == Node.Form.NAME || frame.form() == Node.Form.INDEX)
        .map(frame -> step.site().file().text(frame) + (dynamic ? ".toDF()" : ""));
  }

  /** Whether Python before its statement has its variables, and its keys each time that it runs. */
  private boolean canRunBefore(Step step) {
    SourceFile file = step.site().file();
    Node call = step.site().node();
    return !step.inSql()
        && !file.isScala()
        && file.statementOf(call)
            .andBelow()
            .filter(part -> part.form() == Node.Form.FUNCTION || part.form() == Node.Form.LOOP)
            .noneMatch(scope -> scope.contains(call))
        && script.flow().stream()
            .flatMap(flow -> flow.usesOf(step).stream())
            .allMatch(use -> use.keys().equals(step.keys()));
  }

  private static Optional<String> reader(Step read) {
    Matcher table = TABLE.matcher(read.target());
    return read.method().contains("catalog") && table.matches()
        ? Optional.of(FROM_CATALOG.formatted(table.group(1), table.group(2)))
        : reader(read.target(), read.option("format"));
  }

  /** A name with no database may be a view. CSV and JSON need options that are not known here. */
  private static Optional<String> reader(String source, String format) {
    if (source.matches("\\w++(?:\\.\\w++)++")) {
      return Optional.of("spark.table(\"" + source + "\")");
    }
    return source.matches("[\\w.:=@+-]*+/[\\w./:=@+-]++") && format.matches("parquet|orc")
        ? Optional.of("spark.read." + format + "(\"" + source + "\")")
        : Optional.empty();
  }

  private static Optional<String> counted(String rows, List<String> keys) {
    String grouped = keys.stream().collect(Collectors.joining("\", \"", ".groupBy(\"", "\")"));
    return Optional.of(rows + grouped + ".count().orderBy(\"count\", ascending=False).show(10)")
        .filter(code -> !keys.isEmpty() && !code.contains(Value.Text.HOLE));
  }
}
