package dev.gluetriage.collect.inspect;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.evidence.Network;
import dev.gluetriage.inspect.network.NetworkServer;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A network from and to the AWS CLI's JSON. Tags, descriptions and policies are not kept. */
final class NetworkJson {
  private static final ObjectMapper MAPPER =
      Json.MAPPER
          .copy()
          .setPropertyNamingStrategy(PropertyNamingStrategies.UPPER_CAMEL_CASE)
          .setDefaultSetterInfo(JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.SKIP))
          .setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);

  private NetworkJson() {}

  static Network network(
      List<String> named, List<Network.Connection> connections, Map<Ec2Listing, JsonNode> lists) {
    ObjectNode json = MAPPER.valueToTree(Map.of("Named", named, "Connections", connections));
    lists.forEach((listing, items) -> json.set(listing.field, items));
    return network(json);
  }

  static Network network(JsonNode json) {
    return MAPPER.convertValue(json, Network.class);
  }

  static JsonNode of(Network network) {
    return MAPPER.valueToTree(network);
  }

  /** Returns the items, or fails if they are not what the command prints. */
  static JsonNode checked(Ec2Listing listing, JsonNode items) {
    try {
      network(List.of(), List.of(), Map.of(listing, items));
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
  static Network.Connection connection(JsonNode json) {
    JsonNode properties = json.path("ConnectionProperties");
    JsonNode place = json.path("PhysicalConnectionRequirements");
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
        json.path("Name").asText(""),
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
    return withoutBlanks(json);
  }

  /** As the AWS CLI does, leaves out what was not given. */
  static JsonNode withoutBlanks(JsonNode json) {
    if (json instanceof ObjectNode object) {
      object.removeIf(value -> value.isTextual() && value.asText().isEmpty());
    }
    json.forEach(NetworkJson::withoutBlanks);
    return json;
  }
}
