package dev.gluetriage.inspect.network;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.Network;
import dev.gluetriage.evidence.Network.AclEntry;
import dev.gluetriage.evidence.Network.NetworkAcl;
import dev.gluetriage.evidence.Network.PortRange;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A subnet's network ACL. It keeps no state, so the replies need a rule of their own. */
record SubnetAcl(NetworkAcl acl, Network.Subnet subnet) {
  /** Linux's ephemeral ports. */
  private static final PortRange REPLIES = new PortRange(32_768, 60_999);

  private static final PortRange ALL_PORTS = new PortRange(1, 65_535);

  static Optional<SubnetAcl> of(Network network, Network.Subnet subnet) {
    return Stream.ofNullable(network.networkAcls())
        .flatMap(List::stream)
        .filter(
            acl ->
                acl.associations().stream()
                    .anyMatch(tie -> tie.subnetId().equals(subnet.subnetId())))
        .findFirst()
        .map(acl -> new SubnetAcl(acl, subnet));
  }

  NetworkCheck to(NetworkServer server, boolean isPublic) {
    String id = acl.networkAclId();
    NetworkRange to = server.address().orElse(NetworkRange.ALL);
    if (to.isIn(subnet.cidrBlock())) {
      return NetworkCheck.open("no network ACL applies within the subnet");
    }
    int port = server.port();
    List<AclEntry> out =
        deciding(true, to, isPublic, port == 0 ? ALL_PORTS : new PortRange(port, port));
    List<AclEntry> back = deciding(false, to, isPublic, REPLIES);
    if (Stream.of(out, back).allMatch(rules -> rules.stream().allMatch(SubnetAcl::allows))) {
      return NetworkCheck.open("the network ACL is open");
    }
    boolean outDenied = out.stream().noneMatch(SubnetAcl::allows);
    if (!outDenied && back.stream().anyMatch(SubnetAcl::allows)) {
      return NetworkCheck.unknown("the network ACL " + id + " passes only some addresses or ports");
    }
    String what =
        outDenied
            ? (port == 0 ? "all ports" : "port " + port) + " out to " + server.host()
            : "the replies from " + server.host() + ", on ports 32768 to 60999";
    List<AclEntry> denying = outDenied ? out : back;
    int rule = denying.get(0).ruleNumber();
    String why =
        rule < 32_767
            ? "Rule %s denies it, so ask who added that rule. An allowing rule needs a lower number."
                .formatted(rule)
            : "No rule allows it.";
    NetworkCheck check =
        NetworkCheck.closed(
            "the network ACL %s of %s denies %s".formatted(id, subnet.subnetId(), what),
            new Fix(
                "Have " + id + " allow " + what,
                why
                    + " An ACL needs a rule each way: the server's port out, and ports 1024 to 65535 in."));
    return isPublic || !server.ip().isEmpty()
        ? check
        : check.unless("the server is in the same subnet");
  }

  /** The rules that could decide a packet's fate, up to the first that covers them all. */
  private List<AclEntry> deciding(
      boolean egress, NetworkRange peer, boolean isPublic, PortRange ports) {
    List<AclEntry> deciding = new ArrayList<>();
    for (AclEntry entry :
        acl.entries().stream().sorted(Comparator.comparingInt(AclEntry::ruleNumber)).toList()) {
      PortRange own =
          entry.protocol().equals("-1")
              ? ALL_PORTS
              : requireNonNullElse(entry.portRange(), ALL_PORTS);
      boolean applies =
          entry.egress() == egress
              && entry.protocol().matches("-1|6")
              && own.from() <= ports.to()
              && ports.from() <= own.to()
              && NetworkRange.of(entry.cidrBlock())
                  .filter(block -> block.overlaps(peer) && !(isPublic && block.isPrivate()))
                  .isPresent();
      if (applies) {
        deciding.add(entry);
        if (peer.isIn(entry.cidrBlock()) && own.from() <= ports.from() && ports.to() <= own.to()) {
          return deciding;
        }
      }
    }
    deciding.add(new AclEntry(32_767, egress, "-1", "deny", "0.0.0.0/0", null));
    return deciding;
  }

  private static boolean allows(AclEntry entry) {
    return entry.ruleAction().equals("allow");
  }
}
