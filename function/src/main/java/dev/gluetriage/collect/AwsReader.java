package dev.gluetriage.collect;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.collect.inspect.Inspector;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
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
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The reader for one event. It keeps AWS's answers, so that nothing is asked twice. */
final class AwsReader implements EvidenceReader {
  /** The two questions on which all others depend. */
  enum Basis {
    RUN,
    JOB
  }

  final Collector collector;
  final GlueEvent event;
  final EvidenceSource.Memory memory;

  /** When the Spark applications began that the run's own driver names in its log. */
  final Set<Long> applications = ConcurrentHashMap.newKeySet();

  private final Map<Object, PendingRead> answers = new ConcurrentHashMap<>();

  AwsReader(Collector collector, GlueEvent event, EvidenceSource.Memory memory) {
    this.collector = collector;
    this.event = event;
    this.memory = memory;
  }

  @Override
  public Evidence read(ReadScope scope, TimeBudget budget) {
    forgetFailures();
    List<Gap> gaps = new ArrayList<>();
    return new PendingRead(this::notAssumed, unused -> Optional.of(aws().signedIn()))
        .await(budget.until(Phase.GLUE), gaps::add)
        .map(signedIn -> new RunReader(this, scope, budget).read())
        .orElseGet(() -> new Evidence(event, Map.of(), gaps));
  }

  /** Side by side. */
  @Override
  public Evidence inspect(Inspections inspections, TimeBudget budget) {
    Deadline deadline = budget.forInspections();
    List<PendingRead> reads = new ArrayList<>();
    for (EvidencePart part : inspections.allowed()) {
      reads.add(
          PendingRead.of(
              part,
              gaps -> new Inspector(aws(), inspections.context(), deadline).read(part, gaps)));
    }
    List<Gap> gaps = new ArrayList<>();
    Evidence seen = inspections.nothing();
    for (PendingRead read : reads) {
      seen = read.await(deadline, gaps::add).map(seen::with).orElse(seen);
    }
    return seen.withGaps(gaps);
  }

  AwsClients aws() {
    return collector.accounts().of(event.account(), event.region());
  }

  /** Starts the read, unless the question has been asked. */
  PendingRead answer(Object question, Supplier<PendingRead> start) {
    return answers.computeIfAbsent(question, unused -> start.get());
  }

  boolean hasAsked(Object question) {
    return answers.containsKey(question);
  }

  /** Forgets the reads that were throttled or late, and all that may have gone by those. */
  private void forgetFailures() {
    boolean all =
        Stream.of(Basis.values())
            .map(answers::get)
            .anyMatch(read -> read != null && read.isWorthRepeating());
    answers.values().removeIf(read -> all || read.isWorthRepeating());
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
