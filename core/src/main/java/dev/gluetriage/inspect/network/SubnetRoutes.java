package dev.gluetriage.inspect.network;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.Network;
import dev.gluetriage.evidence.Network.RouteTable;
import dev.gluetriage.evidence.Network.Subnet;
import dev.gluetriage.inspect.network.NetworkServer.Service;
import dev.gluetriage.inspect.network.RouteTables.End;
import dev.gluetriage.inspect.network.RouteTables.Way;
import java.util.List;
import java.util.Optional;

/** Whether a subnet has a route to a server. */
record SubnetRoutes(RouteTables tables, Subnet subnet, RouteTable table, NetworkFixes fixes) {

  static Optional<SubnetRoutes> of(Network network, Subnet subnet, NetworkFixes fixes) {
    RouteTables tables = new RouteTables(network, subnet.vpcId());
    return tables
        .of(subnet.subnetId())
        .map(table -> new SubnetRoutes(tables, subnet, table, fixes));
  }

  SubnetEndpoints endpoints() {
    return new SubnetEndpoints(this);
  }

  NetworkCheck to(NetworkServer server) {
    Optional<NetworkRange> address = server.address();
    if (address.isPresent() && !isPublic(server)) {
      return toPrivate(server, tables.follow(table, address.get()));
    }
    Way way = tables.follow(table, address.orElse(NetworkRange.ALL));
    Optional<Service> service = server.service();
    if (service.isPresent()) {
      return endpoints().toService(server, service.get(), way);
    }
    NetworkCheck out = toInternet(way);
    return address.isPresent() ? out : toName(server, out);
  }

  /** Whether packets to the server are known to go to a public address. */
  boolean isPublic(NetworkServer server) {
    NetworkRange address = server.address().orElse(null);
    if (address != null) {
      return !address.isPrivate() && tables.follow(table, address).end() != End.LOCAL;
    }
    return server
            .service()
            .filter(own -> endpoints().endpoint(own, "Interface").isEmpty())
            .isPresent()
        && tables.network().vpcEndpoints() != null
        && RouteTables.toOtherNetworks(table).isEmpty();
  }

  private NetworkCheck toPrivate(NetworkServer server, Way way) {
    String ip = server.ip();
    return switch (way.end()) {
      case LOCAL -> NetworkCheck.open(ip + " is inside " + subnet.vpcId());
      case UNKNOWN -> unknown(way);
      case BLACKHOLE -> blackhole(way);
      default ->
          NetworkCheck.closed(
              "%s is a private address outside %s, and %s has no route to its network"
                  .formatted(ip, subnet.vpcId(), named()),
              new Fix(
                  "Route " + subnet.subnetId() + " to the network of " + ip,
                  "Check the address first. Then use a connection in the server's own VPC, or add a route to %s by peering, a transit gateway or a VPN, and a route back."
                      .formatted(table.routeTableId())));
    };
  }

  /** The function cannot resolve a name as the VPC would, so it may be private or public. */
  private NetworkCheck toName(NetworkServer server, NetworkCheck out) {
    List<Way> others = RouteTables.toOtherNetworks(table);
    Optional<Way> dead = others.stream().filter(way -> way.end() == End.BLACKHOLE).findFirst();
    if (dead.isPresent()) {
      // Such routes are often left behind, and harm nothing.
      return NetworkCheck.unknown(
          blackhole(dead.get()).text() + ", which matters if " + server.host() + " lies that way");
    }
    if (out.isFault() && server.looksLikeAWebsite()) {
      return out.unless(server.host() + " has a private address");
    }
    if (!others.isEmpty()) {
      return NetworkCheck.unknown(
          "the server may lie beyond " + others.get(0).via() + ", which was not read");
    }
    return out.isFault()
        ? NetworkCheck.open(
            "%s reaches the server only if it has a private address in %s"
                .formatted(subnet.subnetId(), subnet.vpcId()))
        : out.state() == NetworkCheck.State.OPEN
            ? NetworkCheck.open(subnet.subnetId() + " routes to its own VPC and the internet")
            : out;
  }

  NetworkCheck toInternet(Way way) {
    Optional<String> other = tables.subnetBehindNat();
    Fix move =
        NetworkFixes.editConnection(
            "Move the connection to "
                + other
                    .map(id -> id + ", which has a NAT gateway")
                    .orElse("a subnet with a NAT gateway"),
            "That subnet must also reach the job's other servers, and the connection's Availability Zone must be its own.");
    return switch (way.end()) {
      case INTERNET ->
          NetworkCheck.open(subnet.subnetId() + " routes to the internet by " + way.via());
      case INTERNET_GATEWAY ->
          NetworkCheck.closed(
              named()
                  + " routes to an internet gateway, and Glue has no public address: it needs a NAT",
              move.after(
                  "Leave the route to " + way.via() + " as it is: others may depend on it. "));
      case NO_ROUTE -> NetworkCheck.closed(named() + " has no route to the internet", move);
      case BLACKHOLE -> blackhole(way);
      case BROKEN_NAT ->
          NetworkCheck.closed(
              "%s routes to %s, whose own subnet has no route to an internet gateway"
                  .formatted(named(), way.via()),
              new Fix(
                  "Route " + table.routeTableId() + " to a NAT gateway in a public subnet",
                  "A NAT gateway works only in a subnet whose own table sends 0.0.0.0/0 to an internet gateway."));
      case LOCAL, UNKNOWN -> unknown(way);
    };
  }

  private NetworkCheck blackhole(Way way) {
    return NetworkCheck.closed(
        "%s has a blackhole route: its target, %s, is gone or detached"
            .formatted(named(), way.via()),
        new Fix(
            "Replace the dead route to " + way.via() + " in " + table.routeTableId(),
            "Point it at what took that target's place. CloudTrail shows who removed it, and when."));
  }

  private NetworkCheck unknown(Way way) {
    return NetworkCheck.unknown(
        subnet.subnetId() + " routes to " + way.via() + ", and what lies beyond was not read");
  }

  private String named() {
    boolean own = RouteTables.isAssociated(table, subnet.subnetId());
    return subnet.subnetId() + " (" + (own ? "" : "main table ") + table.routeTableId() + ")";
  }
}
