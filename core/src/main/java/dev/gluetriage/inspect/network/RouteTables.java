package dev.gluetriage.inspect.network;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.evidence.Network;
import dev.gluetriage.evidence.Network.NatGateway;
import dev.gluetriage.evidence.Network.Route;
import dev.gluetriage.evidence.Network.RouteTable;
import dev.gluetriage.support.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Follows a packet through a VPC's route tables. */
record RouteTables(Network network, String vpcId) {
  enum End {
    LOCAL,
    /** By way of a NAT gateway. */
    INTERNET,
    /** With no NAT gateway before it, which is of no use without a public address. */
    INTERNET_GATEWAY,
    NO_ROUTE,
    BLACKHOLE,
    BROKEN_NAT,
    /** Another network, an appliance or something unread, which proves nothing either way. */
    UNKNOWN
  }

  /** Takes the id of the route's target. */
  record Way(End end, String via) {}

  /** A subnet with no table of its own uses the main one. */
  Optional<RouteTable> of(String subnetId) {
    Stream<RouteTable> own = tables().filter(table -> isAssociated(table, subnetId));
    Stream<RouteTable> main =
        tables().filter(table -> table.associations().stream().anyMatch(Network.Association::main));
    return Stream.concat(own, main).findFirst();
  }

  static boolean isAssociated(RouteTable table, String subnetId) {
    return table.associations().stream().anyMatch(tie -> tie.subnetId().equals(subnetId));
  }

  /** Takes one address, or {@link NetworkRange#ALL} for some address on the internet. */
  Way follow(RouteTable table, NetworkRange to) {
    Way first = hop(table, to);
    if (!first.via().startsWith("nat-") || first.end() != End.UNKNOWN) {
      return first;
    }
    Optional<NatGateway> nat =
        requireNonNullElse(network.natGateways(), List.<NatGateway>of()).stream()
            .filter(gateway -> gateway.natGatewayId().equals(first.via()))
            .filter(gateway -> gateway.state().equals("available") && !gateway.subnetId().isEmpty())
            .filter(gateway -> !gateway.connectivityType().equals("private"))
            .findFirst();
    Way next = nat.flatMap(gateway -> of(gateway.subnetId())).map(own -> hop(own, to)).orElse(null);
    if (next == null) {
      return first;
    }
    return switch (next.end()) {
      case INTERNET_GATEWAY -> new Way(End.INTERNET, first.via());
      case NO_ROUTE, BLACKHOLE -> new Way(End.BROKEN_NAT, first.via());
      default -> next.equals(first) ? new Way(End.BROKEN_NAT, first.via()) : first;
    };
  }

  private static Way hop(RouteTable table, NetworkRange to) {
    Way longest =
        table.routes().stream()
            .filter(route -> to.isIn(route.destinationCidrBlock()))
            .min(Comparator.comparingLong(route -> block(route).orElseThrow().size()))
            .map(RouteTables::way)
            .orElse(new Way(End.NO_ROUTE, ""));
    // A prefix list, or a narrower route to public addresses, may take the packet first.
    return table.routes().stream()
        .filter(route -> longest.end() != End.LOCAL && way(route).end() != End.LOCAL)
        .filter(route -> mayComeFirst(route, to))
        .map(RouteTables::way)
        .filter(other -> !other.equals(longest))
        .findFirst()
        .map(other -> new Way(End.UNKNOWN, Words.of("network.route.narrower", "via", other.via())))
        .orElse(longest);
  }

  private static boolean mayComeFirst(Route route, NetworkRange to) {
    if (!route.destinationPrefixListId().isEmpty()) {
      return !route.gatewayId().startsWith("vpce-");
    }
    NetworkRange block = block(route).orElse(to);
    return to.contains(block) && !block.equals(to) && !block.isPrivate();
  }

  private static Way way(Route route) {
    String via =
        Stream.of(
                route.natGatewayId(),
                route.gatewayId(),
                route.transitGatewayId(),
                route.vpcPeeringConnectionId(),
                route.networkInterfaceId())
            .filter(id -> !id.isEmpty())
            .findFirst()
            .orElse(Words.of("network.route.other-network"));
    if (route.state().equals("blackhole")) {
      return new Way(End.BLACKHOLE, via);
    }
    End beyond = via.startsWith("igw-") ? End.INTERNET_GATEWAY : End.UNKNOWN;
    return new Way(via.equals("local") ? End.LOCAL : beyond, via);
  }

  private static Optional<NetworkRange> block(Route route) {
    return NetworkRange.of(route.destinationCidrBlock());
  }

  /** The table's routes to other private networks, where a name could also lead. */
  static List<Way> toOtherNetworks(RouteTable table) {
    return table.routes().stream()
        .filter(route -> block(route).filter(NetworkRange::isPrivate).isPresent())
        .map(RouteTables::way)
        .filter(way -> way.end() == End.UNKNOWN || way.end() == End.BLACKHOLE)
        .toList();
  }

  /** A subnet of the VPC that is known to reach the internet by a NAT gateway. */
  Optional<String> subnetBehindNat() {
    return tables()
        .filter(table -> follow(table, NetworkRange.ALL).end() == End.INTERNET)
        .flatMap(table -> table.associations().stream())
        .map(Network.Association::subnetId)
        .filter(id -> !id.isEmpty())
        .min(Comparator.naturalOrder());
  }

  private Stream<RouteTable> tables() {
    return Stream.ofNullable(network.routeTables())
        .flatMap(List::stream)
        .filter(table -> table.vpcId().equals(vpcId));
  }
}
