package dev.gluetriage.patch;

import dev.gluetriage.script.Clock;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.SideEffect;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.SourceFile;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Patches that take one call out of a script. */
public final class Removals {
  private static final Pattern SQL_HINT = Pattern.compile("(?i)BROADCAST(?:JOIN)?|MAPJOIN");

  private static final Pattern RANKS = Pattern.compile("row_number|ntile");

  /** Spark refuses to query this column of a file unless the frame is cached. */
  private static final Pattern CORRUPT_RECORD = Pattern.compile("_corrupt_record");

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
      if (end < 0 || !script.text().startsWith("/*+", start)) {
        return Optional.empty();
      }
      String merged = SQL_HINT.matcher(script.text().substring(start, end)).replaceAll("MERGE");
      return Optional.of(edits.replace(start, end, merged));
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

  /** Whether the cached rows would be the same if they were computed again for each use. */
  public static boolean canBeRecomputed(Step cache, Flow flow) {
    return flow.complete()
        && cache.lineage().stream().noneMatch(step -> mayGiveOtherRows(step, flow))
        && flow.steps().stream().noneMatch(step -> mayChangeTheSource(step, cache, flow))
        && !flow.calls(Clock.IN_SPARK)
        && !flow.hasStringWith(CORRUPT_RECORD);
  }

  static boolean mayGiveOtherRows(Step step, Flow flow) {
    return switch (step.operation()) {
      case RANDOM, LIMIT, UNKNOWN -> true;
      case DISTINCT -> !step.keys().isEmpty();
      case WINDOW -> flow.calls(RANKS) || flow.calls(Narrowing.BY_ORDER);
      case GROUP -> flow.calls(Narrowing.BY_ORDER);
      case UDF -> flow.all(Operation.CALL).anyMatch(Removals::mayDifferInAUdf);
      default -> step.inDatabase();
    };
  }

  private static boolean mayDifferInAUdf(Step call) {
    return call.site().enclosing().stream().anyMatch(around -> around.form() == Node.Form.FUNCTION)
        && (call.sideEffect() != SideEffect.NONE
            || call.method().matches("(?:random|uuid|secrets|requests)\\..*"));
  }

  /** Code that could not be read matters only while the cached rows are still needed. */
  private static boolean mayChangeTheSource(Step step, Step cache, Flow flow) {
    if (step.sideEffect() == SideEffect.UNKNOWN || step.sideEffect() == SideEffect.ALTERS) {
      List<Step> steps = flow.steps();
      int at = steps.indexOf(step);
      return at > steps.indexOf(cache)
          && steps.stream()
              .skip(at)
              .anyMatch(later -> later.operation().isAction() && later.lineage().contains(cache));
    }
    return cache.lineage().stream()
        .flatMap(source -> source.reads().stream())
        .anyMatch(read -> step.writes().stream().anyMatch(target -> target.mayOverlap(read)));
  }

  public static Optional<Edits> cache(Step cache, Flow flow) {
    Node call = cache.site().node();
    return cache.inSql() || !flow.usesOf(cache).stream().allMatch(use -> canBeRecomputed(use, flow))
        ? Optional.empty()
        : Optional.of(new Edits(cache.site().file()).skip(call, Edits.receiverOf(call)));
  }
}
