package dev.gluetriage.inspect.network;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.Network;
import dev.gluetriage.evidence.Network.Permission;
import dev.gluetriage.evidence.Network.SecurityGroup;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All of a connection's security groups, whose rules add up. */
record SecurityGroups(List<SecurityGroup> groups, NetworkFixes fixes) {
  private static final int LAST_PORT = 65_535;

  /** Empty unless every one was read, as any of them could hold the rule. */
  static Optional<SecurityGroups> of(
      Network network, Network.Connection connection, NetworkFixes fixes) {
    List<SecurityGroup> all = requireNonNullElse(network.securityGroups(), List.of());
    List<SecurityGroup> own =
        connection.securityGroupIds().stream()
            .flatMap(id -> all.stream().filter(group -> group.groupId().equals(id)).limit(1))
            .toList();
    return own.isEmpty() || own.size() < connection.securityGroupIds().size()
        ? Optional.empty()
        : Optional.of(new SecurityGroups(own, fixes));
  }

  /** Whether the workers may reach each other on all TCP ports, as Glue demands. */
  NetworkCheck amongWorkers(NetworkRange subnet) {
    boolean in = admitsWorkers(SecurityGroup::ipPermissions, subnet);
    boolean out = admitsWorkers(SecurityGroup::ipPermissionsEgress, subnet);
    if (in && out) {
      return NetworkCheck.open("the workers may reach each other under " + ids());
    }
    String ways = in ? "outbound" : out ? "inbound" : "inbound or outbound";
    String id = groups.get(0).groupId();
    Fix fix =
        groups.size() > 1 || in == out
            ? new Fix(
                "Let " + (groups.size() > 1 ? "one of " : "") + ids() + " reach itself",
                "Allow all TCP ports in and out, with that same group as the source and the destination. Its other members gain the same access, so a group of Glue's own is best.")
            : fixes.allow(
                "Let " + id + " reach itself, " + ways,
                "It opens all TCP ports among the group's members, and to nobody else. If more than Glue uses the group, give the connection one of its own instead.",
                id,
                in,
                0,
                LAST_PORT,
                "UserIdGroupPairs=[{GroupId=" + id + "}]");
    return NetworkCheck.closed(
        "no " + ways + " rule of " + ids() + " allows all TCP ports between the workers", fix);
  }

  private boolean admitsWorkers(
      Function<SecurityGroup, List<Permission>> side, NetworkRange subnet) {
    return rules(side, 0, LAST_PORT).stream()
        .anyMatch(
            rule ->
                blocks(rule).anyMatch(block -> block.overlaps(subnet))
                    || !rule.prefixListIds().isEmpty()
                    || rule.userIdGroupPairs().stream().anyMatch(this::isOwn));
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
    String what = port == 0 ? "all ports" : "port " + port;
    if (blocks.stream().anyMatch(block -> block.contains(to))
        || prefixList.filter(lists::contains).isPresent()) {
      return NetworkCheck.open("the rules of " + ids() + " allow " + what + " out");
    }
    boolean mayFit =
        !lists.isEmpty()
            || blocks.stream()
                .anyMatch(block -> block.overlaps(to) && !(isPublic && block.isPrivate()))
            || (!isPublic && rules.stream().anyMatch(rule -> !rule.userIdGroupPairs().isEmpty()));
    if (port == 0) {
      return NetworkCheck.unknown("the rules of " + ids() + " allow only some traffic out");
    }
    String id = groups.get(0).groupId();
    String title = "Allow port " + port + " out of " + id + " to " + server.host();
    String detail = "Its outbound rules are narrow. Add this one destination, and leave the rest.";
    if (mayFit) {
      return NetworkCheck.unknown(
          "the rules of %s allow %s out only to %s, which may not hold the server"
              .formatted(ids(), what, peers(rules)),
          new Fix(title + ", unless a rule covers it", detail));
    }
    // A name's address may change, and a rule for it would then fail some later night.
    Fix fix = new Fix(title, detail);
    if (prefixList.isPresent() || server.host().equals(server.ip())) {
      String peer =
          prefixList
              .map(list -> "PrefixListIds=[{PrefixListId=" + list + "}]")
              .orElse("IpRanges=[{CidrIp=" + server.ip() + "/32}]");
      fix = fixes.allow(title, detail, id, true, port, port, peer);
    }
    return NetworkCheck.closed(
        "no outbound rule of " + ids() + " allows " + what + " to " + server.host(), fix);
  }

  private static String peers(List<Permission> rules) {
    Set<String> peers = new LinkedHashSet<>();
    for (Permission rule : rules) {
      rule.ipRanges().forEach(range -> peers.add(range.cidrIp()));
      rule.userIdGroupPairs().forEach(pair -> peers.add(pair.groupId()));
      rule.prefixListIds().forEach(list -> peers.add(list.prefixListId()));
    }
    return peers.size() > 2 ? peers.size() + " destinations" : String.join(" and ", peers);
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

  private String ids() {
    return groups.stream().map(SecurityGroup::groupId).collect(Collectors.joining(", "));
  }
}
