package dev.gluetriage.inspect.network;

import dev.gluetriage.evidence.Network;
import dev.gluetriage.evidence.Network.Connection;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.rooterror.FirstError;
import dev.gluetriage.rules.Inspects;
import dev.gluetriage.rules.Match;
import dev.gluetriage.support.Lists;
import dev.gluetriage.support.Mask;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A failure that a connection's network can explain. */
public record NetworkInspection(InspectionContext context, Match match) {
  private static final Set<Inspects> OF_NETWORK =
      EnumSet.range(Inspects.NETWORK_PATH, Inspects.CONNECTION);

  public static Optional<NetworkInspection> of(InspectionContext context) {
    return context
        .finding()
        .bestMatch()
        .filter(match -> OF_NETWORK.contains(context.inspects()))
        .filter(match -> match.kind() == context.finding().kind())
        .map(match -> new NetworkInspection(context, match))
        .filter(inspection -> !inspection.isOfPath() || !inspection.serverAnswered());
  }

  /** Empty if what was read shows nothing either way. */
  public Optional<Observation> observe(Network seen) {
    boolean allRead = seen.connections().size() >= seen.named().size();
    NetworkServer server = isOfPath() ? server(seen, allRead).orElse(null) : null;
    if (isOfPath() && server == null) {
      return Optional.empty();
    }
    List<Connection> inVpc =
        seen.connections().stream().filter(own -> !own.subnetId().isEmpty()).toList();
    if (inVpc.isEmpty()) {
      return server != null && allRead ? outsideAnyVpc(server) : Optional.empty();
    }
    // Which connection Glue takes is not documented, but its error may name the subnet.
    String subnet = context.value("subnet");
    List<Connection> candidates =
        inVpc.stream().filter(own -> subnet.isEmpty() || own.subnetId().equals(subnet)).toList();
    return new NetworkReview(seen, server, context).of(candidates, allRead || !subnet.isEmpty());
  }

  private boolean isOfPath() {
    return context.inspects() == Inspects.NETWORK_PATH;
  }

  /** A refusal, or an earlier answer, shows that the path is open. */
  private boolean serverAnswered() {
    String answer = "(?is).*(?:refused|rejected|successfully received|NotEnoughReplicas).*";
    return context.finding().values().containsKey("worked") || match.link().text().matches(answer);
  }

  /** The host that the error names. A client's error that names none is about the connection's. */
  private Optional<NetworkServer> server(Network seen, boolean allRead) {
    FirstError first = context.finding().firstError();
    String error = match.link().text() + "\n" + (first == null ? "" : first.text());
    List<NetworkServer> known =
        seen.connections().stream()
            .filter(own -> !own.host().isEmpty() && !own.host().contains(Mask.TEXT))
            .map(own -> NetworkServer.of(own.host(), own.port()))
            .distinct()
            .toList();
    String host = context.value("host");
    if (host.isEmpty()) {
      return Lists.only(known).filter(own -> allRead && isOfItsClient(error, own));
    }
    return NetworkServer.inUrl(host)
        .map(named -> NetworkServer.inError(named, error))
        .map(named -> named.port() > 0 ? named : withPort(named, known))
        .filter(named -> !named.ip().matches("(?:0|127|169\\.254)\\..*"));
  }

  private static boolean isOfItsClient(String error, NetworkServer server) {
    boolean broker = server.port() >= 9_092 && server.port() <= 9_198;
    String client = broker ? "kafka|broker|topic|node assignment" : "SQL\\w*Exception|\\.jdbc\\.";
    return error.matches("(?is).*(?:" + client + ").*");
  }

  private static NetworkServer withPort(NetworkServer server, List<NetworkServer> known) {
    List<NetworkServer> same =
        known.stream().filter(own -> own.host().equals(server.host())).toList();
    int port = server.service().isPresent() ? 443 : same.size() == 1 ? same.get(0).port() : 0;
    return new NetworkServer(server.host(), port, server.ip());
  }

  private Optional<Observation> outsideAnyVpc(NetworkServer server) {
    Instant edited = context.evidence().run().jobModifiedOn();
    Instant started = context.evidence().run().startedOn();
    if (server.service().isPresent()
        || (edited != null && started != null && edited.isAfter(started))) {
      return Optional.empty();
    }
    return Optional.of(
        server.address().filter(NetworkRange::isPrivate).isPresent()
            ? server.words().lasting("network.review.outside-private")
            : server.words().inOrder("network.review.outside"));
  }
}
