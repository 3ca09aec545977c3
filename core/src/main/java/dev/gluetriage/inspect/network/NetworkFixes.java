package dev.gluetriage.inspect.network;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.support.Mask;
import dev.gluetriage.support.Shell;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Fixes in the network's own ids. A command only adds, and only what cannot cut off or reroute
 * anything that works. None updates a connection, which would need its password.
 */
record NetworkFixes(GlueEvent event, boolean retrying) {

  /** Without its command if Glue is retrying, or a value in it was redacted or is not an id. */
  Fix withCommand(String title, String detail, String call, String... values) {
    Predicate<String> isId =
        value -> value.matches("[\\w.,:/={}\\[\\]-]++") && !value.contains(Mask.TEXT);
    if (retrying || !Stream.of(values).allMatch(isId)) {
      return new Fix(title, detail);
    }
    String filled = call.formatted(Stream.of(values).map(Shell::quoted).toArray());
    String inRegion = "aws ec2 " + filled + " --region " + Shell.quoted(event.region());
    String command = Shell.inAccount(event.account(), event.region(), inRegion);
    return new Fix(title, detail, null, command, null, false);
  }

  /** Takes the peer in the AWS CLI's shorthand. */
  Fix allow(String title, String detail, String group, boolean out, int from, int to, String peer) {
    String call = "authorize-security-group-%s --group-id %s --ip-permissions %s";
    String rule = "IpProtocol=tcp,FromPort=" + from + ",ToPort=" + to + "," + peer;
    return withCommand(title, detail, call, out ? "egress" : "ingress", group, rule);
  }

  static Fix editConnection(String title, String detail) {
    return new Fix(
        title,
        detail
            + " Edit it in the console or its template: update-connection replaces all of it, password included.");
  }
}
