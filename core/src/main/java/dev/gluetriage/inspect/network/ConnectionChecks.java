package dev.gluetriage.inspect.network;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.Network;
import dev.gluetriage.evidence.Network.Connection;
import dev.gluetriage.evidence.Network.SecurityGroup;
import dev.gluetriage.evidence.Network.Subnet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The checks of one connection that has a subnet. */
record ConnectionChecks(Network network, Connection connection, NetworkFixes fixes) {

  /** Empty if nothing was read. */
  List<NetworkCheck> pathTo(NetworkServer server) {
    Optional<SubnetRoutes> routes = routes();
    boolean isPublic = routes.filter(known -> known.isPublic(server)).isPresent();
    Optional<String> prefixList = routes.flatMap(known -> known.endpoints().prefixList(server));
    Optional<NetworkCheck> route = routes.map(known -> known.to(server));
    Optional<NetworkCheck> egress =
        groups().map(known -> known.outTo(server, isPublic, prefixList));
    if (route.isEmpty() && egress.isEmpty()) {
      return List.of();
    }
    return List.of(
        route.orElse(NetworkCheck.unknown("the routes were not read")),
        egress.orElse(NetworkCheck.unknown("the security groups were not read")),
        subnet()
            .flatMap(subnet -> SubnetAcl.of(network, subnet))
            .map(acl -> acl.to(server, isPublic))
            .orElse(NetworkCheck.unknown("the network ACL was not read")));
  }

  /** Only what Glue complained of, so that a flaw that it tolerates takes no blame. */
  List<NetworkCheck> setup(NetworkFailure failure, @Nullable Integer workers) {
    List<NetworkCheck> checks = new ArrayList<>();
    if (failure.covers(NetworkFailure.BAD_REFERENCE)) {
      references().ifPresent(checks::add);
    }
    if (failure.covers(NetworkFailure.ZONE)) {
      subnet().flatMap(this::zone).ifPresent(checks::add);
    }
    if (failure.covers(NetworkFailure.SECURITY_GROUP)) {
      NetworkRange own =
          subnet().flatMap(subnet -> NetworkRange.of(subnet.cidrBlock())).orElse(NetworkRange.ALL);
      groups().map(groups -> groups.amongWorkers(own)).ifPresent(checks::add);
    }
    if (failure.covers(NetworkFailure.NO_ROUTE_TO_S3)) {
      routes().map(known -> known.endpoints().toS3()).ifPresent(checks::add);
    }
    if (failure.covers(NetworkFailure.ADDRESSES) && workers != null) {
      subnet().flatMap(subnet -> addresses(subnet, workers)).ifPresent(checks::add);
    }
    if (failure == NetworkFailure.ANY_SETUP && connection.status().equals("FAILED")) {
      Fix see =
          new Fix(
              "See why connection " + connection.name() + " failed",
              "Its page in Glue's console gives the reason, which is not read since it may quote a secret.");
      checks.add(NetworkCheck.closed("its status in Glue is FAILED", see).suspected());
    }
    return checks;
  }

  private Optional<NetworkCheck> references() {
    List<SecurityGroup> groups = network.securityGroups();
    if (network.subnets() != null && subnet().isEmpty()) {
      return Optional.of(replace(connection.subnetId(), "does not exist"));
    }
    if (groups == null || subnet().isEmpty()) {
      return Optional.empty();
    }
    String vpc = subnet().get().vpcId();
    for (String id : connection.securityGroupIds()) {
      Optional<SecurityGroup> group =
          groups.stream().filter(any -> any.groupId().equals(id)).findFirst();
      if (group.isEmpty()) {
        return Optional.of(replace(id, "does not exist"));
      }
      if (!group.get().vpcId().equals(vpc)) {
        String problem = "belongs to " + group.get().vpcId() + ", and the subnet to " + vpc;
        // A group can be associated with further VPCs, which is not read.
        return Optional.of(replace(id, problem).suspected());
      }
    }
    return Optional.of(NetworkCheck.open("the subnet and security groups exist in " + vpc));
  }

  private NetworkCheck replace(String id, String problem) {
    return NetworkCheck.closed(
        id + " " + problem,
        NetworkFixes.editConnection(
            "Replace " + id + " in connection " + connection.name(),
            "Its subnet and security groups must belong to one VPC, from which the server can be reached."));
  }

  private Optional<NetworkCheck> zone(Subnet subnet) {
    String zone = subnet.availabilityZone();
    if (zone.isEmpty() || connection.availabilityZone().isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        zone.equals(connection.availabilityZone())
            ? NetworkCheck.open("the Availability Zone is the subnet's")
            : NetworkCheck.closed(
                "%s is in %s, but the connection names %s"
                    .formatted(subnet.subnetId(), zone, connection.availabilityZone()),
                NetworkFixes.editConnection(
                    "Set the Availability Zone of connection " + connection.name() + " to " + zone,
                    "It must be the subnet's own.")));
  }

  private Optional<NetworkCheck> addresses(Subnet subnet, int workers) {
    Integer free = subnet.availableIpAddressCount();
    if (free == null) {
      return Optional.empty();
    }
    String text =
        "%s (%s) has %s free now, for %s"
            .formatted(
                subnet.subnetId(),
                subnet.cidrBlock(),
                free + (free == 1 ? " address" : " addresses"),
                workers + (workers == 1 ? " worker" : " workers"));
    if (free >= workers) {
      return Optional.of(NetworkCheck.open(text + ", though other runs may have held them then"));
    }
    // AWS keeps five addresses of every subnet.
    boolean neverFits =
        NetworkRange.of(subnet.cidrBlock()).filter(block -> block.size() - 5 < workers).isPresent();
    NetworkCheck check =
        NetworkCheck.closed(
            text + (neverFits ? ", and could not hold them even if empty" : ""),
            NetworkFixes.editConnection(
                "Move connection %s to a subnet with more than %s free addresses"
                    .formatted(connection.name(), workers),
                neverFits
                    ? "Fewer and larger workers would also do."
                    : "Or wait until other runs in " + subnet.subnetId() + " have ended."));
    // This run's own workers may not have given their addresses back yet.
    return Optional.of(neverFits ? check : check.suspected());
  }

  private Optional<Subnet> subnet() {
    return Stream.ofNullable(network.subnets())
        .flatMap(List::stream)
        .filter(subnet -> subnet.subnetId().equals(connection.subnetId()))
        .findFirst();
  }

  private Optional<SubnetRoutes> routes() {
    return subnet().flatMap(subnet -> SubnetRoutes.of(network, subnet, fixes));
  }

  private Optional<SecurityGroups> groups() {
    return SecurityGroups.of(network, connection, fixes);
  }
}
