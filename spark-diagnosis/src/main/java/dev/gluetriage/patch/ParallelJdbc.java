package dev.gluetriage.patch;

import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.SourceFile;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Splits a JDBC read into ranges of a column. Spark leaves the first and the last range open, and
 * puts nulls into the first, so the rows are the same whatever the bounds are.
 */
public final class ParallelJdbc {
  private static final String FUNCTION =
      """
      def %s(read, column):
          \"""Read a table with 32 tasks, each taking a range of an integer column.\"""
          low, high = read(fetchsize=5000).selectExpr(f"min({column})", f"max({column})").first()
          return read(fetchsize=5000, partitionColumn=column, lowerBound=low or 0, upperBound=high or 0, numPartitions=32)
      """;

  private ParallelJdbc() {}

  public static Optional<Edits> of(Step read, String column, Flow flow) {
    SourceFile script = read.site().file();
    Node call = read.site().node();
    // Spark refuses ranges beside a query, and a function that reads other tables lacks the column.
    boolean shared =
        flow.usesOf(read).stream().anyMatch(other -> !other.target().equals(read.target()));
    boolean splitAlready =
        Stream.of("query", "partitionColumn", "column", "predicates", "numPartitions")
            .anyMatch(read.options()::containsKey);
    boolean ordered =
        flow.steps().stream()
                .anyMatch(
                    step -> step.operation() == Operation.LIMIT && step.inputs().contains(read))
            || read.target().matches("(?is).*\\b(?:order by|limit|top|fetch first)\\b.*");
    if (script.isScala()
        || shared
        || splitAlready
        || ordered
        || !read.method().matches("load|jdbc")
        || !hasOwnReader(call)
        || Narrowing.dependsOnPartitions(flow)
        || !column.matches("\\w++")) {
      return Optional.empty();
    }
    Edits edits = new Edits(script);
    String name = edits.freeName("read_in_ranges");
    String options = edits.freeName("ranges");
    return Optional.of(
        edits
            .define(read.site(), FUNCTION.formatted(name))
            .insert(call.start(), "%s(lambda **%s: ".formatted(name, options))
            .insert(edits.dotOf(call), ".options(**%s)".formatted(options))
            .insert(call.end(), ", \"%s\")".formatted(column)));
  }

  /** A reader that is kept in a variable would keep the ranges for its next table. */
  private static boolean hasOwnReader(Node chain) {
    return switch (chain.form()) {
      case ATTRIBUTE -> chain.name().equals("read") || hasOwnReader(chain.child(0));
      case CALL -> hasOwnReader(chain.child(0));
      default -> false;
    };
  }
}
