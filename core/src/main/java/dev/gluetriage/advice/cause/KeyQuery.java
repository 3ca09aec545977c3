package dev.gluetriage.advice.cause;

import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.cause.CulpritStep;
import dev.gluetriage.cause.Sources;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.Value;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.support.Lists;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A query that only reads, and shows the commonest keys in the job's own names. */
final class KeyQuery {
  /** After these, every column is still one of the table's own. */
  private static final String KEEPS_COLUMNS =
      "filter|where|drop\\w*|distinct|alias|hint|broadcast|cache|persist|repartition|coalesce|fromDF";

  private static final String FROM_CATALOG =
      "glueContext.create_dynamic_frame.from_catalog(database=\"%s\", table_name=\"%s\").toDF()";

  private KeyQuery() {}

  /** The fix, with a line of code for each of these inputs of the culprit that can be named. */
  static Fix addedTo(Fix fix, CulpritStep culprit, Stream<Integer> inputs) {
    List<String> lines = inputs.flatMap(input -> of(culprit, input).stream()).distinct().toList();
    boolean alone = lines.stream().allMatch(line -> line.matches("(?:spark|glueContext)\\..*"));
    String where =
        alone ? "" : " " + Words.of("cause-fixes.query-in-script", "line", culprit.where());
    return new Fix(
        fix.title(), fix.detail() + where, lines.isEmpty() ? null : String.join("\n", lines));
  }

  private static Optional<String> of(CulpritStep culprit, int input) {
    return Optional.ofNullable(culprit.node())
        .filter(node -> input < node.children().size())
        .flatMap(
            node -> inPlan(node.children().get(input), input == 0 ? node.keys() : node.rightKeys()))
        .or(() -> Lists.only(culprit.steps()).flatMap(step -> inScript(step, input)));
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

  private static Optional<String> inScript(Step step, int input) {
    List<String> keys = step.keysOf(input);
    return table(step.inputs().get(input), step, keys)
        .or(() -> variable(step, input))
        .flatMap(rows -> counted(rows, keys));
  }

  /** The table that the rows are read from, if nothing on the way can have made a key. */
  private static Optional<String> table(Step rows, Step user, List<String> keys) {
    List<Step> way = rows.lineage();
    Step read = way.get(way.size() - 1);
    Pattern renamed =
        Pattern.compile(
            "(?i)\\bas\\s++`?(?:"
                + String.join("|", keys.stream().map(Pattern::quote).toList())
                + ")\\b");
    if (read.operation() != Operation.READ
        || read.inDatabase()
        || !way.stream().allMatch(step -> step.equals(read) || keepsColumns(step))
        || renamed.matcher(user.sql() + " " + user.site().file().text()).find()) {
      return Optional.empty();
    }
    return read.method().contains("catalog")
        ? Optional.of(read.target().split("\\.", -1))
            .filter(name -> name.length == 2 && read.target().matches("[\\w.-]++"))
            .map(name -> FROM_CATALOG.formatted(name[0], name[1]))
        : reader(read.target(), read.option("format"));
  }

  private static boolean keepsColumns(Step step) {
    return step.method().matches(KEEPS_COLUMNS)
        || (step.method().equals("select")
            && step.options().values().stream().allMatch(Value.Text.class::isInstance));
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
