package dev.gluetriage.eventlog;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.activity.JoinType;
import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.activity.Plans;
import dev.gluetriage.activity.StagePlan;
import dev.gluetriage.support.Captures;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Keeps the plans of an event log's latest queries and stages, with their operators' sizes. */
final class RunningPlans {
  static final String EXECUTION_ID = "spark.sql.execution.id";
  static final String FILES = "number of files read";
  private static final String ROWS = "number of output rows";
  private static final String SHUFFLED = "shuffle bytes written";
  private static final String IN_MEMORY = "data size";
  private static final Set<String> SIZES = Set.of(FILES, ROWS, SHUFFLED, IN_MEMORY);

  private static final int MAX_PLANS = 20;
  private static final int MAX_SIZES = 50_000;
  private static final Pattern NAME =
      Pattern.compile("WholeStageCodegen \\(\\d++\\)|Scan [A-Za-z]{1,40}+|[A-Z][A-Za-z]{1,60}+");

  private static final Pattern SCOPE_NAME = Pattern.compile("\"name\":\"([^\"]*+)");
  private static final String FROM_RDD = "Scan ExistingRDD";

  private record Begun(long executionId, JsonNode query, Set<String> scopes) {}

  /** The queries that have not ended well, by execution id. */
  private final TreeMap<Long, JsonNode> queries = new TreeMap<>();

  /** The queries whose latest stage failed. */
  private final Set<Long> failing = new HashSet<>();

  private final TreeMap<Integer, Begun> stages = new TreeMap<>();

  /** By accumulator. A stage that runs again counts its rows again, so its first success stands. */
  private final TreeMap<Long, Long> sizes = new TreeMap<>();

  private final Set<Long> settled = new HashSet<>();

  /**
   * Cuts a plan's node or a stage down to what is used, so that no recording holds a query's
   * values.
   */
  static ObjectNode withNamesAndSizesOnly(ObjectNode object) {
    if (object.has("simpleString")) {
      String text = object.path("simpleString").asText();
      String location = object.at("/metadata/Location").asText();
      object.set(OperatorText.FIELD, OperatorText.names(text, location));
    }
    if (object.get("metrics") instanceof ArrayNode metrics) {
      metrics.removeIf(metric -> !SIZES.contains(metric.path("name").asText()));
    }
    if (object.get("Accumulables") instanceof ArrayNode sizes) {
      sizes.removeIf(size -> !SIZES.contains(size.path("Name").asText()));
    }
    return object.remove(List.of("simpleString", "metadata"));
  }

  void planned(JsonNode event) {
    queries.put(event.path("executionId").asLong(), event.path("sparkPlanInfo"));
    if (queries.size() > MAX_PLANS) {
      queries.pollFirstEntry();
    }
  }

  /** Before Spark 3.4 the event has no error. A failed query's last stage still shows it. */
  void ended(JsonNode event) {
    long id = event.path("executionId").asLong();
    boolean failed = failing.remove(id);
    if (event.has("errorMessage") ? event.path("errorMessage").asText("").isEmpty() : !failed) {
      queries.remove(id);
    }
  }

  /** Adds the names of the operators that the stage runs, and says whether that is all of them. */
  boolean stageBegan(JsonNode event, Set<String> operators) {
    long id = event.path("Properties").path(EXECUTION_ID).asLong(-1);
    JsonNode query = queries.getOrDefault(id, MissingNode.getInstance());
    Set<String> names = scopes(event.at("/Stage Info/RDD Info"), query);
    stages.put(event.at("/Stage Info/Stage ID").asInt(), new Begun(id, query, names));
    if (stages.size() > MAX_PLANS) {
      stages.pollFirstEntry();
    }
    boolean whole = !query.isMissingNode();
    // Generated code hides its operators, but the plan lists them under the same name.
    for (String name : names) {
      if (name.startsWith("WholeStageCodegen")) {
        Optional<JsonNode> generated = find(query, name);
        generated.ifPresent(code -> generatedOperators(code, operators));
        whole &= generated.isPresent();
      } else if (!name.isEmpty()) {
        operators.add(name);
      }
    }
    return whole && !operators.isEmpty() && !operators.contains(FROM_RDD);
  }

  /**
   * An RDD that was once a DataFrame runs a plan that the log never shows. Its generated code is
   * numbered from 1 too, and must not be taken for this query's.
   */
  private static Set<String> scopes(JsonNode rdds, JsonNode query) {
    long hiddenUpTo =
        rdds.valueStream()
            .filter(rdd -> rdd.path("Name").asText().equals("SQLExecutionRDD"))
            .filter(unused -> find(query, FROM_RDD).isPresent())
            .mapToLong(rdd -> rdd.path("RDD ID").asLong())
            .max()
            .orElse(-1);
    Set<String> names = new LinkedHashSet<>();
    for (JsonNode rdd : rdds) {
      String name = name(Captures.first(SCOPE_NAME, rdd.path("Scope").asText()).orElse(""));
      if (rdd.path("RDD ID").asLong() > hiddenUpTo || !name.startsWith("WholeStageCodegen")) {
        names.add(name);
      }
    }
    return names;
  }

  void stageEnded(JsonNode info, boolean finished) {
    Begun stage = stages.get(info.path("Stage ID").asInt());
    if (stage != null && finished) {
      failing.remove(stage.executionId());
    } else if (stage != null) {
      failing.add(stage.executionId());
    }
    for (JsonNode size : info.path("Accumulables")) {
      long id = size.path("ID").asLong();
      if (!settled.contains(id)) {
        sizes.put(id, size.path("Value").asLong());
      }
      if (finished) {
        settled.add(id);
      }
    }
    while (sizes.size() > MAX_SIZES) {
      settled.remove(sizes.pollFirstEntry().getKey());
    }
  }

  /** The plan of one of the latest stages, with the sizes so far. */
  @Nullable StagePlan of(int stageId) {
    Begun stage = stages.get(stageId);
    return stage == null ? null : new StagePlan(node(stage.query()), stage.scopes());
  }

  Plans build() {
    IdentityHashMap<JsonNode, PlanNode> read = new IdentityHashMap<>();
    Map<Integer, StagePlan> byStage = new TreeMap<>();
    Function<JsonNode, PlanNode> plan = query -> read.computeIfAbsent(query, this::node);
    stages.forEach(
        (id, stage) -> byStage.put(id, new StagePlan(plan.apply(stage.query()), stage.scopes())));
    return new Plans(
        queries.isEmpty() ? null : plan.apply(queries.lastEntry().getValue()), byStage);
  }

  private PlanNode node(JsonNode json) {
    JsonNode names = json.path(OperatorText.FIELD);
    String build = names.path("build").asText();
    return new PlanNode(
        name(json.path("nodeName").asText()),
        columns(names, "keys"),
        columns(names, "rightKeys"),
        names.has("joinType") ? JoinType.of(names.path("joinType").asText()).orElse(null) : null,
        build.isEmpty() ? null : build.equals("Left") ? JoinType.Side.LEFT : JoinType.Side.RIGHT,
        names.path("partitions").asInt(),
        names.path("source").asText(),
        columns(names, "columns"),
        new PlanNode.Size(size(json, ROWS), size(json, SHUFFLED), size(json, IN_MEMORY)),
        json.path("children").valueStream().map(this::node).toList());
  }

  private long size(JsonNode node, String metric) {
    return node.path("metrics")
        .valueStream()
        .filter(known -> known.path("name").asText().equals(metric))
        .mapToLong(known -> sizes.getOrDefault(known.path("accumulatorId").asLong(), 0L))
        .max()
        .orElse(0);
  }

  private static List<PlanNode.Column> columns(JsonNode names, String field) {
    Set<String> integers =
        names.path("integers").valueStream().map(JsonNode::asText).collect(Collectors.toSet());
    List<PlanNode.Column> columns = new ArrayList<>();
    for (JsonNode column : names.path(field)) {
      String[] parts = column.asText().split("#", -1);
      if (parts.length == 2 && parts[1].matches("\\d{1,15}L?")) {
        long id = Long.parseLong(parts[1].replace("L", ""));
        boolean wide = parts[1].endsWith("L");
        columns.add(new PlanNode.Column(parts[0], id, wide, wide || integers.contains(parts[0])));
      }
    }
    return columns;
  }

  private static Optional<JsonNode> find(JsonNode node, String name) {
    return name(node.path("nodeName").asText()).equals(name)
        ? Optional.of(node)
        : node.path("children")
            .valueStream()
            .flatMap(child -> find(child, name).stream())
            .findFirst();
  }

  private static void generatedOperators(JsonNode node, Set<String> found) {
    for (JsonNode child : node.path("children")) {
      String name = name(child.path("nodeName").asText());
      if (!name.equals("InputAdapter")) {
        found.add(name);
        generatedOperators(child, found);
      }
    }
  }

  /** What follows an operator's name can quote a query or a path, and is dropped. */
  private static String name(String text) {
    Matcher name = NAME.matcher(text);
    return name.lookingAt() ? name.group() : "";
  }
}
