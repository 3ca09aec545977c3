package dev.gluetriage.inspect.network;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.Network;
import dev.gluetriage.evidence.Network.Connection;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.inspect.network.NetworkCheck.State;
import dev.gluetriage.rooterror.FirstError;
import dev.gluetriage.rules.Match;
import dev.gluetriage.rules.Rerun;
import dev.gluetriage.support.Mask;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts the checks of a job's connections into one observation. */
record NetworkReview(Network network, NetworkFailure failure, InspectionContext context) {

  /** One connection's checks, the most telling first. */
  private record Checked(Connection connection, List<NetworkCheck> checks) {
    boolean has(State state) {
      return checks.stream().anyMatch(check -> check.state() == state);
    }

    boolean isFaulty() {
      return checks.stream().anyMatch(NetworkCheck::isFault);
    }
  }

  /** Empty if what was read shows nothing either way. */
  public Optional<Observation> observation() {
    Optional<NetworkServer> server = server();
    if (failure == NetworkFailure.NO_ANSWER && server.isEmpty()) {
      return Optional.empty();
    }
    List<Connection> inVpc =
        network.connections().stream().filter(own -> !own.subnetId().isEmpty()).toList();
    boolean allRead = network.connections().size() >= network.named().size();
    if (inVpc.isEmpty()) {
      return server.filter(unused -> allRead).flatMap(this::outsideAnyVpc);
    }
    // Which connection Glue takes is not documented, but its error may name the subnet.
    String subnet = context.finding().values().get("subnet");
    List<Connection> named = inVpc.stream().filter(own -> own.subnetId().equals(subnet)).toList();
    if (subnet != null && named.isEmpty()) {
      return Optional.empty();
    }
    // Connections in the same place fare alike.
    Set<List<Object>> places = new HashSet<>();
    List<Checked> all =
        (named.isEmpty() ? inVpc : named)
            .stream().filter(own -> places.add(place(own))).map(own -> check(own, server)).toList();
    boolean complete = allRead || !named.isEmpty();
    Checked worst =
        all.stream()
            .filter(checked -> !checked.checks().isEmpty())
            .min(Comparator.comparing(checked -> checked.checks().get(0).state()))
            .orElse(null);
    if (worst == null) {
      return Optional.empty();
    }
    boolean allChecked = all.stream().noneMatch(any -> any.checks().isEmpty());
    return Optional.of(
        worst.isFaulty()
            ? fault(worst, complete && all.stream().allMatch(Checked::isFaulty), all.size())
            : inOrder(worst, server, complete && allChecked));
  }

  private static List<Object> place(Connection own) {
    return List.of(
        own.subnetId(), Set.copyOf(own.securityGroupIds()), own.availabilityZone(), own.status());
  }

  private Checked check(Connection connection, Optional<NetworkServer> server) {
    RunDetails run = context.evidence().run();
    NetworkFixes fixes = new NetworkFixes(context.event(), run.willRetry(context.event()));
    ConnectionChecks checks = new ConnectionChecks(network, connection, fixes);
    List<NetworkCheck> results =
        server.map(checks::pathTo).orElseGet(() -> checks.setup(failure, run.workers()));
    return new Checked(
        connection, results.stream().sorted(Comparator.comparing(NetworkCheck::state)).toList());
  }

  /**
   * The host that the error names. A JDBC error that names none is taken to be the connection's.
   */
  private Optional<NetworkServer> server() {
    if (failure != NetworkFailure.NO_ANSWER) {
      return Optional.empty();
    }
    Finding finding = context.finding();
    FirstError first = finding.firstError();
    Match match = finding.matches().get(0);
    String error = match.link().text() + "\n" + (first == null ? "" : first.text());
    List<NetworkServer> known =
        network.connections().stream()
            .filter(own -> !own.host().isEmpty() && !own.host().contains(Mask.TEXT))
            .map(own -> NetworkServer.of(own.host(), own.port()))
            .distinct()
            .toList();
    String host = finding.values().get("host");
    if (host == null) {
      boolean ownKind =
          error.matches("(?is).*kafka.*")
              ? known.stream().allMatch(own -> own.port() >= 9_092 && own.port() <= 9_198)
              : error.matches("(?is).*(?:SQL\\w*Exception|\\.jdbc\\.).*");
      boolean only = known.size() == 1 && network.connections().size() >= network.named().size();
      return ownKind && only ? Optional.of(known.get(0)) : Optional.empty();
    }
    return NetworkServer.inUrl(host)
        .map(named -> NetworkServer.inError(named, error))
        .map(named -> named.port() > 0 ? named : withPort(named, known))
        .filter(named -> !named.ip().matches("(?:0|127|169\\.254)\\..*"));
  }

  private static NetworkServer withPort(NetworkServer server, List<NetworkServer> known) {
    List<NetworkServer> same =
        known.stream().filter(own -> own.host().equals(server.host())).toList();
    int port = server.service().isPresent() ? 443 : same.size() == 1 ? same.get(0).port() : 0;
    return new NetworkServer(server.host(), port, server.ip());
  }

  private Optional<Observation> outsideAnyVpc(NetworkServer server) {
    RunDetails run = context.evidence().run();
    Instant edited = run.jobModifiedOn();
    Instant started = run.startedOn();
    if (server.service().isPresent()
        || (edited != null && started != null && edited.isAfter(started))) {
      return Optional.empty();
    }
    String text = "The job has no connection with a subnet, so it runs outside your VPCs";
    Fix attach =
        new Fix(
            "Give the job a connection in a VPC that reaches " + server.host(),
            "A connection of type Network will do. Its subnet needs an S3 endpoint or a NAT gateway, and its security group must reach itself and be admitted by the server's.");
    if (server.address().filter(NetworkRange::isPrivate).isPresent()) {
      text += " and cannot reach the private address " + server.ip() + ".";
      return Optional.of(Observation.fault(text, attach).withRerun(Rerun.NO));
    }
    text += ". It reaches " + server.host() + " only if that is open to the internet.";
    return Optional.of(Observation.inOrder(text));
  }

  private Observation fault(Checked faulty, boolean whicheverIsUsed, int candidates) {
    String name = faulty.connection().name();
    List<NetworkCheck> faults =
        faulty.checks().stream()
            .filter(NetworkCheck::isFault)
            .map(check -> whicheverIsUsed && candidates == 1 ? check : check.suspected())
            .toList();
    String lead =
        whicheverIsUsed
            ? "Connection " + name + ": "
            : "Glue uses one of the job's connections. If it took " + name + ": ";
    String text =
        lead
            + faults.get(0).text()
            + "."
            + (faults.size() > 1 ? " Also, " + faults.get(1).text() + "." : "")
            + (whicheverIsUsed && candidates > 1 ? " Its other connections have faults too." : "");
    boolean certain = whicheverIsUsed && faulty.has(State.CLOSED);
    // Each fault's best fix comes before any alternative.
    List<Fix> fixes =
        Stream.of(
                faults.stream().flatMap(check -> check.fixes().stream().limit(1)),
                faults.stream().flatMap(check -> check.fixes().stream().skip(1)),
                certain ? Stream.<Fix>empty() : context.usualFixes().stream())
            .flatMap(Function.identity())
            .toList();
    Observation seen = Observation.fault(text, fixes);
    return certain && candidates == 1 ? seen.withRerun(Rerun.NO) : seen;
  }

  private Observation inOrder(Checked checked, Optional<NetworkServer> server, boolean complete) {
    Connection connection = checked.connection();
    boolean open = !checked.has(State.UNKNOWN);
    String text =
        "Connection %s%s: %s.%s"
            .formatted(
                connection.name(),
                open ? " shows no fault" : " could not be cleared",
                checked.checks().stream()
                    .filter(check -> open || check.state() == State.UNKNOWN)
                    .map(NetworkCheck::text)
                    .collect(Collectors.joining("; ")),
                complete ? "" : " Glue may have used another, which was not read.");
    if (server.isEmpty() || !complete) {
      // The usual fix would add what is already there.
      boolean mended = open && complete && failure.hasOneCause();
      return Observation.inOrder(
          text,
          mended ? List.of(whatChanged("What Glue complained of is in order now.")) : List.of());
    }
    NetworkServer to = server.get();
    List<Fix> fixes = new ArrayList<>();
    checked.checks().forEach(check -> fixes.addAll(check.fixes()));
    if (!open || to.service().isPresent()) {
      fixes.addAll(fixes.isEmpty() ? List.of() : context.usualFixes());
      return Observation.inOrder(text, open ? List.of(whatElse(to)) : fixes);
    }
    String groups = String.join(" or ", connection.securityGroupIds());
    return Observation.inOrder(
        text + " The server's side was not read.",
        new Fix(
            "Check that " + to.text() + " is up, and admits the job",
            "In this VPC, its security group must admit %s, and its subnet's ACL the job's subnet. On the internet, its firewall must admit the NAT gateway's address. In another VPC, it needs a route each way."
                .formatted(groups)));
  }

  private static Fix whatElse(NetworkServer service) {
    return whatChanged(
        "What was read leaves the path to %s open. A proxy that the job sets, or the ACL of a NAT gateway's subnet, could still close it."
            .formatted(service.host()));
  }

  private static Fix whatChanged(String state) {
    return new Fix(
        "See whether the network changed since the run",
        state + " CloudTrail shows changes to the connection, its routes and its rules.");
  }
}
