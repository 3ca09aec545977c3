package dev.gluetriage.inspect.network;

import static dev.gluetriage.inspect.network.NetworkCheck.closed;
import static dev.gluetriage.inspect.network.NetworkCheck.open;
import static dev.gluetriage.inspect.network.NetworkCheck.unknown;

import dev.gluetriage.evidence.Network;
import dev.gluetriage.evidence.Network.Connection;
import dev.gluetriage.evidence.Network.SecurityGroup;
import dev.gluetriage.evidence.Network.Subnet;
import dev.gluetriage.inspect.Blanks;
import dev.gluetriage.rules.Inspects;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The checks of one connection that has a subnet. */
final class ConnectionChecks {
  /** AWS keeps these of every subnet. */
  private static final int RESERVED_ADDRESSES = 5;

  private final Network network;
  private final Connection connection;
  private final Optional<Subnet> subnet;
  private final Optional<SubnetRoutes> routes;
  private final Optional<SecurityGroups> groups;
  private final Blanks words;

  ConnectionChecks(Network network, Connection connection, Ec2Commands commands) {
    this.network = network;
    this.connection = connection;
    subnet =
        Stream.ofNullable(network.subnets())
            .flatMap(List::stream)
            .filter(any -> any.subnetId().equals(connection.subnetId()))
            .findFirst();
    routes = subnet.flatMap(own -> SubnetRoutes.of(network, own, commands));
    groups = SecurityGroups.of(network, connection, commands);
    words = Blanks.of("connection", connection.name()).with("subnet", connection.subnetId());
  }

  /** Empty if nothing was read. */
  List<NetworkCheck> pathTo(NetworkServer server) {
    if (routes.isEmpty() && groups.isEmpty()) {
      return List.of();
    }
    boolean isPublic = routes.filter(known -> known.isPublic(server)).isPresent();
    Optional<String> prefixList = routes.flatMap(known -> known.endpoints().prefixList(server));
    Optional<NetworkCheck> egress = groups.map(known -> known.outTo(server, isPublic, prefixList));
    Optional<SubnetAcl> acl = subnet.flatMap(own -> SubnetAcl.of(network, own));
    return List.of(
        routes.map(known -> known.to(server)).orElse(unknown(words, "network.unread.routes")),
        egress.orElse(unknown(words, "network.unread.groups")),
        acl.map(own -> own.to(server, isPublic)).orElse(unknown(words, "network.unread.acl")));
  }

  /** Only what Glue complained of, so that a flaw that it tolerates takes no blame. */
  List<NetworkCheck> setup(Inspects asked, @Nullable Integer workers) {
    return Stream.of(
            Inspects.CONNECTION_IDS,
            Inspects.ZONE,
            Inspects.SECURITY_GROUP,
            Inspects.ROUTE_TO_S3,
            Inspects.FREE_ADDRESSES,
            Inspects.CONNECTION)
        .filter(part -> asked == part || asked == Inspects.CONNECTION)
        .flatMap(part -> check(part, workers).stream())
        .toList();
  }

  private Optional<NetworkCheck> check(Inspects part, @Nullable Integer workers) {
    Optional<NetworkRange> block = subnet.flatMap(own -> NetworkRange.of(own.cidrBlock()));
    return switch (part) {
      case CONNECTION_IDS -> Optional.ofNullable(ids());
      case ZONE -> subnet.map(this::zone);
      case SECURITY_GROUP -> groups.map(own -> own.amongWorkers(block.orElse(NetworkRange.ALL)));
      case ROUTE_TO_S3 -> routes.map(known -> known.endpoints().toS3());
      case FREE_ADDRESSES -> subnet.map(own -> addresses(own, workers));
      default ->
          Optional.of(closed(words, "network.setup.failed").suspected())
              .filter(unused -> connection.status().equals("FAILED"));
    };
  }

  private @Nullable NetworkCheck ids() {
    List<SecurityGroup> all = network.securityGroups();
    if (network.subnets() != null && subnet.isEmpty()) {
      return closed(words.with("id", connection.subnetId()), "network.setup.no-such-id");
    }
    if (all == null || subnet.isEmpty()) {
      return null;
    }
    String vpc = subnet.get().vpcId();
    for (String id : connection.securityGroupIds()) {
      Optional<SecurityGroup> group =
          all.stream().filter(any -> any.groupId().equals(id)).findFirst();
      if (group.isEmpty()) {
        return closed(words.with("id", id), "network.setup.no-such-id");
      }
      if (!group.get().vpcId().equals(vpc)) {
        Blanks both = words.with("id", id).with("vpc", vpc).with("otherVpc", group.get().vpcId());
        // A group can be associated with further VPCs, which is not read.
        return closed(both, "network.setup.other-vpc").suspected();
      }
    }
    return open(words.with("vpc", vpc), "network.setup.exist");
  }

  private @Nullable NetworkCheck zone(Subnet own) {
    String zone = own.availabilityZone();
    String named = connection.availabilityZone();
    if (zone.isEmpty() || named.isEmpty()) {
      return null;
    }
    return zone.equals(named)
        ? open(words, "network.setup.right-zone")
        : closed(words.with("zone", zone).with("named", named), "network.setup.wrong-zone");
  }

  private @Nullable NetworkCheck addresses(Subnet own, @Nullable Integer workers) {
    Integer free = own.availableIpAddressCount();
    if (free == null || workers == null) {
      return null;
    }
    Blanks counts =
        words
            .with("block", own.cidrBlock())
            .with("free", free)
            .with("oneAddress", free == 1)
            .with("workers", workers)
            .with("oneWorker", workers == 1);
    if (free >= workers) {
      return open(counts, "network.setup.enough-addresses");
    }
    long size = NetworkRange.of(own.cidrBlock()).orElse(NetworkRange.ALL).size();
    // This run's own workers may not have given their addresses back yet.
    return size - RESERVED_ADDRESSES < workers
        ? closed(counts, "network.setup.small-subnet")
        : closed(counts, "network.setup.few-addresses").suspected();
  }
}
