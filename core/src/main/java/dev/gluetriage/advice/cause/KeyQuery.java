package dev.gluetriage.advice.cause;

import dev.gluetriage.activity.JoinType.Side;
import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.cause.CulpritStep;
import dev.gluetriage.cause.Sources;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.SourceColumn;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.Value;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.support.Lists;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A query that only reads, and shows the commonest keys in the job's own names. */
final class KeyQuery {
  private static final Pattern TABLE = Pattern.compile("([\\w-]++)\\.([\\w-]++)");
  private static final String FROM_CATALOG =
      "glueContext.create_dynamic_frame.from_catalog(database=\"%s\", table_name=\"%s\").toDF()";

  private KeyQuery() {}

  /** The fix, with a line of code for each of these inputs of the culprit that can be named. */
  static Fix addedTo(Fix fix, CulpritStep culprit, Stream<Side> inputs) {
    List<String> lines = inputs.flatMap(input -> of(culprit, input).stream()).distinct().toList();
    boolean alone = lines.stream().allMatch(line -> line.matches("(?:spark|glueContext)\\..*"));
    String where =
        alone ? "" : " " + Words.of("cause-fixes.query-in-script", "line", culprit.where());
    return new Fix(
        fix.title(), fix.detail() + where, lines.isEmpty() ? null : String.join("\n", lines));
  }

  /** A culprit has no keys if they are unknown, or if no name may be quoted. */
  private static Optional<String> of(CulpritStep culprit, Side side) {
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

  private static Optional<String> inScript(Step step, Side side) {
    List<SourceColumn> keys = step.keysOf(side);
    List<SourceColumn> origins = keys.stream().map(SourceColumn::origin).toList();
    return Lists.only(origins.stream().map(SourceColumn::frame).distinct().toList())
        .filter(read -> read.operation() == Operation.READ && !read.inDatabase())
        .flatMap(KeyQuery::reader)
        .flatMap(rows -> counted(rows, origins.stream().map(SourceColumn::name).toList()))
        .or(
            () ->
                variable(step, side.index())
                    .flatMap(
                        rows -> counted(rows, keys.stream().map(SourceColumn::name).toList())));
  }

  /** The script's own name for the step's input, if the call has one. */
  private static Optional<String> variable(Step step, int input) {
    Node call = step.site().node();
    if (step.inSql()
        || step.site().file().isScala()
        || !call.callee().matches("join|groupBy|groupby|repartition|apply")
        || call.child(0).form() != Node.Form.ATTRIBUTE) {
      return Optional.empty();
    }
    boolean dynamic = step.joinsDynamicFrames();
    boolean transform = call.callee().equals("apply");
    int place = transform ? 1 + input : dynamic ? 3 : 1;
    Stream<Node> named =
        call.childrenFrom(1)
            .filter(
                given ->
                    given.form() == Node.Form.KEYWORD && given.name().equals("frame" + (1 + input)))
            .map(given -> given.child(0));
    return (input == 0 && !transform
            ? Stream.of(call.child(0).child(0))
            : Stream.concat(named, call.childrenFrom(place).limit(1)))
        .findFirst()
        .filter(frame -> frame.form() == Node.Form.NAME || frame.form() == Node.Form.INDEX)
        .map(frame -> step.site().file().text(frame) + (dynamic ? ".toDF()" : ""));
  }

  private static Optional<String> reader(Step read) {
    Matcher table = TABLE.matcher(read.target());
    return read.method().contains("catalog") && table.matches()
        ? Optional.of(FROM_CATALOG.formatted(table.group(1), table.group(2)))
        : reader(read.target(), read.option("format"));
  }

  /** CSV and JSON need options, such as a header or multiLine, that are not known here. */
  private static Optional<String> reader(String source, String format) {
    String code = source.contains("/") ? "spark.read." + format : "spark.table";
    return Optional.of(code + "(\"" + source + "\")")
        .filter(
            unused -> source.matches("[\\w./:=@+-]++") && code.matches(".*(?:table|parquet|orc)"));
  }

  private static Optional<String> counted(String rows, List<String> keys) {
    String grouped = keys.stream().collect(Collectors.joining("\", \"", ".groupBy(\"", "\")"));
    return Optional.of(rows + grouped + ".count().orderBy(\"count\", ascending=False).show(10)")
        .filter(code -> !keys.isEmpty() && !code.contains(Value.Text.HOLE));
  }
}
