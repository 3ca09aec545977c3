package dev.gluetriage.inspect.network;

import static dev.gluetriage.inspect.network.NetworkCheck.closed;
import static dev.gluetriage.inspect.network.NetworkCheck.open;
import static dev.gluetriage.inspect.network.NetworkCheck.unknown;
import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.evidence.Network;
import dev.gluetriage.evidence.Network.AclEntry;
import dev.gluetriage.evidence.Network.NetworkAcl;
import dev.gluetriage.evidence.Network.PortRange;
import dev.gluetriage.inspect.Blanks;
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

  /** The number of the rule that denies all else. */
  private static final int LAST_RULE = 32_767;

  static Optional<SubnetAcl> of(Network network, Network.Subnet subnet) {
    String id = subnet.subnetId();
    return requireNonNullElse(network.networkAcls(), List.<NetworkAcl>of()).stream()
        .filter(acl -> acl.associations().stream().anyMatch(tie -> tie.subnetId().equals(id)))
        .findFirst()
        .map(acl -> new SubnetAcl(acl, subnet));
  }

  NetworkCheck to(NetworkServer server, boolean isPublic) {
    Blanks words = server.words().with("acl", acl.networkAclId()).with("subnet", subnet.subnetId());
    NetworkRange to = server.address().orElse(NetworkRange.ALL);
    if (to.isIn(subnet.cidrBlock())) {
      return open(words, "network.acl.same-subnet");
    }
    int port = server.port();
    List<AclEntry> out =
        deciding(true, to, isPublic, port == 0 ? ALL_PORTS : new PortRange(port, port));
    List<AclEntry> back = deciding(false, to, isPublic, REPLIES);
    if (Stream.of(out, back).allMatch(rules -> rules.stream().allMatch(SubnetAcl::allows))) {
      return open(words, "network.acl.open");
    }
    boolean outDenied = out.stream().noneMatch(SubnetAcl::allows);
    if (!outDenied && back.stream().anyMatch(SubnetAcl::allows)) {
      return unknown(words, "network.acl.partly");
    }
    int rule = (outDenied ? out : back).get(0).ruleNumber();
    Blanks denial =
        words
            .with("traffic", words.text(outDenied ? "network.acl.requests" : "network.acl.replies"))
            .with("rule", rule < LAST_RULE ? rule : null)
            .with("owner", subnet.ownerId())
            .with("byRule", rule < LAST_RULE);
    NetworkCheck check = closed(denial, "network.acl.denies");
    return isPublic || !server.ip().isEmpty()
        ? check
        : check.within(words, "network.unless.same-subnet").suspected();
  }

  /** The rules that could decide a packet's fate, up to the first that covers them all. */
  private List<AclEntry> deciding(
      boolean egress, NetworkRange peer, boolean isPublic, PortRange ports) {
    List<AclEntry> deciding = new ArrayList<>();
    for (AclEntry entry :
        acl.entries().stream().sorted(Comparator.comparingInt(AclEntry::ruleNumber)).toList()) {
      PortRange named = entry.portRange();
      PortRange own = named == null || entry.protocol().equals("-1") ? ALL_PORTS : named;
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
    deciding.add(new AclEntry(LAST_RULE, egress, "-1", "deny", "0.0.0.0/0", null));
    return deciding;
  }

  private static boolean allows(AclEntry entry) {
    return entry.ruleAction().equals("allow");
  }
}
