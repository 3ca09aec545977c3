package dev.gluetriage.acceptance;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Glue's connections, and EC2's view of their network. */
final class FakeNetwork {
  static final String PASSWORD = "example-only-c0nnection";

  private static final Map<String, String> XML_NAMES =
      Map.ofEntries(
          Map.entry("Subnets", "subnetSet"),
          Map.entry("RouteTables", "routeTableSet"),
          Map.entry("SecurityGroups", "securityGroupInfo"),
          Map.entry("VpcEndpoints", "vpcEndpointSet"),
          Map.entry("NatGateways", "natGatewaySet"),
          Map.entry("NetworkAcls", "networkAclSet"),
          Map.entry("Associations", "associationSet"),
          Map.entry("Routes", "routeSet"),
          Map.entry("Entries", "entrySet"),
          Map.entry("UserIdGroupPairs", "groups"),
          Map.entry("RouteTableIds", "routeTableIdSet"),
          Map.entry("IsDefault", "default"),
          Map.entry("Tags", "tagSet"));

  private static final Map<String, String> FILTERS =
      Map.of("vpc-id", "VpcId", "subnet-id", "SubnetId", "group-id", "GroupId");

  final Map<String, ObjectNode> connections = new ConcurrentHashMap<>();

  /** By the field of the AWS CLI's output. */
  final Map<String, ArrayNode> lists = new ConcurrentHashMap<>();

  volatile int pageSize = 1;

  static boolean serves(String action) {
    return action.equals("glue:GetConnection") || action.startsWith("ec2:");
  }

  void load(Path recording) throws IOException {
    connections.clear();
    lists.clear();
    for (JsonNode file : files(recording.resolve("account/connections"))) {
      connections.put(file.at("/Connection/Name").asText(), (ObjectNode) file.get("Connection"));
    }
    for (JsonNode file : files(recording.resolve("account/ec2"))) {
      file.forEachEntry((field, items) -> lists.put(field, (ArrayNode) items));
    }
  }

  private static List<JsonNode> files(Path folder) throws IOException {
    try (Stream<Path> files = Files.exists(folder) ? Files.list(folder) : Stream.empty()) {
      return files.map(Samples::json).toList();
    }
  }

  Reply answer(StandIn.Call call) {
    return call.action().startsWith("ec2:") ? describe(call.body()) : connection(call.body());
  }

  private Reply connection(JsonNode request) {
    ObjectNode known = connections.get(request.path("Name").asText());
    if (known == null) {
      return Reply.awsError("EntityNotFoundException");
    }
    ObjectNode copy = known.deepCopy();
    if (!request.path("HidePassword").asBoolean()) {
      copy.withObjectProperty("ConnectionProperties").put("PASSWORD", PASSWORD);
    }
    return Reply.ok("{\"Connection\":" + copy + "}");
  }

  private Reply describe(JsonNode form) {
    String action = form.get("Action").asText();
    String field = action.replaceFirst("^Describe", "");
    String filter = FILTERS.get(form.path("Filter.1.Name").asText());
    if (!XML_NAMES.containsKey(field) || !form.path("Version").asText().equals("2016-11-15")) {
      return error(400, "InvalidAction");
    }
    List<String> values =
        form.propertyStream()
            .filter(pair -> pair.getKey().startsWith("Filter.1.Value."))
            .map(pair -> pair.getValue().asText())
            .toList();
    if (filter == null || values.isEmpty()) {
      return error(400, "InvalidParameterValue");
    }
    List<JsonNode> items =
        lists
            .getOrDefault(field, Samples.JSON.createArrayNode())
            .valueStream()
            .filter(item -> values.contains(item.path(filter).asText()))
            .toList();
    int from = form.path("NextToken").asText("0=").replace("=", "").transform(Integer::parseInt);
    int to = Math.min(items.size(), from + pageSize);
    ObjectNode page = Samples.JSON.createObjectNode().put("RequestId", "1");
    page.putArray(field).addAll(items.subList(from, to));
    if (to < items.size()) {
      page.put("NextToken", to + "=");
    }
    return Reply.ok(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<%1$sResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15/\">%2$s</%1$sResponse>"
            .formatted(action, xml(page)));
  }

  static Reply error(int status, String code) {
    return Reply.status(
        status,
        "<Response><Errors><Error><Code>"
            + code
            + "</Code><Message>refused</Message></Error></Errors><RequestID>1</RequestID></Response>");
  }

  private static String xml(JsonNode json) {
    if (json.isArray()) {
      return json.valueStream().map(item -> element("item", item)).collect(Collectors.joining());
    }
    return json.isObject()
        ? json.propertyStream()
            .map(field -> element(xmlName(field.getKey()), field.getValue()))
            .collect(Collectors.joining())
        : json.asText().replace("&", "&amp;").replace("<", "&lt;");
  }

  private static String xmlName(String field) {
    return XML_NAMES.getOrDefault(
        field, Character.toLowerCase(field.charAt(0)) + field.substring(1));
  }

  private static String element(String name, JsonNode value) {
    return "\n  <" + name + ">" + xml(value) + "</" + name + ">\n";
  }
}
