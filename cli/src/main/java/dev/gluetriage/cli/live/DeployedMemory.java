package dev.gluetriage.cli.live;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.LastSuccess;
import dev.gluetriage.evidence.RowHistory;
import dev.gluetriage.parts.EvidenceSource;
import dev.gluetriage.store.DynamoStore;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.store.Keys;
import dev.gluetriage.store.SuccessStore;
import dev.gluetriage.suggest.Suggestion;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Time;
import java.time.Duration;
import java.util.Optional;

/** What the deployed function remembers, read from its table with the caller's own rights. */
public final class DeployedMemory implements EvidenceSource.Memory {
  private final AwsClients aws;
  private boolean asked;
  private Optional<DynamoStore> table = Optional.empty();

  public DeployedMemory(AwsClients aws) {
    this.aws = aws;
  }

  @Override
  public Optional<RowHistory> rows(GlueEvent event) {
    return read(Keys.rows(event), RowHistory.class);
  }

  /** The one that followed the run's alert. */
  public Optional<Suggestion> suggestion(GlueEvent event) {
    return read(Keys.suggestion(event.runId()), Suggestion.class);
  }

  @Override
  public Optional<LastSuccess> of(GlueEvent event) {
    return table().flatMap(store -> new SuccessStore(store).read(event));
  }

  private <T> Optional<T> read(String key, Class<T> type) {
    return table()
        .map(store -> new IncidentStore(store, Time.REAL, Deadline.in(Duration.ZERO)))
        .flatMap(incidents -> incidents.read(key, type));
  }

  /** The command line needs no stack, so having none, or no right to see it, is not a gap. */
  private synchronized Optional<DynamoStore> table() {
    if (!asked) {
      asked = true;
      try {
        table = Optional.of(DeployedStack.find(aws, DeployedStack.USUAL_NAME).table());
      } catch (BadInputException | AwsCallException noStack) {
        return Optional.empty();
      }
    }
    return table;
  }
}
