package dev.gluetriage.patch;

import dev.gluetriage.activity.JoinType;
import dev.gluetriage.activity.JoinType.Side;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.Value;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.SourceFile;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Spreads each key of a join's hot side over several tasks. The salt is a hash of the row, so a
 * task that runs again gives the same rows. It needs to know no key, and so holds on any night.
 */
public final class SaltedJoin {
  private static final String HASHED =
      "selectExpr(\"*\", \"pmod(xxhash64(to_json(struct(*))), 32) AS _salt\")";
  private static final String REPEATED = "selectExpr(\"*\", \"explode(sequence(0, 31)) AS _salt\")";

  /**
   * Repeating a row only for the salts that its key has keeps unmatched rows single. The key is
   * part of the salt, or a row would be repeated twice for one salt where two keys equal its own,
   * as the texts "1" and "01" both equal the number.
   */
  private static final String TWO_PASSES =
      """
      keys = %3$s
      salt = f"xxhash64({', '.join(keys)}, pmod(xxhash64(to_json(struct(*))), 32))"
      %1$s = %1$s.selectExpr("*", f"{salt} AS _salt")
      %2$s = %2$s.join(%1$s.select(*keys, "_salt").distinct(), on, "left")
      """;

  /**
   * The one pass would repeat the other side's unmatched rows, so an anti join finds those. It
   * holds only the hot side's keys. The columns stay the first part's, so that the script can still
   * name them through either frame.
   */
  private static final String UNMATCHED_APART =
      """
      unmatched = %1$s.join(%2$s, on, "left_anti")
      %3$sjoined = left.join(other, %4$s, %5$s).drop("_salt")
      nulls = ["NULL"] * (len(joined.columns) - len(unmatched.columns))
      return joined.union(unmatched.selectExpr(%6$s))
      """;

  private static final Pattern FILTERING = Pattern.compile("(?i)(?:semi|anti)$");
  private static final Pattern SALT = Pattern.compile("\\b_salts?\\b");

  /** How a join's condition is given, and how Python adds the salt to it. */
  private enum On {
    NAME("[on, \"_salt\"]"),
    NAMES("[*on, \"_salt\"]"),
    CONDITION("on & (left[\"_salt\"] == other[\"_salt\"])"),
    CONDITIONS("[*on, left[\"_salt\"] == other[\"_salt\"]]"),
    UNKNOWN("");

    final String salted;

    On(String salted) {
      this.salted = salted;
    }

    static On of(Step join) {
      Value on =
          join.options().getOrDefault("on", join.options().getOrDefault("1", Value.Opaque.UNKNOWN));
      List<Value> parts = on.spread().toList();
      if (!parts.isEmpty() && parts.stream().allMatch(Value.Text.class::isInstance)) {
        return on instanceof Value.Items ? NAMES : NAME;
      }
      boolean equates =
          parts.stream()
              .anyMatch(part -> part instanceof Value.Opaque column && !column.equated().isEmpty());
      return !equates ? UNKNOWN : on instanceof Value.Items ? CONDITIONS : CONDITION;
    }

    boolean byName() {
      return this == NAME || this == NAMES;
    }
  }

  private SaltedJoin() {}

  /** Empty where no form of it is sure to keep the rows. */
  public static Optional<Edits> of(Step join, Side hot, Flow flow) {
    Node call = join.site().node();
    // A function that joins for several callers is changed for them all.
    List<Step> uses = flow.usesOf(join);
    On on = On.of(join);
    if (join.inSql()
        || !join.method().equals("join")
        || call.form() != Node.Form.CALL
        || call.children().size() < 3
        || flow.hasStringWith(SALT)
        || !flow.complete()
        || on == On.UNKNOWN
        || !uses.stream().allMatch(use -> On.of(use) == on && isPlain(use, hot, flow))) {
      return Optional.empty();
    }
    // A variable may hold another type in another run. Two passes suit all that do not only filter.
    JoinType type = spellsItsType(call) ? join.joinType() : null;
    boolean splittable = type != null && type.canSplit(hot);
    if (join.site().file().isScala()) {
      return splittable ? inScala(join, hot, on.byName(), on == On.NAME) : Optional.empty();
    }
    String heavy = hot == Side.LEFT ? "left" : "other";
    String light = hot == Side.LEFT ? "other" : "left";
    String salts = "%1$s = %1$s.%3$s\n%2$s = %2$s.%4$s\n".formatted(heavy, light, HASHED, REPEATED);
    String end = "return left.join(other, %s, how).drop(\"_salt\")".formatted(on.salted);
    String body = null;
    if (on.byName()
        && (type != null || !mayOnlyFilter(join, hot, flow))
        && uses.stream().allMatch(use -> canReadTwice(use, hot))) {
      String keys = on == On.NAME ? "[f\"`{on}`\"]" : "[f\"`{name}`\" for name in on]";
      body = TWO_PASSES.formatted(heavy, light, keys) + end;
    } else if (splittable) {
      body = salts + end;
    } else if (type != null && uses.stream().allMatch(use -> canSetApart(use, hot, flow))) {
      String how = type == JoinType.FULL ? hot.name().toLowerCase(Locale.ROOT) : "inner";
      String padded = hot == Side.LEFT ? "*nulls, \"*\"" : "\"*\", *nulls";
      body = UNMATCHED_APART.formatted(light, heavy, salts, on.salted, '"' + how + '"', padded);
    }
    return Optional.ofNullable(body).map(lines -> inPython(join, lines.indent(4), hot));
  }

  /** A semi join would repeat its left side's rows. Another job may ask a module for one. */
  private static boolean mayOnlyFilter(Step join, Side hot, Flow flow) {
    return hot == Side.RIGHT && (!join.site().file().isScript() || flow.hasStringWith(FILTERING));
  }

  private static Edits inPython(Step join, String body, Side hot) {
    SourceFile script = join.site().file();
    Node call = join.site().node();
    Node left = call.child(0).child(0);
    Edits edits = new Edits(script);
    String name = edits.freeName("salted_join");
    edits.define(
        join.site(),
        "def %s(left, other, on, how=\"inner\"):\n    \"\"\"Join, with each key of the %s side spread over 32 tasks.\"\"\"\n%s"
            .formatted(name, hot.name().toLowerCase(Locale.ROOT), body));
    int open = script.text().indexOf('(', call.child(0).end()) + 1;
    String gap = Character.isWhitespace(script.text().charAt(open)) ? "" : " ";
    if (left.form() == Node.Form.NAME
        && left.start() == call.start()
        && edits.dotOf(call) == left.end()) {
      return edits.replace(call.start(), open, name + "(" + left.name() + "," + gap);
    }
    String rows = edits.freeName("left_rows");
    String start = ".transform(lambda %2$s: %1$s(%2$s,%3$s".formatted(name, rows, gap);
    return edits.replace(edits.dotOf(call), open, start).insert(call.end(), ")");
  }

  private static Optional<Edits> inScala(Step join, Side hot, boolean byName, boolean oneName) {
    SourceFile script = join.site().file();
    Node call = join.site().node();
    Edits edits = new Edits(script);
    if (edits.dotOf(call) < call.child(0).child(0).end()
        || call.children().stream().anyMatch(argument -> argument.form() == Node.Form.KEYWORD)
        || call.child(1).form() == Node.Form.OPERATOR) {
      return Optional.empty();
    }
    String indent = edits.indentAt(join.site().position());
    boolean midLine = edits.dotOf(call) > script.startOfLine(join.site().line()) + indent.length();
    String wrap = midLine ? edits.indent() : "";
    String nextLine = "\n" + indent + wrap;
    String rightSalt = byName ? "_salt" : "_salts";
    Node on = call.child(2);
    String left = hot == Side.LEFT ? HASHED : REPEATED;
    String right = hot == Side.LEFT ? REPEATED : HASHED;
    edits.insert(edits.dotOf(call), (wrap.isEmpty() ? "" : nextLine) + "." + left + nextLine);
    edits.insert(call.child(1).end(), "." + right.replace("_salt", rightSalt));
    if (oneName) {
      edits.insert(on.start(), "Seq(").insert(on.end(), ", \"_salt\")");
    } else if (byName) {
      edits.insert(on.end(), " :+ \"_salt\"");
    } else {
      edits
          .insert(on.start(), "(")
          .insert(on.end(), ") && org.apache.spark.sql.functions.expr(\"_salt = _salts\")");
    }
    return Optional.of(
        edits.insert(
            call.end(), nextLine + (byName ? ".drop(\"_salt\")" : ".drop(\"_salt\", \"_salts\")")));
  }

  /**
   * Two DataFrames, joined in a known way. Spark cannot tell the sides of a frame and itself apart.
   */
  private static boolean isPlain(Step join, Side hot, Flow flow) {
    JoinType type = join.joinType();
    // After a join by name, Spark keeps the second key hidden only until the next projection.
    boolean hiddenKeyUsed =
        On.of(join).byName()
            && join.inputs().stream()
                .anyMatch(side -> side.method().matches("alias|as") || side.isNamedInColumns())
            && flow.usersOf(join).findAny().isPresent()
            && namesAKeyBySide(join, flow);
    return type != null
        && type != JoinType.CROSS
        && !join.joinsDynamicFrames()
        && !hiddenKeyUsed
        && !(type.onlyFilters() && hot == Side.RIGHT)
        && !join.inputs().get(0).equals(join.inputs().get(1));
  }

  /** Whether the unmatched rows can be found by a second join, which computes both sides again. */
  private static boolean canSetApart(Step join, Side hot, Flow flow) {
    List<Step> left = join.inputs().get(0).lineage();
    List<Step> right = join.inputs().get(1).lineage();
    // By name, only a left join takes its keys from the same side as an inner join does.
    return (!On.of(join).byName() || join.joinType() == JoinType.LEFT)
        // Where the sides share columns, which side a name means depends on their order.
        && (hot == Side.RIGHT || Collections.disjoint(left, right))
        && Stream.concat(left.stream(), right.stream())
            .allMatch(
                step ->
                    step.operation() == Operation.READ
                        ? isRepeatable(step)
                        : !Removals.mayGiveOtherRows(step, flow));
  }

  /** Whether the call has its type as a literal, or is seen to have none. */
  private static boolean spellsItsType(Node call) {
    return call.children().stream().noneMatch(part -> part.form() == Node.Form.SPLAT)
        && call.argument(2, "how").stream()
            .allMatch(
                how ->
                    how.form() == Node.Form.TEXT
                        && how.children().stream()
                            .allMatch(part -> part.form() == Node.Form.LITERAL));
  }

  /** As in {@code a.id}, {@code a["id"]}, {@code "a.id"} or {@code "a.*"}. */
  private static boolean namesAKeyBySide(Step join, Flow flow) {
    List<String> names = Stream.concat(join.keys().stream(), Stream.of("*")).toList();
    String anyName = names.stream().map(Pattern::quote).collect(Collectors.joining("|"));
    Pattern qualified = Pattern.compile("\\w\\.(?:" + anyName + ")(?!\\w)");
    Predicate<Node> namesOne =
        node ->
            switch (node.form()) {
              case ATTRIBUTE -> names.contains(node.name());
              case LITERAL -> qualified.matcher(node.name()).find();
              case INDEX, CALL -> looksUp(node, names);
              default -> false;
            };
    return flow.files().flatMap(file -> file.root().andBelow()).anyMatch(namesOne);
  }

  /** As {@code a["id"]} does, and Scala's {@code a("id")}. */
  private static boolean looksUp(Node node, List<String> names) {
    return node.children().size() == 2
        && (node.form() == Node.Form.INDEX
            || (node.child(0).form() == Node.Form.NAME
                && !node.child(0).name().matches("col|count|Seq")))
        && node.child(1)
            .andBelow()
            .anyMatch(part -> part.form() == Node.Form.LITERAL && names.contains(part.name()));
  }

  /**
   * Whether the hot side gives the same rows when Spark computes it twice, and can be named twice.
   */
  private static boolean canReadTwice(Step join, Side hot) {
    List<Step> lineage = join.inputs().get(hot.index()).lineage();
    return lineage.stream().allMatch(SaltedJoin::isRepeatable)
        && lineage.stream().noneMatch(Step::isNamedInColumns);
  }

  private static boolean isRepeatable(Step step) {
    return switch (step.operation()) {
      case READ ->
          step.option("format").matches("parquet|csv|json|orc|text|table|delta|iceberg|hudi|s3");
      case NARROW, CAST, JOIN, BROADCAST, CACHE, REPARTITION, COALESCE, SORT, UNION, EXPLODE ->
          true;
      default -> false;
    };
  }
}
