package dev.gluetriage.inspect.network;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Network.SecurityGroup;
import dev.gluetriage.support.Mask;
import dev.gluetriage.support.Shell;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Commands in the network's own ids. One only adds, and only what cannot cut off or reroute
 * anything that works. None updates a connection, which would need its password.
 */
record Ec2Commands(GlueEvent event, boolean retrying) {
  /** Null if Glue is retrying, or a value was redacted or is not an id. */
  @Nullable String of(String call, String... values) {
    Predicate<String> isId =
        value -> value.matches("[\\w.,:/={}\\[\\]-]++") && !value.contains(Mask.TEXT);
    if (retrying || !Stream.of(values).allMatch(isId)) {
      return null;
    }
    String filled = call.formatted(Stream.of(values).map(Shell::quoted).toArray());
    String inRegion = "aws ec2 " + filled + " --region " + Shell.quoted(event.region());
    return Shell.inAccount(event.account(), event.region(), inRegion);
  }

  /** Takes the peer in the AWS CLI's shorthand. Only its owner can change a shared group. */
  @Nullable String allow(SecurityGroup group, boolean out, int from, int to, String peer) {
    String call = "authorize-security-group-%s --group-id %s --ip-permissions %s";
    String rule = "IpProtocol=tcp,FromPort=" + from + ",ToPort=" + to + "," + peer;
    return group.ownerId().isEmpty()
        ? of(call, out ? "egress" : "ingress", group.groupId(), rule)
        : null;
  }
}
