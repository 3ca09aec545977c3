package dev.gluetriage.inspect.network;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.Network;
import dev.gluetriage.evidence.Network.Connection;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.inspect.Blanks;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.inspect.network.NetworkCheck.State;
import dev.gluetriage.rules.Inspects;
import dev.gluetriage.rules.Rerun;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Puts the checks of a job's connections into one observation.
 *
 * @param server the one that did not answer; null if Glue could not set up the connection
 */
record NetworkReview(Network network, @Nullable NetworkServer server, InspectionContext context) {
  /** If the one check of each passes, that rules out all that the error can mean. */
  private static final Set<Inspects> OF_ONE_CAUSE =
      Set.of(Inspects.ROUTE_TO_S3, Inspects.SECURITY_GROUP, Inspects.ZONE);

  /** One connection's checks, the most telling first. */
  private record Checked(Connection connection, List<NetworkCheck> checks) {
    boolean has(State state) {
      return checks.stream().anyMatch(check -> check.state() == state);
    }

    boolean isFaulty() {
      return checks.stream().anyMatch(NetworkCheck::isFault);
    }
  }

  /** Takes the connections that Glue may have used, and whether there can be no other. */
  Optional<Observation> of(List<Connection> candidates, boolean complete) {
    // Connections in the same place fare alike.
    Set<List<Object>> places = new HashSet<>();
    List<Checked> all =
        candidates.stream().filter(own -> places.add(place(own))).map(this::check).toList();
    List<Checked> read = all.stream().filter(own -> !own.checks().isEmpty()).toList();
    boolean allFaulty = complete && all.stream().allMatch(Checked::isFaulty);
    boolean allRead = complete && read.size() == all.size();
    return read.stream()
        .min(Comparator.comparing(own -> own.checks().get(0).state()))
        .map(own -> own.isFaulty() ? fault(own, allFaulty, all.size()) : inOrder(own, allRead));
  }

  private static List<Object> place(Connection own) {
    return List.of(
        own.subnetId(), Set.copyOf(own.securityGroupIds()), own.availabilityZone(), own.status());
  }

  private Checked check(Connection connection) {
    RunDetails run = context.evidence().run();
    Ec2Commands commands = new Ec2Commands(context.event(), run.willRetry(context.event()));
    ConnectionChecks checks = new ConnectionChecks(network, connection, commands);
    List<NetworkCheck> results =
        server == null ? checks.setup(context.inspects(), run.workers()) : checks.pathTo(server);
    return new Checked(
        connection, results.stream().sorted(Comparator.comparing(NetworkCheck::state)).toList());
  }

  private Observation fault(Checked faulty, boolean whicheverIsUsed, int candidates) {
    List<NetworkCheck> faults =
        faulty.checks().stream()
            .filter(NetworkCheck::isFault)
            .map(check -> whicheverIsUsed && candidates == 1 ? check : check.suspected())
            .toList();
    boolean certain = whicheverIsUsed && faulty.has(State.CLOSED);
    Observation seen =
        Blanks.of("connection", faulty.connection().name())
            .with("first", faults.get(0).text())
            .with("second", faults.size() > 1 ? faults.get(1).text() : null)
            .with("several", candidates > 1)
            .fault(whicheverIsUsed ? "network.review.fault" : "network.review.possible-fault")
            // Each fault's best fix comes before any alternative.
            .then(faults.stream().flatMap(check -> check.fixes().stream().limit(1)).toList())
            .then(faults.stream().flatMap(check -> check.fixes().stream().skip(1)).toList())
            .then(certain ? List.of() : context.usualFixes());
    return certain && candidates == 1 ? seen.withRerun(Rerun.NO) : seen;
  }

  private Observation inOrder(Checked checked, boolean complete) {
    State shown = checked.has(State.UNKNOWN) ? State.UNKNOWN : State.OPEN;
    List<NetworkCheck> checks =
        checked.checks().stream().filter(check -> check.state() == shown).toList();
    Blanks words =
        Blanks.of("connection", checked.connection().name())
            .with("groups", String.join(" or ", checked.connection().securityGroupIds()))
            .with("checks", String.join("; ", checks.stream().map(NetworkCheck::text).toList()))
            .with("complete", complete);
    if (shown == State.UNKNOWN) {
      List<Fix> fixes = checks.stream().flatMap(check -> check.fixes().stream()).toList();
      Observation seen = words.inOrder("network.review.not-cleared");
      return complete && !fixes.isEmpty() ? seen.then(fixes).then(context.usualFixes()) : seen;
    }
    if (server == null || !complete) {
      // The usual fix would add what is already there.
      boolean mended = complete && OF_ONE_CAUSE.contains(context.inspects());
      return words.inOrder(mended ? "network.review.in-order-now" : "network.review.no-fault");
    }
    boolean ofAws = server.service().isPresent();
    return words
        .and(server.words())
        .inOrder(ofAws ? "network.review.open-to-service" : "network.review.open-to-server");
  }
}
