package dev.gluetriage.collect.inspect;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.aws.Ec2Query;
import dev.gluetriage.aws.SdkJson;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Network;
import dev.gluetriage.parts.Ec2Listing;
import dev.gluetriage.parts.Inspections;
import dev.gluetriage.parts.NetworkJson;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Reads a job's connections and their network in at most 23 calls, not counting retries: five
 * connections, and three pages of each of six lists. A read that fails costs only itself.
 */
final class NetworkReader {
  private static final int MOST_CONNECTIONS = 5;
  private static final int MOST_PAGES = 3;

  private final AwsClients aws;
  private final Deadline deadline;
  private final Consumer<Gap> gaps;

  /** What could not be read, by the gap that gives the reason. */
  private final Map<Gap, List<String>> unread = new LinkedHashMap<>();

  NetworkReader(AwsClients aws, Deadline deadline, Consumer<Gap> gaps) {
    this.aws = aws;
    // Stops early, so that one slow call does not lose the others' answers.
    this.deadline = deadline.share(0.9);
    this.gaps = gaps;
  }

  Network read(Evidence run) {
    Network network = networkOf(run.event().account(), NetworkJson.namedIn(run.run()));
    unread.forEach(
        (why, what) ->
            gaps.accept(why.withText("The job's " + String.join(", ", what) + ": " + why.text())));
    return network;
  }

  private Network networkOf(String account, List<String> named) {
    Map<String, Background<Network.Connection>> asked = new LinkedHashMap<>();
    named.stream()
        .limit(MOST_CONNECTIONS)
        .forEach(name -> asked.put(name, Background.start(() -> connection(name))));
    if (named.size() > MOST_CONNECTIONS) {
      gaps.accept(Gap.worded("unread.network.more", "count", MOST_CONNECTIONS));
    }
    List<Network.Connection> connections = new ArrayList<>();
    asked.forEach((name, read) -> await("connection " + name, read).ifPresent(connections::add));

    Map<Ec2Listing, Background<JsonNode>> reads = new EnumMap<>(Ec2Listing.class);
    Map<Ec2Listing, JsonNode> lists = new EnumMap<>(Ec2Listing.class);
    Stream<String> groups = connections.stream().flatMap(own -> own.securityGroupIds().stream());
    start(Ec2Listing.SECURITY_GROUPS, "group-id", groups)
        .ifPresent(read -> reads.put(Ec2Listing.SECURITY_GROUPS, read));
    start(Ec2Listing.SUBNETS, "subnet-id", connections.stream().map(Network.Connection::subnetId))
        .flatMap(read -> await(Ec2Listing.SUBNETS.words, read))
        .ifPresent(subnets -> lists.put(Ec2Listing.SUBNETS, subnets));
    List<String> vpcs =
        Stream.ofNullable(lists.get(Ec2Listing.SUBNETS))
            .flatMap(subnets -> subnets.findValuesAsText("VpcId").stream())
            .toList();
    // All of the VPC's tables hold the main one, and that of a NAT gateway's own subnet.
    for (Ec2Listing listing : EnumSet.range(Ec2Listing.ROUTE_TABLES, Ec2Listing.NETWORK_ACLS)) {
      start(listing, "vpc-id", vpcs.stream()).ifPresent(read -> reads.put(listing, read));
    }
    reads.forEach(
        (listing, read) ->
            await(listing.words, read).ifPresent(items -> lists.put(listing, items)));
    return NetworkJson.network(account, named, connections, lists);
  }

  private Network.Connection connection(String name) {
    return NetworkJson.connection(
        SdkJson.of(
            aws.glue().getConnection(ask -> ask.name(name).hidePassword(true)).connection()));
  }

  /** A filter, unlike a list of ids, does not fail on one that is gone. */
  private Optional<Background<JsonNode>> start(
      Ec2Listing listing, String filter, Stream<String> ids) {
    List<String> values = ids.filter(id -> !id.isEmpty()).distinct().toList();
    return values.isEmpty()
        ? Optional.empty()
        : Optional.of(Background.start(() -> list(listing, filter, values)));
  }

  /** Part of a list would suggest that the rest does not exist, so it is all or nothing. */
  private JsonNode list(Ec2Listing listing, String filter, List<String> values)
      throws InterruptedException {
    Ec2Query ec2 = aws.ec2();
    ArrayNode items = Json.MAPPER.createArrayNode();
    String token = "";
    for (int page = 0; page < MOST_PAGES; page++) {
      JsonNode reply = ec2.describe(listing.action, filter, values, token);
      Json.expect(
          reply.path(listing.field).isArray() || reply.path(listing.field).isNull(), listing.field);
      reply.path(listing.field).forEach(items::add);
      token = reply.path("NextToken").asText("");
      if (token.isEmpty()) {
        return NetworkJson.checked(listing, items);
      }
    }
    throw new BadInputException(Words.of("unread.reason.pages", "count", MOST_PAGES));
  }

  private <T> Optional<T> await(String what, Background<T> read) {
    return read.ifReady(
        deadline,
        error -> unread.computeIfAbsent(why(error), unused -> new ArrayList<>()).add(what));
  }

  private static Gap why(Throwable error) {
    boolean passing = AwsFailure.isTransient(error) && !(error instanceof BadInputException);
    Gap usual =
        AwsFailure.isDenial(error)
            ? Gap.worded("unread.network.denied").closedBy(Inspections.CONNECTIONS_SETTING)
            : Gap.of(AwsFailure.reason(error) + ".").transientIf(passing);
    return AwsFailure.ofCatalogKey(error).orElse(usual);
  }
}
