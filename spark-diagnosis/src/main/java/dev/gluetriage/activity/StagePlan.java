package dev.gluetriage.activity;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The plan of the query that a stage belongs to, as it stood when the stage began.
 *
 * @param scopes the names that Spark gave the stage's RDDs
 */
public record StagePlan(PlanNode query, Set<String> scopes) {
  private static final String CODEGEN = "WholeStageCodegen";

  /** The top of the part that the stage runs. Generated code is numbered, which settles it. */
  public Optional<PlanNode> top() {
    Stream<PlanNode> starts =
        query.andBelow().filter(node -> node.endsStage() || node.is("InMemoryTableScan"));
    return Stream.concat(Stream.of(query), starts)
        .filter(start -> fit(start) > 0)
        .max(Comparator.comparingLong(this::fit));
  }

  /** The operators that the stage runs, top down. */
  public List<PlanNode> operators() {
    return top().stream().flatMap(PlanNode::inItsStage).toList();
  }

  private long fit(PlanNode start) {
    Set<String> names = start.inItsStage().map(PlanNode::operator).collect(Collectors.toSet());
    long fit = 0;
    for (String name : names) {
      boolean shared = scopes.contains(name);
      fit += name.startsWith(CODEGEN) ? (shared ? 20 : -5) : (shared ? 1 : 0);
    }
    long missing =
        scopes.stream()
            .filter(scope -> scope.startsWith(CODEGEN) && !names.contains(scope))
            .count();
    return fit - 5 * missing;
  }
}
