package dev.gluetriage.cause;

import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.script.Operation;
import dev.gluetriage.support.Words;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An array or a range makes many rows of each one. */
final class Explode {
  private static final Pattern FRAMES =
      Pattern.compile("GenerateExec|generate_doConsume|expressions\\.(?:Sequence|ArrayRepeat)");

  private Explode() {}

  static Optional<Explanation> inStage(FailedStage failed) {
    StageProfile stage = failed.stage();
    boolean planned = stage.planned() || stage.has("Generate");
    if (planned
        ? !stage.has("Generate")
        : failed.joins()
            || (!failed.failure().errorHas(FRAMES)
                && failed.search().upstream(Operation.EXPLODE).findAny().isEmpty())) {
      return Optional.empty();
    }
    Optional<PlanNode> most =
        JoinExplosion.mostGrowth(failed.search().operators(stage, "Generate|.*Join"));
    if (most.isPresent()) {
      PlanNode node = most.get();
      String rows = FailedStage.rows(node.rows(), node.children().get(0).rows());
      String text = Words.of("causes.explode.planned", "rows", rows);
      return node.is("Generate") ? failed.found(Cause.EXPLODE, true, text) : Optional.empty();
    }
    if (failed.joins() && !stage.has("BroadcastHashJoin")) {
      return Optional.empty();
    }
    // A dead task reports nothing written. But a little input has no other way to do this much.
    boolean little =
        failed.stuck().stream()
            .allMatch(task -> failed.isSmall(task.bytes()) && (planned || task.bytes() > 0));
    String text = Words.of("causes.explode.small-input", "fate", failed.fate());
    return little && !failed.stuck().isEmpty()
        ? failed.found(Cause.EXPLODE, false, text)
        : Optional.empty();
  }

  static Optional<CulpritStep> culprit(CulpritSearch search, @Nullable StageProfile stage) {
    return JoinExplosion.mostGrowth(search.operators(stage, "Generate"))
        .or(() -> search.operators(stage, "Generate").findFirst())
        .map(node -> search.made(node, Operation.EXPLODE))
        .filter(culprit -> culprit.step() != null)
        .or(() -> search.among(search.upstream(Operation.EXPLODE)));
  }
}
