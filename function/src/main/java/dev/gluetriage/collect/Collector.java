package dev.gluetriage.collect;

import dev.gluetriage.activity.LogStream;
import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.collect.inspect.Inspector;
import dev.gluetriage.collect.logs.LateLogs;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.log.SearchLimit;
import dev.gluetriage.parts.EvidencePart;
import dev.gluetriage.parts.EvidenceReader;
import dev.gluetriage.parts.EvidenceSource;
import dev.gluetriage.parts.Inspections;
import dev.gluetriage.parts.ReadScope;
import dev.gluetriage.settings.Spokes;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Reads runs from AWS, each with the credentials of its own account.
 *
 * @param searchLimit takes a driver's streams
 */
public record Collector(
    Accounts accounts,
    LateLogs lateLogs,
    Function<List<LogStream>, SearchLimit> searchLimit,
    ReplyListener listener)
    implements EvidenceSource {
  @Override
  public EvidenceReader open(GlueEvent event, Memory memory) {
    return new OneEvent(event, memory);
  }

  /** One event's reader, which keeps AWS's answers from one read to the next. */
  private final class OneEvent implements EvidenceReader {
    private final GlueEvent event;
    private final Memory memory;
    private final Answers answers = new Answers();

    OneEvent(GlueEvent event, Memory memory) {
      this.event = event;
      this.memory = memory;
    }

    @Override
    public Evidence read(ReadScope scope, TimeBudget budget) {
      List<Gap> gaps = new ArrayList<>();
      return new PendingRead(this::notAssumed, unused -> Optional.of(clients().signedIn()))
          .await(budget.until(Phase.GLUE), gaps::add)
          .map(
              signedIn ->
                  new RunReader(Collector.this, clients(), event, memory, answers, scope, budget)
                      .read())
          .orElseGet(() -> new Evidence(event, Map.of(), gaps));
    }

    /** Side by side. */
    @Override
    public Evidence inspect(Inspections inspections, TimeBudget budget) {
      Deadline deadline = budget.forLooks();
      List<PendingRead> reads = new ArrayList<>();
      for (EvidencePart part : inspections.allowed()) {
        reads.add(
            PendingRead.of(
                part,
                gaps ->
                    new Inspector(clients(), inspections.context(), deadline).read(part, gaps)));
      }
      List<Gap> gaps = new ArrayList<>();
      Evidence seen = inspections.nothing();
      for (PendingRead read : reads) {
        seen = read.await(deadline, gaps::add).map(seen::with).orElse(seen);
      }
      return seen.withGaps(gaps);
    }

    private AwsClients clients() {
      return accounts.of(event.account(), event.region());
    }

    private Gap notAssumed(Throwable error) {
      return Gap.inLogs(
          Words.of(
              "unread.role",
              "role",
              Spokes.readerRole(event.region()),
              "account",
              event.account(),
              "reason",
              AwsFailure.reason(error)));
    }
  }
}
