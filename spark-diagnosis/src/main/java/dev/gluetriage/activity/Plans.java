package dev.gluetriage.activity;

import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an event log tells of the queries at the end of a run.
 *
 * @param running the one that had not ended well
 * @param byStage of the latest stages
 */
public record Plans(@Nullable PlanNode running, Map<Integer, StagePlan> byStage) {
  public static final Plans NONE = new Plans(null, Map.of());

  public Stream<PlanNode> runningOperators() {
    return Stream.ofNullable(running).flatMap(PlanNode::andBelow);
  }
}
