package dev.gluetriage.cause;

import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.Value;
import dev.gluetriage.support.Lists;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tables and paths, as scripts and plans write them. */
public final class Sources {
  private Sources() {}

  /**
   * The last part that is a name: no partition, wildcard, date or unknown. Empty if there is none.
   */
  static String name(String source) {
    String name =
        Stream.of(source.split("/"))
            .filter(part -> part.matches("[\\p{L}_][\\p{L}\\w.-]*+"))
            .reduce("", (earlier, later) -> later);
    String fromName = source.substring(source.lastIndexOf(name));
    return fromName.matches("[^/]*/" + Value.Text.HOLE + "/?") ? "" : name;
  }

  /** What a script's name for it and a plan's have in common. */
  static String key(String source) {
    String name = name(source).toLowerCase(Locale.ROOT);
    return source.contains("/") ? name : name.replaceFirst(".*\\.", "");
  }

  /** Whether a table or a file that Spark names is, or is under, what a script names. */
  static boolean mayBe(String target, String named) {
    return !key(target).isEmpty()
        && ("/" + named.replace('.', '/') + "/")
            .toLowerCase(Locale.ROOT)
            .contains("/" + key(target).replace('.', '/') + "/");
  }

  static Set<String> readBy(Step step) {
    return keys(step.upstream(Operation.READ).map(Step::target));
  }

  static Set<String> readBy(PlanNode node) {
    return keys(node.scans().map(PlanNode::source));
  }

  /** The scan that a key comes from, or else the only one. */
  public static Optional<PlanNode> scanOf(PlanNode side, List<PlanNode.Column> keys) {
    return side.scans()
        .filter(scan -> !namesIn(scan, keys).isEmpty())
        .findFirst()
        .or(() -> Lists.only(side.andBelow().filter(node -> node.children().isEmpty()).toList()));
  }

  /** What that scan reads, or empty. */
  static String of(PlanNode side, List<PlanNode.Column> keys) {
    return scanOf(side, keys).map(PlanNode::source).orElse("");
  }

  /** The scan's own names for those of the keys that it reads. */
  public static List<String> namesIn(PlanNode scan, List<PlanNode.Column> keys) {
    return scan.columns().stream()
        .filter(column -> keys.stream().anyMatch(key -> key.id() == column.id()))
        .map(PlanNode.Column::name)
        .toList();
  }

  /** What the step's rows are read from, if that is one path or table. */
  static String only(Step step) {
    return Lists.only(step.upstream(Operation.READ).map(Step::target).distinct().toList())
        .filter(target -> target.matches("\\w++://.*|\\S++"))
        .orElse("");
  }

  static Set<String> keys(Stream<String> sources) {
    return sources.map(Sources::key).filter(key -> !key.isEmpty()).collect(Collectors.toSet());
  }
}
