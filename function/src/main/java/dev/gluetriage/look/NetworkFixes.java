package dev.gluetriage.look;

import dev.gluetriage.advise.Fix;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.support.Shell;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Fixes in the network's own ids. A command only adds, and only what cannot cut off or reroute
 * anything that works. None updates a connection, which would need its password.
 */
record NetworkFixes(GlueEvent event, boolean retrying) {

  /** Without its command if Glue is retrying, or a word of it was redacted or is not an id. */
  Fix withCommand(String title, String detail, String... words) {
    if (retrying
        || !Stream.of(words)
            .allMatch(
                word -> word.matches("[\\w.,:/={}\\[\\]-]++") && !word.contains(Evidence.MASK))) {
      return new Fix(title, detail);
    }
    String arguments = Stream.of(words).map(Shell::quoted).collect(Collectors.joining(" "));
    String command =
        Shell.inAccount(
            event.account(),
            event.region(),
            "aws ec2 " + arguments + " --region " + Shell.quoted(event.region()));
    return new Fix(title, detail, null, command, null, false);
  }

  /** Takes the peer in the AWS CLI's shorthand. */
  Fix allow(String title, String detail, String group, boolean out, int from, int to, String peer) {
    return withCommand(
        title,
        detail,
        "authorize-security-group-" + (out ? "egress" : "ingress"),
        "--group-id",
        group,
        "--ip-permissions",
        "IpProtocol=tcp,FromPort=" + from + ",ToPort=" + to + "," + peer);
  }

  static Fix editConnection(String title, String detail) {
    return new Fix(
        title,
        detail
            + " Edit it in the console or its template: update-connection replaces all of it, password included.");
  }
}
