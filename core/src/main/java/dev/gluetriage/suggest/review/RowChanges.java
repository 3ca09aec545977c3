package dev.gluetriage.suggest.review;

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
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Whether a patch may change the rows that a job writes. It may, unless the code is the same once
 * all that only spreads, stores or logs the work is taken out of both versions.
 */
final class RowChanges {
  private static final Node NOTHING = new Node(Form.BLOCK, "", List.of(), 0, 0);

  private final Set<Node> neutral = Collections.newSetFromMap(new IdentityHashMap<>());

  private final SourceFile file;

  private RowChanges(Flow flow, SourceFile file) {
    this.file = file;
    boolean splitMatters = flow.calls(Patterns.of("partition.dependent"));
    List<Location> read = flow.steps().stream().flatMap(step -> step.reads().stream()).toList();
    // A job that overwrites its own input may depend on a cache or a checkpoint to keep it.
    boolean copyMatters =
        flow.steps().stream()
            .flatMap(step -> step.writes().stream())
            .anyMatch(to -> read.contains(to) || read.stream().anyMatch(to::surelyOverlaps));
    flow.steps().stream()
        .filter(step -> isNeutral(step, copyMatters))
        .filter(step -> !step.inSql() && (!splitMatters || step.operation() == Operation.LOG))
        .map(step -> step.site().node())
        .filter(call -> call.childrenFrom(1).allMatch(Code::isPure))
        .forEach(neutral::add);
  }

  /** A clause that says why they may change, or else null. Takes the model's own such clause. */
  static @Nullable String between(Flow before, Flow after, @Nullable String byModel) {
    for (String sort : List.of("limit", "sample", "distinct", "filter")) {
      if (count(after, sort) > count(before, sort)) {
        return Words.of("suggestion.rows." + sort);
      }
    }
    return byModel != null || essentials(before).equals(essentials(after))
        ? byModel
        : Words.of("suggestion.rows.logic");
  }

  private static long count(Flow flow, String sort) {
    return flow.steps().stream()
        .filter(s -> s.operation().id().equals(sort) || Patterns.is("drops." + sort, s.method()))
        .count();
  }

  private static boolean isNeutral(Step step, boolean copyMatters) {
    return switch (step.operation()) {
      case REPARTITION, COALESCE ->
          !step.method().equals("apply") && step.upstream(Operation.SORT).findAny().isEmpty();
      case CACHE, CHECKPOINT -> !copyMatters;
      case BROADCAST, LOG -> true;
      default ->
          step.isSetting()
              ? Patterns.is("tuning.setting", step.settingName())
              : step.method().matches("hint|unpersist|.*\\.clearCache");
    };
  }

  private static Set<List<?>> essentials(Flow flow) {
    return flow.files().map(file -> new RowChanges(flow, file).essentials()).collect(toSet());
  }

  /** The tree lacks Scala's types, so they are listed beside it. */
  private List<?> essentials() {
    List<String> types =
        Patterns.foundIn("scala.type", file.isScala() ? Code.bareText(file) : "").toList();
    return List.of(file.module(), Code.shape(reduced(file.root()), "tuning.option"), types);
  }

  private Node reduced(Node node) {
    if (neutral.contains(node)) {
      Node method = node.form() == Form.CALL ? node.child(0) : node;
      return method.name().equals("broadcast") && node.children().size() > 1
          ? reduced(node.child(1))
          : method.children().isEmpty() ? NOTHING : reduced(method.child(0));
    }
    List<Node> parts =
        node.children().stream()
            .filter(part -> !isForItsEffectAlone(part, node))
            .map(this::reduced)
            .filter(
                part ->
                    (node.form() != Form.BLOCK && part.form() != Form.IMPORT) || hasEffect(part))
            .toList();
    // The tree lacks a slice's colons, a string's prefix and formats, and a set's braces.
    String name =
        switch (node.form()) {
          case INDEX, TEXT, OPERATOR -> file.text(node).replaceAll("\\s++", "");
          case LIST -> file.text().startsWith("{", node.start()) ? "set" : "";
          default -> node.name();
        };
    return new Node(node.form(), Patterns.without("hint", name), parts, 0, 0);
  }

  /** As {@code orders.cache()} is, by itself. The last statement of a Scala block is its value. */
  private boolean isForItsEffectAlone(Node statement, Node block) {
    return block.form() == Form.BLOCK
        && neutral.contains(statement)
        && Code.isPure(reduced(statement))
        && !(file.isScala() && statement.is(block.child(block.children().size() - 1)));
  }

  private static boolean hasEffect(Node statement) {
    List<Node> parts = statement.children();
    return switch (statement.form()) {
      case IMPORT -> !Patterns.is("tuning.import", statement.name() + "=" + parts.get(0).name());
      case ASSIGN -> !parts.get(0).equals(parts.get(1));
      case BRANCH ->
          !Code.isPure(parts.get(0)) || statement.childrenFrom(1).anyMatch(RowChanges::hasEffect);
      case BLOCK, OTHER -> parts.stream().anyMatch(RowChanges::hasEffect);
      default -> true;
    };
  }
}
