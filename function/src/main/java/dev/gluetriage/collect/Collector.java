package dev.gluetriage.collect;

import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.settings.Spokes;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads a run from AWS, with the credentials of its own account. */
public record Collector(
    Accounts accounts,
    LateLogs lateLogs,
    ReplyListener listener,
    EvidenceSource.Memory memory,
    Set<Class<?>> skipped)
    implements EvidenceSource {
  public Collector(Accounts accounts, LateLogs lateLogs, ReplyListener listener, Memory memory) {
    this(accounts, lateLogs, listener, memory, Set.of());
  }

  public Collector(Accounts accounts, LateLogs lateLogs, ReplyListener listener) {
    this(accounts, lateLogs, listener, Memory.NONE);
  }

  @Override
  public Collector remembering(Memory other) {
    return new Collector(accounts, lateLogs, listener, other, skipped);
  }

  @Override
  public Collector without(Set<Class<?>> parts) {
    return new Collector(accounts, lateLogs, listener, memory, parts);
  }

  @Override
  public Evidence read(GlueEvent event, Scope scope, TimeBudget budget) {
    List<Gap> gaps = new ArrayList<>();
    PendingRead.Work<Optional<AwsClients>> signIn =
        unused -> Optional.of(accounts.of(event.account(), event.region()).signedIn());
    return new PendingRead<>(Optional.empty(), error -> notAssumed(event, error), signIn)
        .await(budget.until(Phase.GLUE), gaps::add)
        .map(aws -> new RunReader(this, aws, event, scope, budget).read())
        .orElseGet(() -> new Evidence(event, Map.of(), gaps));
  }

  @Override
  public Evidence look(Inspections looks, TimeBudget budget) {
    return looks.read(accounts, budget.forInspections());
  }

  private static Gap notAssumed(GlueEvent event, Throwable error) {
    String text =
        "The run, the job and the logs: the role %s in %s could not be assumed, as %s. Deploy the spoke stack there.";
    String role = Spokes.readerRole(event.region());
    return Gap.inLogs(text.formatted(role, event.account(), AwsFailure.reason(error)));
  }
}
