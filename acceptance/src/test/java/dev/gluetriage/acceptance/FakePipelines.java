package dev.gluetriage.acceptance;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.gluetriage.cli.Samples;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** Glue's crawlers, triggers and workflows. */
final class FakePipelines {
  /** By name, each as Glue's {@code Crawler}; and its crawls. */
  final Map<String, JsonNode> crawlers = new ConcurrentSkipListMap<>();

  final Map<String, List<JsonNode>> crawls = new ConcurrentHashMap<>();
  final List<JsonNode> triggers = new CopyOnWriteArrayList<>();

  /** Newest first, with their graphs. */
  final List<JsonNode> workflowRuns = new CopyOnWriteArrayList<>();

  static boolean serves(String action) {
    return action.matches("glue:\\w+(?:Crawl|Trigger|Workflow)\\w*");
  }

  static String resource(String action, JsonNode request) {
    String sort =
        action.contains("Crawl")
            ? "crawler/"
            : action.contains("Trigger") ? "trigger/" : "workflow/";
    String name = request.path("Name").asText(request.path("CrawlerName").asText());
    return name.isEmpty() ? "catalog" : sort + name;
  }

  void load(Path recording) {
    crawlers.clear();
    crawls.clear();
    triggers.clear();
    workflowRuns.clear();
    for (JsonNode crawler : saved(recording, "crawler.json", "Crawler").stream().toList()) {
      crawlers.put(crawler.get("Name").asText(), crawler);
      crawls.put(
          crawler.get("Name").asText(),
          saved(recording, "crawls.json", "Crawls").orElseThrow().valueStream().toList());
    }
    saved(recording, "triggers.json", "Triggers").ifPresent(all -> all.forEach(triggers::add));
    saved(recording, "workflow-run.json", "Run").ifPresent(workflowRuns::add);
    workflowRuns.forEach(run -> triggers.addAll(run.findValues("Trigger")));
  }

  private static Optional<JsonNode> saved(Path recording, String file, String field) {
    return Optional.of(recording.resolve(file))
        .filter(Files::exists)
        .map(path -> toWire(Samples.json(path).get(field)));
  }

  /** On the wire, Glue's times are epoch seconds. */
  static JsonNode toWire(JsonNode json) {
    json.forEach(FakePipelines::toWire);
    for (String field :
        List.of("StartedOn", "CompletedOn", "LastModifiedOn", "StartTime", "EndTime")) {
      if (json.path(field).isTextual()) {
        ((ObjectNode) json)
            .put(
                field,
                OffsetDateTime.parse(json.get(field).asText()).toInstant().toEpochMilli() / 1000.0);
      }
    }
    return json;
  }

  Reply answer(StandIn.Call call) {
    JsonNode request = call.body();
    String name = request.path("Name").asText(request.path("CrawlerName").asText());
    Reply missing = Reply.awsError("EntityNotFoundException");
    return switch (call.action()) {
      case "glue:GetCrawler" ->
          crawlers.containsKey(name)
              ? Reply.ok("{\"Crawler\":" + crawlers.get(name) + "}")
              : missing;
      case "glue:ListCrawls" ->
          request.path("MaxResults").asInt() > 100
              ? Reply.awsError("InvalidInputException")
              : crawlers.containsKey(name)
                  ? Reply.gluePage(
                      call,
                      "Crawls",
                      startedAfter(name, request.at("/Filters/0/FieldValue").asLong()))
                  : missing;
      case "glue:GetTrigger" ->
          triggers.stream()
              .filter(trigger -> trigger.get("Name").asText().equals(name))
              .findFirst()
              .map(trigger -> Reply.ok("{\"Trigger\":" + trigger + "}"))
              .orElse(missing);
      case "glue:ListCrawlers" -> names(call, "CrawlerNames", crawlers.keySet().stream(), 1_000);
      case "glue:ListWorkflows" ->
          names(call, "Workflows", workflowRuns.stream().map(run -> run.get("Name").asText()), 25);
      case "glue:GetTriggers" -> Reply.gluePage(call, "Triggers", triggers);
      case "glue:GetWorkflowRuns" ->
          Reply.gluePage(call, "Runs", runsOf(name, request.path("IncludeGraph").asBoolean()));
      default -> Reply.awsError("UnknownOperationException");
    };
  }

  private static Reply names(StandIn.Call call, String field, Stream<String> names, int most) {
    return call.body().path("MaxResults").asInt() > most
        ? Reply.awsError("InvalidInputException")
        : Reply.gluePage(call, field, names.distinct().map(TextNode::valueOf).toList());
  }

  private List<JsonNode> startedAfter(String crawler, long millis) {
    return crawls.getOrDefault(crawler, List.of()).stream()
        .filter(crawl -> crawl.get("StartTime").asDouble() * 1000 > millis)
        .toList();
  }

  private List<JsonNode> runsOf(String workflow, boolean withGraph) {
    return workflowRuns.stream()
        .filter(run -> run.get("Name").asText().equals(workflow))
        .<JsonNode>map(run -> withGraph ? run : run.<ObjectNode>deepCopy().without("Graph"))
        .toList();
  }
}
