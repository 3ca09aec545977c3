package dev.gluetriage.patch;

import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Node;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.SourceFile;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.Value;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Patches that take one call out of a script. */
public final class Removals {
  private static final Pattern SQL_HINT = Pattern.compile("(?i)BROADCAST(?:JOIN)?|MAPJOIN");

  /** What these give depends on how the rows are partitioned, or on how often they are computed. */
  public static final Pattern BY_PARTITION =
      Pattern.compile(
          "sortWithinPartitions|[pP]artitions?(?:WithIndex)?\\((?<!repartition\\()|monotonically_increasing_id|spark_partition_id");

  private static final Pattern HANDLES_THE_FILE =
      Pattern.compile(
          "part-|list_objects|copy_object|\\.rename\\(|glob|listStatus|listdir|\\.objects\\.");

  private Removals() {}

  /**
   * The hint becomes one to shuffle, since without any Spark might broadcast the table by its size
   * on disk.
   */
  public static Optional<Edits> broadcastHint(Step hint) {
    SourceFile script = hint.site().file();
    Node call = hint.site().node();
    Edits edits = new Edits(script);
    if (hint.inSql()) {
      int start = hint.site().position();
      int end = script.text().indexOf("*/", start);
      return end < 0 || !script.text().startsWith("/*+", start)
          ? Optional.empty()
          : Optional.of(
              edits.replace(
                  start,
                  end,
                  SQL_HINT.matcher(script.text().substring(start, end)).replaceAll("MERGE")));
    }
    if (call.children().size() != 2 || call.child(1).form() == Node.Form.KEYWORD) {
      return Optional.empty();
    }
    Node argument = call.child(1);
    if (hint.method().equals("hint")) {
      return Optional.of(edits.replace(argument.start(), argument.end(), "\"merge\""));
    }
    boolean bare =
        Set.of(Node.Form.NAME, Node.Form.CALL, Node.Form.INDEX, Node.Form.ATTRIBUTE)
                .contains(argument.form())
            && !script.text(call).contains("\n");
    int open = script.text().indexOf('(', call.child(0).end());
    return Optional.of(
        bare
            ? edits.replace(call.start(), call.end(), script.text(argument) + ".hint(\"merge\")")
            : edits.replace(call.start(), open, "").insert(call.end(), ".hint(\"merge\")"));
  }

  /** Whether the rows may change if the step's partitions do. */
  public static boolean dependsOnPartitions(Flow flow) {
    return BY_PARTITION.matcher(flow.script().text()).find()
        || flow.all(Operation.RANDOM).findAny().isPresent();
  }

  /** Whether the script goes on to pick up the one file, so that it must stay one. */
  public static boolean needsOneFile(Flow flow) {
    return HANDLES_THE_FILE.matcher(flow.script().text()).find();
  }

  /**
   * Takes a coalesce or a repartition that is written out, with nothing after it that depends on
   * the rows' order.
   */
  public static Optional<Edits> narrowing(Step narrow, Flow flow) {
    Node call = narrow.site().node();
    boolean onlyWritten =
        flow.steps().stream()
            .filter(
                step ->
                    step.lineage().stream()
                        .skip(1)
                        .anyMatch(before -> before.site().node().equals(call)))
            .allMatch(
                step ->
                    (step.operation() == Operation.WRITE && !step.option("format").equals("jdbc"))
                        || step.operation() == Operation.NARROW
                        || step.operation() == Operation.CAST);
    if (narrow.inSql() || !onlyWritten || dependsOnPartitions(flow) || !flow.complete()) {
      return Optional.empty();
    }
    Edits edits = new Edits(narrow.site().file());
    if (!needsOneFile(flow)) {
      return Optional.of(edits.removeCall(call));
    }
    // A repartition keeps the work before it parallel, and loses any order.
    boolean sorted = narrow.upstream(Operation.SORT).findAny().isPresent();
    return sorted || narrow.operation() != Operation.COALESCE
        ? Optional.empty()
        : Optional.of(edits.replace(narrow.site().position(), call.child(0).end(), "repartition"));
  }

  /** Whether the cached rows would be the same if they were computed again for each use. */
  public static boolean canBeRecomputed(Step cache, Flow flow) {
    boolean arbitrary =
        cache.lineage().stream()
            .anyMatch(
                step ->
                    switch (step.operation()) {
                      case RANDOM, LIMIT, UNKNOWN -> true;
                      case DISTINCT -> !step.keys().isEmpty();
                      default -> step.readsJdbc();
                    });
    List<String> read = cache.upstream(Operation.READ).map(Step::target).toList();
    boolean rewritten =
        flow.all(Operation.WRITE)
            .anyMatch(
                write -> read.stream().anyMatch(source -> mayOverlap(source, write.target())));
    return flow.complete()
        && !arbitrary
        && !rewritten
        && !flow.script().text().matches("(?s).*(?:current_timestamp|purge_|delete_object).*");
  }

  public static Optional<Edits> cache(Step cache, Flow flow) {
    if (cache.inSql() || !canBeRecomputed(cache, flow)) {
      return Optional.empty();
    }
    SourceFile script = cache.site().file();
    Node call = cache.site().node();
    Node frame = (call.form() == Node.Form.CALL ? call.child(0) : call).child(0);
    Node statement = script.statementOf(call);
    boolean saysNothingElse =
        frame.form() == Node.Form.NAME
            && (statement.equals(call)
                || (statement.form() == Node.Form.ASSIGN
                    && statement.child(1).equals(call)
                    && statement.start() == statement.child(0).start()
                    && statement.child(0).name().equals(frame.name())));
    Edits edits = new Edits(script);
    return Optional.of(
        saysNothingElse && script.blockOf(call).children().size() > 1
            ? edits.remove(statement.start(), statement.end())
            : edits.removeCall(call));
  }

  private static boolean mayOverlap(String one, String other) {
    String first = one.replaceFirst("^" + Value.Text.HOLE, "");
    String second = other.replaceFirst("^" + Value.Text.HOLE, "");
    String start = first.replaceFirst("[*" + Value.Text.HOLE + "].*", "");
    String otherStart = second.replaceFirst("[*" + Value.Text.HOLE + "].*", "");
    return start.contains(otherStart) || otherStart.contains(start);
  }
}
