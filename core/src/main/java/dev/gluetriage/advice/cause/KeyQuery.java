package dev.gluetriage.advice.cause;

import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.cause.CulpritStep;
import dev.gluetriage.cause.Sources;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.syntax.Node;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A query that only reads, and shows the commonest keys in the job's own names. */
final class KeyQuery {
  private KeyQuery() {}

  /** Empty unless the plan shows a table that has all the keys. */
  static Optional<String> of(PlanNode side, List<PlanNode.Column> keys) {
    Optional<PlanNode> scan = Sources.scanOf(side, keys);
    List<String> names = scan.map(found -> Sources.namesIn(found, keys)).orElse(List.of());
    return names.isEmpty() || names.size() < keys.size()
        ? Optional.empty()
        : scan.flatMap(KeyQuery::reader).map(rows -> counted(rows, names));
  }

  /** One line for each side of a join that can be named. */
  static Optional<String> bothSides(CulpritStep join) {
    return Stream.of(0, 1)
        .flatMap(side -> ofSide(join, side).stream())
        .distinct()
        .reduce((left, right) -> left + "\n" + right);
  }

  private static Optional<String> ofSide(CulpritStep join, int side) {
    return Optional.ofNullable(join.node())
        .filter(node -> node.children().size() == 2)
        .flatMap(node -> of(node.children().get(side), side == 0 ? node.keys() : node.rightKeys()))
        .or(() -> inScript(join.patchable(), side, join.keys()));
  }

  /** For the script itself, at the step's line. Empty unless the step's input has a name there. */
  static Optional<String> inScript(@Nullable Step step, int input, List<String> keys) {
    if (step == null) {
      return Optional.empty();
    }
    Node call = step.site().node();
    if (keys.isEmpty()
        || step.inSql()
        || step.site().file().isScala()
        || call.form() != Node.Form.CALL
        || call.child(0).form() != Node.Form.ATTRIBUTE
        || !step.method().matches("join|groupBy|groupby|repartition")) {
      return Optional.empty();
    }
    Node frame =
        input == 0 ? call.child(0).child(0) : call.children().size() > 1 ? call.child(1) : call;
    boolean named = frame.form() == Node.Form.NAME || frame.form() == Node.Form.INDEX;
    return named ? Optional.of(counted(step.site().file().text(frame), keys)) : Optional.empty();
  }

  private static Optional<String> reader(PlanNode scan) {
    String source = scan.source();
    if (!source.matches("[\\w./:=@+-]++") || scan.is("Scan JDBC.*")) {
      return Optional.empty();
    }
    // CSV has a header, a separator and a schema, which the plan does not give.
    return !source.contains("/")
        ? Optional.of("spark.table(\"" + source + "\")")
        : Optional.of(scan.operator().replace("Scan ", ""))
            .filter(format -> format.matches("parquet|orc|json"))
            .map(format -> "spark.read." + format + "(\"" + source + "\")");
  }

  private static String counted(String rows, List<String> keys) {
    return rows
        + keys.stream().collect(Collectors.joining("\", \"", ".groupBy(\"", "\")"))
        + ".count().orderBy(\"count\", ascending=False).show(10)";
  }
}
