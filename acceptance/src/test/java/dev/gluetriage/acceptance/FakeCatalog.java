package dev.gluetriage.acceptance;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.Samples;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** Glue's Data Catalog and Data Quality results. */
final class FakeCatalog {
  /** By database. */
  final Map<String, List<ObjectNode>> tables = new ConcurrentHashMap<>();

  /** By "database.table". A table with no entry has only its present version. */
  final Map<String, List<ObjectNode>> versions = new ConcurrentHashMap<>();

  final List<ObjectNode> qualityResults = new CopyOnWriteArrayList<>();

  static boolean serves(String action) {
    return action.matches("glue:(?:GetTable|GetDatabase|\\w+DataQuality).*");
  }

  /**
   * The narrowest of those that IAM checks. A table's call also needs its database and the catalog.
   */
  static String resource(String action, JsonNode request) {
    if (action.contains("DataQuality")) {
      return "dataQualityRuleset/*";
    }
    return request.has("DatabaseName")
        ? "table/" + request.get("DatabaseName").asText() + "/" + tableName(request)
        : "database/*";
  }

  private static String tableName(JsonNode request) {
    return request.path("Name").asText(request.path("TableName").asText("*"));
  }

  void load(Path recording) {
    tables.clear();
    versions.clear();
    qualityResults.clear();
    Path account = recording.resolve("account");
    items(account.resolve("databases.json"), "DatabaseList")
        .forEach(database -> tables.put(database.get("Name").asText(), new ArrayList<>()));
    files(account.resolve("tables"))
        .forEach(file -> tables.put(stem(file), items(file, "TableList")));
    files(account.resolve("table-versions"))
        .flatMap(FakeCatalog::files)
        .forEach(
            file ->
                versions.put(
                    file.getParent().getFileName() + "." + stem(file),
                    items(file, "TableVersions")));
    qualityResults.addAll(items(account.resolve("data-quality.json"), "Results"));
  }

  private static Stream<Path> files(Path folder) {
    return Stream.ofNullable(folder.toFile().listFiles()).flatMap(Stream::of).map(File::toPath);
  }

  private static String stem(Path file) {
    return file.getFileName().toString().replaceFirst("\\.json$", "");
  }

  private static List<ObjectNode> items(Path file, String field) {
    List<ObjectNode> items = new ArrayList<>();
    if (Files.exists(file)) {
      Samples.json(file).get(field).forEach(item -> items.add(onTheWire((ObjectNode) item)));
    }
    return items;
  }

  /** Glue's times are epoch seconds there. */
  private static ObjectNode onTheWire(ObjectNode item) {
    for (String field : List.of("CreateTime", "UpdateTime", "StartedOn", "CompletedOn")) {
      for (JsonNode parent : item.findParents(field)) {
        ((ObjectNode) parent)
            .put(field, OffsetDateTime.parse(parent.get(field).asText()).toEpochSecond());
      }
    }
    return item;
  }

  Reply answer(StandIn.Call call) {
    JsonNode request = call.body();
    int mostResults = call.action().contains("DataQuality") ? 1_000 : 100;
    if (request.path("MaxResults").asInt() > mostResults
        || tableName(request).isEmpty()
        || tableName(request).length() > 255) {
      return Reply.awsError("ValidationException");
    }
    String database = request.path("DatabaseName").asText();
    Optional<List<ObjectNode>> all = Optional.ofNullable(tables.get(database));
    Optional<ObjectNode> table =
        all.stream()
            .flatMap(List::stream)
            .filter(known -> known.get("Name").asText().equalsIgnoreCase(tableName(request)))
            .findFirst();
    Optional<Reply> reply =
        switch (call.action()) {
          case "glue:GetTable" -> table.map(found -> Reply.ok(object().set("Table", found)));
          case "glue:GetTables" -> all.map(found -> Reply.gluePage(call, "TableList", found));
          case "glue:GetTableVersions" ->
              table
                  .map(
                      found ->
                          versions.getOrDefault(
                              database + "." + tableName(request),
                              List.of(object().<ObjectNode>set("Table", found))))
                  .map(found -> Reply.gluePage(call, "TableVersions", found));
          case "glue:GetDatabases" ->
              Optional.of(
                  Reply.gluePage(
                      call,
                      "DatabaseList",
                      tables.keySet().stream()
                          .sorted()
                          .map(name -> object().put("Name", name))
                          .toList()));
          case "glue:ListDataQualityResults" ->
              Optional.of(Reply.gluePage(call, "Results", descriptions(request.path("Filter"))));
          case "glue:GetDataQualityResult" ->
              qualityResults.stream()
                  .filter(result -> result.get("ResultId").equals(request.get("ResultId")))
                  .findFirst()
                  .map(Reply::ok);
          default -> Optional.of(Reply.awsError("UnknownOperationException"));
        };
    return reply.orElse(Reply.awsError("EntityNotFoundException"));
  }

  private List<ObjectNode> descriptions(JsonNode filter) {
    return qualityResults.stream()
        .filter(
            result ->
                filter
                    .propertyStream()
                    .allMatch(by -> by.getValue().equals(result.get(by.getKey()))))
        .map(result -> result.deepCopy().retain("ResultId", "JobName", "JobRunId", "StartedOn"))
        .toList();
  }

  private static ObjectNode object() {
    return Samples.JSON.createObjectNode();
  }
}
