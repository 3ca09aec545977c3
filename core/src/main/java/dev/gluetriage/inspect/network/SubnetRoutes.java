package dev.gluetriage.inspect.network;

import static dev.gluetriage.inspect.network.NetworkCheck.closed;
import static dev.gluetriage.inspect.network.NetworkCheck.open;
import static dev.gluetriage.inspect.network.NetworkCheck.unknown;

import dev.gluetriage.evidence.Network;
import dev.gluetriage.evidence.Network.RouteTable;
import dev.gluetriage.evidence.Network.Subnet;
import dev.gluetriage.inspect.Blanks;
import dev.gluetriage.inspect.network.RouteTables.End;
import dev.gluetriage.inspect.network.RouteTables.Way;
import java.util.List;
import java.util.Optional;

/** Whether a subnet has a route to a server. */
record SubnetRoutes(RouteTables tables, Subnet subnet, RouteTable table, Ec2Commands commands) {
  static Optional<SubnetRoutes> of(Network network, Subnet subnet, Ec2Commands commands) {
    RouteTables tables = new RouteTables(network, subnet.vpcId());
    return tables.of(subnet.subnetId()).map(own -> new SubnetRoutes(tables, subnet, own, commands));
  }

  SubnetEndpoints endpoints() {
    return new SubnetEndpoints(this);
  }

  NetworkCheck to(NetworkServer server) {
    Optional<NetworkRange> address = server.address();
    Way way = tables.follow(table, address.orElse(NetworkRange.ALL));
    if (address.isPresent() && !isPublic(server)) {
      Blanks words = words().and(server.words());
      return switch (way.end()) {
        case LOCAL -> open(words, "network.route.local");
        case UNKNOWN, BLACKHOLE -> toInternet(way);
        default -> closed(words, "network.route.none-to-private");
      };
    }
    return server
        .service()
        .map(service -> endpoints().toService(server, service, way))
        .orElseGet(() -> address.isPresent() ? toInternet(way) : toName(server, toInternet(way)));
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
        && endpoints().areKnown()
        && RouteTables.toOtherNetworks(table).isEmpty();
  }

  /** The function cannot resolve a name as the VPC would, so it may be private or public. */
  private NetworkCheck toName(NetworkServer server, NetworkCheck out) {
    Blanks words = words().and(server.words());
    List<Way> others = RouteTables.toOtherNetworks(table);
    Optional<Way> dead = others.stream().filter(way -> way.end() == End.BLACKHOLE).findFirst();
    if (dead.isPresent()) {
      // Such routes are often left behind, and harm nothing.
      return unknown(words.with("via", dead.get().via()), "network.route.perhaps-blackhole");
    }
    if (out.isFault() && server.looksLikeAWebsite()) {
      return out.within(words, "network.unless.private").suspected();
    }
    if (!others.isEmpty()) {
      return unknown(words.with("via", others.get(0).via()), "network.route.perhaps-beyond");
    }
    String key = out.isFault() ? "network.route.only-private" : "network.route.anywhere";
    return out.state() == NetworkCheck.State.UNKNOWN ? out : open(words, key);
  }

  NetworkCheck toInternet(Way way) {
    String other = tables.subnetBehindNat().orElse(null);
    Blanks words =
        words().with("via", way.via()).with("behindNat", other).with("natKnown", other != null);
    return switch (way.end()) {
      case INTERNET -> open(words, "network.route.internet");
      case INTERNET_GATEWAY -> closed(words, "network.route.internet-gateway");
      case NO_ROUTE -> closed(words, "network.route.none-to-internet");
      case BLACKHOLE -> closed(words, "network.route.blackhole");
      case BROKEN_NAT -> closed(words, "network.route.broken-nat");
      case LOCAL, UNKNOWN -> unknown(words, "network.route.unknown");
    };
  }

  Blanks words() {
    Blanks ids =
        Blanks.of("subnet", subnet.subnetId())
            .with("vpc", subnet.vpcId())
            .with("owner", subnet.ownerId())
            .with("table", table.routeTableId())
            .with("own", RouteTables.isAssociated(table, subnet.subnetId()));
    return ids.with("place", ids.text("network.route.place"));
  }
}
