package dev.gluetriage.suggest.review;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Location;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.Node.Form;
import dev.gluetriage.script.syntax.SourceFile;
import dev.gluetriage.support.Words;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whether a patch may change the rows that a job writes. It may, unless the code is the same once
 * all that only spreads, stores or logs the work is taken out of both versions.
 */
final class RowChanges {
  private static final Node NOTHING = new Node(Form.BLOCK, "", List.of(), 0, 0);

  /** The steps that are worth naming, by the key of their words. */
  private static final List<Map.Entry<String, Predicate<Step>>> DROP_ROWS =
      List.of(
          Map.entry("limit", step -> step.operation() == Operation.LIMIT),
          Map.entry("sample", step -> step.method().matches("sample\\w*+|randomSplit")),
          Map.entry("distinct", step -> step.operation() == Operation.DISTINCT),
          Map.entry("filter", step -> step.isFilter() || step.method().equals("dropna")));

  private final Set<Node> neutral = Collections.newSetFromMap(new IdentityHashMap<>());

  private final boolean scala;

  private RowChanges(Flow flow) {
    scala = flow.script().isScala();
    boolean splitMatters = flow.calls(Patterns.of("partition.dependent"));
    List<Location> read = flow.steps().stream().flatMap(step -> step.reads().stream()).toList();
    // A job that overwrites its own input may depend on a cache or a checkpoint to keep it.
    boolean copyMatters =
        flow.steps().stream()
            .flatMap(step -> step.writes().stream())
            .anyMatch(to -> read.contains(to) || read.stream().anyMatch(to::surelyOverlaps));
    Stream.concat(
            flow.settings().filter(step -> Patterns.is("tuning.setting", step.settingName())),
            flow.steps().stream().filter(step -> isNeutral(step, copyMatters)))
        .filter(step -> !step.inSql() && (!splitMatters || step.operation() == Operation.LOG))
        .forEach(step -> neutral.add(step.site().node()));
  }

  /** A clause that says why they may change, or else null. Takes the model's own such clause. */
  static @Nullable String between(Flow before, Flow after, @Nullable String byModel) {
    for (Map.Entry<String, Predicate<Step>> sort : DROP_ROWS) {
      if (count(after, sort.getValue()) > count(before, sort.getValue())) {
        return Words.of("suggestion.rows." + sort.getKey());
      }
    }
    return byModel != null || essentials(before).equals(essentials(after))
        ? byModel
        : Words.of("suggestion.rows.logic");
  }

  private static long count(Flow flow, Predicate<Step> which) {
    return flow.steps().stream().filter(which).count();
  }

  private static boolean isNeutral(Step step, boolean copyMatters) {
    return switch (step.operation()) {
      case REPARTITION, COALESCE ->
          !step.method().equals("apply") && step.upstream(Operation.SORT).findAny().isEmpty();
      case CACHE, CHECKPOINT -> !copyMatters;
      case BROADCAST, LOG -> true;
      default -> step.method().matches("hint|unpersist|.*\\.(?:setCheckpointDir|clearCache)");
    };
  }

  private static Map<String, List<?>> essentials(Flow flow) {
    RowChanges changes = new RowChanges(flow);
    return flow.files().collect(toMap(SourceFile::module, changes::essentials, (one, same) -> one));
  }

  /** Its code, and what the names in that code are imported as. */
  private List<?> essentials(SourceFile file) {
    Node code = reduced(file.root());
    Set<String> used = code.andBelow().map(Node::name).collect(toSet());
    Set<String> imports =
        file.root()
            .andBelow()
            .filter(node -> node.form() == Form.IMPORT && used.contains(node.name()))
            .map(node -> node.name() + "=" + node.child(0).name())
            .collect(toSet());
    return List.of(code, imports);
  }

  /** With no positions, so that two trees of the same code are equal. */
  private Node reduced(Node node) {
    if (neutral.contains(node)) {
      Node method = node.form() == Form.CALL ? node.child(0) : node;
      return method.name().equals("broadcast") && node.children().size() > 1
          ? reduced(node.child(1))
          : method.children().isEmpty() ? NOTHING : reduced(method.child(0));
    }
    List<Node> parts =
        node.children().stream()
            .filter(part -> node.form() != Form.BLOCK || !isForItsEffectAlone(part, node))
            .map(this::reduced)
            .filter(part -> node.form() != Form.BLOCK || hasEffect(part))
            .toList();
    String name =
        node.form() == Form.LITERAL
            ? node.name().replaceAll("(?s)\\s?/\\*\\+[^*]*+\\*/", "")
            : node.name();
    return new Node(node.form(), name, parts, 0, 0);
  }

  /** As {@code orders.cache()} is, by itself. The last statement of a Scala block is its value. */
  private boolean isForItsEffectAlone(Node statement, Node block) {
    return neutral.contains(statement)
        && !(scala && statement.is(block.child(block.children().size() - 1)));
  }

  private static boolean hasEffect(Node statement) {
    List<Node> parts = statement.children();
    return switch (statement.form()) {
      case IMPORT -> false;
      case ASSIGN -> !parts.get(0).equals(parts.get(1));
      case BRANCH -> statement.childrenFrom(1).anyMatch(RowChanges::hasEffect);
      case BLOCK, OTHER -> parts.stream().anyMatch(RowChanges::hasEffect);
      default -> true;
    };
  }
}
