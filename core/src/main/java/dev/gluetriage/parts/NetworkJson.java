package dev.gluetriage.parts;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.evidence.Network;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.inspect.network.NetworkServer;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A network from and to the AWS CLI's JSON. Tags, descriptions and policies are not kept. */
public final class NetworkJson {
  private static final ObjectMapper MAPPER =
      Json.MAPPER
          .copy()
          .setPropertyNamingStrategy(PropertyNamingStrategies.UPPER_CAMEL_CASE)
          .setDefaultSetterInfo(JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.SKIP))
          .setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);

  private NetworkJson() {}

  /** Keeps an owner only if it is another account than the job's. */
  public static Network network(
      String account,
      List<String> named,
      List<Network.Connection> connections,
      Map<Ec2Listing, JsonNode> lists) {
    ObjectNode json = MAPPER.valueToTree(Map.of("Named", named, "Connections", connections));
    lists.forEach((listing, items) -> json.set(listing.field, items));
    json.findParents("OwnerId").stream()
        .filter(item -> item.path("OwnerId").asText().equals(account))
        .forEach(item -> ((ObjectNode) item).remove("OwnerId"));
    return network(json);
  }

  private static Network network(JsonNode json) {
    return MAPPER.convertValue(json, Network.class);
  }

  static JsonNode of(Network network) {
    return MAPPER.valueToTree(network);
  }

  /** Returns the items, or fails if they are not what the command prints. */
  public static JsonNode checked(Ec2Listing listing, JsonNode items) {
    for (String field : listing.expected.split(" ", -1)) {
      items.forEach(item -> Json.expect(item.has(field), field));
    }
    try {
      network(MAPPER.createObjectNode().set(listing.field, items));
      return items;
    } catch (IllegalArgumentException e) {
      throw new BadInputException(
          "the " + listing.words + " are not in the form that the AWS CLI prints", e);
    }
  }

  static List<String> texts(JsonNode array) {
    return array.valueStream().map(JsonNode::asText).distinct().toList();
  }

  /** Takes Glue's {@code Connection}. No other property is kept, as any may hold a password. */
  public static Network.Connection connection(JsonNode json) {
    JsonNode properties = json.path("ConnectionProperties");
    JsonNode place = json.path("PhysicalConnectionRequirements");
    Json.expect(place.isObject() || place.isMissingNode() || place.isNull(), "subnet");
    String port = properties.path("PORT").asText("");
    Optional<NetworkServer> server =
        Stream.of(
                properties.path("JDBC_CONNECTION_URL").asText(""),
                properties.path("CONNECTION_URL").asText(""),
                properties.path("KAFKA_BOOTSTRAP_SERVERS").asText(""),
                properties.path("HOST").asText("") + (port.isEmpty() ? "" : ":" + port))
            .flatMap(url -> NetworkServer.inUrl(url).stream())
            .findFirst();
    return new Network.Connection(
        Json.expected(json, "Name"),
        json.path("Status").asText(""),
        server.map(NetworkServer::host).orElse(""),
        server.map(NetworkServer::port).orElse(0),
        place.path("SubnetId").asText(""),
        texts(place.path("SecurityGroupIdList")),
        place.path("AvailabilityZone").asText(""));
  }

  static JsonNode of(Network.Connection connection) {
    ObjectNode json = MAPPER.createObjectNode();
    json.put("Name", connection.name()).put("Status", connection.status());
    json.putObject("ConnectionProperties")
        .put("HOST", connection.host())
        .put("PORT", connection.port() == 0 ? "" : String.valueOf(connection.port()));
    json.putObject("PhysicalConnectionRequirements")
        .put("SubnetId", connection.subnetId())
        .put("AvailabilityZone", connection.availabilityZone())
        .set("SecurityGroupIdList", MAPPER.valueToTree(connection.securityGroupIds()));
    return json;
  }

  /** The connections that the job names. */
  public static List<String> namedIn(RunDetails run) {
    return texts(run.jobJson().at("/Connections/Connections"));
  }

  static boolean namesNone(RunDetails run) {
    return run.jobKnown() && namedIn(run).isEmpty();
  }

  /**
   * A masked address or id would pass for a missing route or rule, so its list counts as unread.
   */
  static Network withoutMaskedLists(Network before, Network after) {
    JsonNode raw = of(before);
    ObjectNode redacted = (ObjectNode) of(after);
    Stream.of(Ec2Listing.values())
        .filter(listing -> !raw.path(listing.field).equals(redacted.path(listing.field)))
        .forEach(listing -> redacted.remove(listing.field));
    return network(redacted);
  }
}
