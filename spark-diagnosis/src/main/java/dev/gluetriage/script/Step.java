package dev.gluetriage.script;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.activity.JoinType;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.SourceFile;
import dev.gluetriage.support.Clip;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One thing that a script does. A line that runs twice makes two. */
public final class Step {
  /** The method of a step that imports a module which could not be read. Its target names it. */
  public static final String IMPORT = "import";

  /** That of a merge in pandas, and that of naming a function for SQL, which is its target. */
  public static final String MERGE = "<merge>";

  public static final String REGISTER = "<register>";

  private final Operation operation;
  private final String method;
  private final Site site;
  private final List<Step> inputs;
  List<String> keys = List.of();
  String target = "";
  @Nullable JoinType joinType;
  Map<String, Value> options = Map.of();
  @Nullable Site definition;
  SideEffect sideEffect = SideEffect.NONE;
  ChangingColumns changing = ChangingColumns.NONE;
  List<Location> reads = List.of();
  List<Location> writes = List.of();
  boolean ofRows;

  /** The innermost loop or callback around it that has many rounds, or an unknown number. */
  @Nullable Node loop;

  boolean inDatabase;
  String sql = "";
  String partition = "";
  final Set<String> namedColumns = new HashSet<>();

  /** For a join, each key of its left side with the one of its right side. */
  final List<List<SourceColumn>> keyPairs = new ArrayList<>();

  /** For a select list in SQL, where its columns come from, by their names in lower case. */
  Map<String, SourceColumn> selected = Map.of();

  Step(Operation operation, String method, Site site, List<Step> inputs) {
    this.operation = operation;
    this.method = method;
    this.site = site;
    this.inputs = inputs;
  }

  public Operation operation() {
    return operation;
  }

  /**
   * The name that the script calls, such as {@code toPandas}; for a library's call, with its path.
   */
  public String method() {
    return method;
  }

  public Site site() {
    return site;
  }

  /** The DataFrames that it takes: for a join, the left and then the right. */
  public List<Step> inputs() {
    return inputs;
  }

  /** The columns that it joins, groups, partitions or sorts on, where those are known. */
  public List<String> keys() {
    return keys;
  }

  /** Its keys on this side, where the script shows which those are. A lone input is the left. */
  public List<SourceColumn> keysOf(JoinType.Side side) {
    return keyPairs.isEmpty()
            && side.index() < inputs.size()
            && (operation != Operation.JOIN || keys.size() == 1)
        ? keys.stream().map(key -> new SourceColumn(inputs.get(side.index()), key)).toList()
        : keyPairs.stream().map(pair -> pair.get(side.index())).toList();
  }

  /** Takes a join's keys as each side names them. Lists that do not pair up tell nothing. */
  void pairKeys(List<String> left, List<String> right) {
    for (int i = 0; left.size() == right.size() && i < left.size(); i++) {
      keyPairs.add(
          List.of(
              new SourceColumn(inputs.get(0), left.get(i)),
              new SourceColumn(inputs.get(1), right.get(i))));
    }
  }

  /** Makes it Glue's own join, which is always inner, on the keys of each side. */
  void joinedOn(List<String> left, List<String> right) {
    joinType = JoinType.INNER;
    keys = Stream.concat(left.stream(), right.stream()).distinct().toList();
    pairKeys(left, right);
  }

  /** Whether it is Glue's own join, to which none of Spark SQL's settings apply. */
  public boolean joinsDynamicFrames() {
    boolean third = options.containsKey("frame2") || options.get("2") instanceof Value.Frame;
    return operation == Operation.JOIN && (third || method.equals("apply"));
  }

  /**
   * What it reads or writes, or the message that it logs. {@link Value.Text#HOLE} is a part
   * unknown.
   */
  public String target() {
    return target;
  }

  /**
   * The target for a reader, with an ellipsis for each part unknown. Empty if too little is left.
   */
  public Optional<String> shownTarget() {
    return shown(target);
  }

  public boolean isTargetKnown() {
    return Value.Text.of(target).isKnown();
  }

  static Optional<String> shown(String name) {
    return Optional.of(Clip.to(150, name.replace(Value.Text.HOLE, "…")))
        .filter(shown -> shown.chars().anyMatch(Character::isLetter));
  }

  public SideEffect sideEffect() {
    return sideEffect;
  }

  /** The paths and tables that it may read. A database's are left out. */
  public List<Location> reads() {
    return reads;
  }

  /** Where it may write, if it is known to. */
  public List<Location> writes() {
    return writes;
  }

  void mayWriteElsewhere() {
    writes = writes.stream().map(target -> target.changingIf(true)).toList();
  }

  /** Whether it stores a table's rows, and not just a file, a message or an empty frame. */
  boolean writesRows() {
    if (operation != Operation.WRITE) {
      return ofRows;
    }
    Step rows = inputs.get(0);
    while (rows.method.equals("fromDF") && !rows.inputs.isEmpty()) {
      rows = rows.inputs.get(0);
    }
    boolean empty =
        rows.operation == Operation.UNKNOWN
            && (inSql()
                || (rows.options.get("0") instanceof Value.Items data && data.items().isEmpty()));
    return sideEffect.stores() && !empty;
  }

  /** Whether it is code that could not be read, and that may work on frames. */
  boolean hidesFrames() {
    return sideEffect == SideEffect.UNKNOWN
        && (operation == Operation.UNKNOWN || method.equals(IMPORT));
  }

  public @Nullable JoinType joinType() {
    return joinType;
  }

  /**
   * The options of a read or a write, with {@code format} and {@code mode}; or else the arguments
   * by name or position.
   */
  public Map<String, Value> options() {
    return options;
  }

  public String option(String name) {
    return options.get(name) instanceof Value.Text text ? text.text() : "";
  }

  public boolean isSetting() {
    return operation == Operation.CALL
        && method.matches("(?:.*\\.)?(?:(?:un)?set(?:Conf|All|IfMissing|Int|Boolean)?|config)");
  }

  /** For one of {@link Flow#settings}, which it sets. Empty if that is not known. */
  public String settingName() {
    return option("0") + option("key");
  }

  /** For a write, the part of its target that it is limited to, as written. Empty if none. */
  public String partition() {
    return partition;
  }

  /** For a window, where its partitionBy is written. */
  public Site definition() {
    return requireNonNullElse(definition, site);
  }

  public boolean inSql() {
    return !sql.isEmpty();
  }

  /** The statement that it is a part of. Empty for a step in code. */
  public String sql() {
    return sql;
  }

  /** Whether the script names a column through it, as in {@code orders["id"]}. */
  public boolean isNamedInColumns() {
    return !namedColumns.isEmpty();
  }

  public boolean isFilter() {
    return method.matches("where|filter");
  }

  /** For a filter, whether every row must have two columns equal. */
  public boolean equatesColumns() {
    return isFilter()
        && options.get("0") instanceof Value.Opaque condition
        && !condition.equated().isEmpty();
  }

  /** Whether it reads or writes a database, by JDBC or by a connector. */
  public boolean inDatabase() {
    return inDatabase;
  }

  /** For a coalesce or a repartition, its number of partitions as written. Empty if not known. */
  public String partitionCount() {
    // One of Glue's transforms takes the frame first.
    return option(method.equals("apply") ? "1" : "0")
        + option("numPartitions")
        + option("num_partitions");
  }

  public boolean readsJdbc() {
    return operation == Operation.READ
        && option("format").matches("jdbc|mysql|postgresql|oracle|sqlserver");
  }

  /** Whether it may run many times. */
  public boolean repeats() {
    return loop != null;
  }

  public boolean sharesLoop(Step other) {
    return loop != null && other.site.enclosing().stream().anyMatch(loop::is);
  }

  /** A step that stands for the first line of the loop that repeats it. */
  public Step atItsLoop() {
    Node around = requireNonNull(loop);
    Site within =
        site.path().stream()
            .filter(at -> at.file().root().andBelow().anyMatch(around::is))
            .findFirst()
            .orElse(site);
    return new Step(Operation.LOOP, method, within.at(within.file(), around.start()), List.of());
  }

  /** Whether Spark calls a function of the job's own on its rows. */
  public boolean callsOwnFunction() {
    return operation == Operation.UDF
        || (!inputs.isEmpty() && options.values().stream().anyMatch(Value.Code.class::isInstance));
  }

  /** A step that stands for this one at another line. */
  public Step atLine(SourceFile file, int line) {
    return new Step(operation, method, site.at(file, file.startOfLine(line)), inputs);
  }

  /** A step that stands for the string literal which gave this option its value. */
  public Optional<Step> whereWritten(String option) {
    return Stream.concat(
            Stream.of(options),
            options.values().stream()
                .filter(Value.Entries.class::isInstance)
                .map(map -> ((Value.Entries) map).entries()))
        .flatMap(
            named ->
                named.get(option) instanceof Value.Text text
                    ? text.originOf(0).stream()
                    : Stream.empty())
        .findFirst()
        .map(
            origin ->
                new Step(
                    Operation.CALL, method, site.at(origin.file(), origin.position()), List.of()));
  }

  /** Itself and all that flows into it, nearest first. */
  public List<Step> lineage() {
    Set<Step> seen = new HashSet<>(Set.of(this));
    List<Step> found = new ArrayList<>(List.of(this));
    for (int i = 0; i < found.size(); i++) {
      found.get(i).inputs.stream().filter(seen::add).forEach(found::add);
    }
    return found;
  }

  /** The steps of these sorts in its lineage. */
  public Stream<Step> upstream(Operation... operations) {
    List<Operation> wanted = List.of(operations);
    return lineage().stream().filter(step -> wanted.contains(step.operation));
  }
}
