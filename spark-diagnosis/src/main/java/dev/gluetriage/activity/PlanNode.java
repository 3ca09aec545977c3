package dev.gluetriage.activity;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An operator of a query's physical plan. It holds names and sizes, and none of the query's values.
 *
 * @param operator Spark's name for it, such as {@code SortMergeJoin} or {@code WholeStageCodegen
 *     (3)}
 * @param keys those that it joins, shuffles, groups or partitions on; of a join, the left side's
 * @param buildSide the side of a join that is broadcast, or hashed
 * @param partitions how many a shuffle by hash makes, or 0
 * @param source the table or path that it reads or writes, or empty
 * @param columns those that a scan reads
 */
public record PlanNode(
    String operator,
    List<Column> keys,
    List<Column> rightKeys,
    @Nullable JoinType joinType,
    JoinType.@Nullable Side buildSide,
    int partitions,
    String source,
    List<Column> columns,
    Size size,
    List<PlanNode> children) {
  /** The operators that tell a reader nothing about the work. */
  public static final String PLUMBING =
      "WholeStageCodegen.*|InputAdapter|Project|ColumnarToRow|.*QueryStage|AQEShuffleRead|AdaptiveSparkPlan|WriteFiles";

  /** Spark numbers each column, so that a key can be traced to the scan that read it. */
  public record Column(String name, long id, boolean isLong, boolean isInteger) {
    /** Whether Spark made the name up for an expression, so that no table has it. */
    public boolean isInternal() {
      return name.matches("_(?!id$|c\\d++$).*|spark_grouping_id|pythonUDF\\d++");
    }
  }

  /**
   * What it gave, as far as its stage got. A figure that is not known is 0.
   *
   * @param shuffled a shuffle's bytes on disk, compressed
   * @param inMemory the same rows' bytes in memory
   */
  public record Size(long rows, long shuffled, long inMemory) {}

  public boolean is(String operatorPattern) {
    return operator.matches(operatorPattern);
  }

  /** Itself and all below it, top down. */
  public Stream<PlanNode> andBelow() {
    return down(node -> true);
  }

  /** Itself, and the operators below it that run in the same stage. */
  Stream<PlanNode> inItsStage() {
    return down(node -> !node.endsStage());
  }

  /** The shuffles that its stage reads below it. */
  public Stream<PlanNode> shuffles() {
    return endsStage() && is("Exchange") ? Stream.of(this) : inputShuffles();
  }

  public Stream<PlanNode> inputShuffles() {
    return inItsStage().flatMap(node -> node.children.stream()).filter(node -> node.is("Exchange"));
  }

  boolean endsStage() {
    return is("Exchange|BroadcastExchange|Subquery\\w*");
  }

  /** The rows that it gives, going by the nearest operator that counts them; or 0. */
  public long rows() {
    return size.rows() > 0 || children.size() != 1 || is("Generate|\\w*Aggregate")
        ? size.rows()
        : children.get(0).rows();
  }

  public Stream<PlanNode> scans() {
    return andBelow().filter(node -> node.children.isEmpty() && !node.source.isEmpty());
  }

  private Stream<PlanNode> down(Predicate<PlanNode> enters) {
    List<PlanNode> found = new ArrayList<>(List.of(this));
    for (int i = 0; i < found.size(); i++) {
      found.get(i).children.stream().filter(enters).forEach(found::add);
    }
    return found.stream();
  }
}
