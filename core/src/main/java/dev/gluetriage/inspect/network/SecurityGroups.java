package dev.gluetriage.inspect.network;

import static dev.gluetriage.inspect.network.NetworkCheck.closed;
import static dev.gluetriage.inspect.network.NetworkCheck.open;
import static dev.gluetriage.inspect.network.NetworkCheck.unknown;
import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.evidence.Network;
import dev.gluetriage.evidence.Network.Permission;
import dev.gluetriage.evidence.Network.SecurityGroup;
import dev.gluetriage.inspect.Blanks;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** All of a connection's security groups, whose rules add up. */
record SecurityGroups(List<SecurityGroup> groups, Ec2Commands commands) {
  private static final int LAST_PORT = 65_535;

  /** Empty unless every one was read, as any of them could hold the rule. */
  static Optional<SecurityGroups> of(
      Network network, Network.Connection connection, Ec2Commands commands) {
    List<SecurityGroup> all = requireNonNullElse(network.securityGroups(), List.of());
    List<SecurityGroup> own =
        connection.securityGroupIds().stream()
            .flatMap(id -> all.stream().filter(group -> group.groupId().equals(id)).limit(1))
            .toList();
    return own.isEmpty() || own.size() < connection.securityGroupIds().size()
        ? Optional.empty()
        : Optional.of(new SecurityGroups(own, commands));
  }

  /** Whether the workers may reach each other on all TCP ports, as Glue demands. */
  NetworkCheck amongWorkers(NetworkRange subnet) {
    boolean in = admitsWorkers(SecurityGroup::ipPermissions, subnet);
    boolean out = admitsWorkers(SecurityGroup::ipPermissionsEgress, subnet);
    if (in && out) {
      return open(words(), "network.groups.among-workers");
    }
    Blanks words = words().with("way", in ? "outbound" : out ? "inbound" : null);
    if (groups.size() > 1 || in == out) {
      return closed(words, "network.groups.not-among-workers");
    }
    String id = groups.get(0).groupId();
    String peer = "UserIdGroupPairs=[{GroupId=" + id + "}]";
    return closed(words, "network.groups.one-way")
        .running(commands.allow(groups.get(0), in, 0, LAST_PORT, peer));
  }

  private boolean admitsWorkers(
      Function<SecurityGroup, List<Permission>> side, NetworkRange subnet) {
    List<Permission> rules = rules(side, 0, LAST_PORT);
    return rules.stream().flatMap(SecurityGroups::blocks).anyMatch(subnet::overlaps)
        || rules.stream().anyMatch(rule -> !rule.prefixListIds().isEmpty())
        || rules.stream().flatMap(rule -> rule.userIdGroupPairs().stream()).anyMatch(this::isOwn);
  }

  private boolean isOwn(Network.GroupPair pair) {
    return groups.stream().anyMatch(own -> own.groupId().equals(pair.groupId()));
  }

  /**
   * Whether the workers may call the server.
   *
   * @param isPublic whether its address is known to be public, where no group can stand for it
   * @param prefixList that of the gateway endpoint which serves it
   */
  NetworkCheck outTo(NetworkServer server, boolean isPublic, Optional<String> prefixList) {
    int port = server.port();
    List<Permission> rules =
        rules(SecurityGroup::ipPermissionsEgress, port, port == 0 ? LAST_PORT : port);
    NetworkRange to = server.address().orElse(NetworkRange.ALL);
    List<String> lists =
        rules.stream()
            .flatMap(rule -> rule.prefixListIds().stream())
            .map(Network.PrefixList::prefixListId)
            .toList();
    List<NetworkRange> blocks = rules.stream().flatMap(SecurityGroups::blocks).toList();
    Blanks words = words().and(server.words());
    if (blocks.stream().anyMatch(block -> block.contains(to))
        || prefixList.filter(lists::contains).isPresent()) {
      return open(words, "network.groups.open");
    }
    if (port == 0) {
      return unknown(words, "network.groups.some-traffic");
    }
    if (!lists.isEmpty()
        || blocks.stream().anyMatch(block -> block.overlaps(to) && !(isPublic && block.isPrivate()))
        || (!isPublic && rules.stream().anyMatch(rule -> !rule.userIdGroupPairs().isEmpty()))) {
      return unknown(words.and(peers(rules)), "network.groups.some-peers");
    }
    NetworkCheck check = closed(words, "network.groups.closed");
    // A name's address may change, and a rule for it would then fail some later night.
    if (prefixList.isEmpty() && !server.host().equals(server.ip())) {
      return check;
    }
    String peer =
        prefixList
            .map(list -> "PrefixListIds=[{PrefixListId=" + list + "}]")
            .orElse("IpRanges=[{CidrIp=" + server.ip() + "/32}]");
    return check.running(commands.allow(groups.get(0), true, port, port, peer));
  }

  private static Blanks peers(List<Permission> rules) {
    Set<String> peers = new LinkedHashSet<>();
    for (Permission rule : rules) {
      rule.ipRanges().forEach(range -> peers.add(range.cidrIp()));
      rule.userIdGroupPairs().forEach(pair -> peers.add(pair.groupId()));
      rule.prefixListIds().forEach(list -> peers.add(list.prefixListId()));
    }
    return peers.size() > 2
        ? Blanks.of("count", peers.size())
        : Blanks.of("peers", String.join(" and ", peers));
  }

  /** The rules that cover all these TCP ports. */
  private List<Permission> rules(Function<SecurityGroup, List<Permission>> side, int from, int to) {
    return groups.stream()
        .flatMap(group -> side.apply(group).stream())
        .filter(
            rule ->
                rule.ipProtocol().equals("-1")
                    || (rule.ipProtocol().matches("tcp|6")
                        && rule.fromPort() <= from
                        && to <= rule.toPort()))
        .toList();
  }

  private static Stream<NetworkRange> blocks(Permission rule) {
    return rule.ipRanges().stream().flatMap(range -> NetworkRange.of(range.cidrIp()).stream());
  }

  private Blanks words() {
    List<String> ids = groups.stream().map(SecurityGroup::groupId).toList();
    return Blanks.of("groups", String.join(", ", ids))
        .with("group", ids.get(0))
        .with("owner", groups.get(0).ownerId())
        .with("several", ids.size() > 1);
  }
}
