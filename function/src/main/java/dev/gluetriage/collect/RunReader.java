package dev.gluetriage.collect;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.eventlog.LegacyLogNames;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Logs;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.log.LogEvent;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;

/** One reading of one run: every part that its scope includes, all side by side. */
public final class RunReader {
  private final AwsClients aws;
  private final GlueEvent event;
  private final Scope scope;
  private final TimeBudget budget;
  private final Collector collector;
  private final Set<Long> applications = ConcurrentHashMap.newKeySet();
  private final Map<Class<?>, PendingRead<Optional<?>>> parts = new HashMap<>();
  private final CountDownLatch logsArrived;

  RunReader(Collector collector, AwsClients aws, GlueEvent event, Scope scope, TimeBudget budget) {
    this.collector = collector;
    this.aws = aws;
    this.event = event;
    this.scope = scope;
    this.budget = budget;
    boolean readsLogs = scope == Scope.EVERYTHING && !collector.skipped().contains(Logs.class);
    logsArrived = new CountDownLatch(readsLogs ? 1 : 0);
  }

  public AwsClients aws() {
    return aws;
  }

  public GlueEvent event() {
    return event;
  }

  public Scope scope() {
    return scope;
  }

  public ReplyListener listener() {
    return collector.listener();
  }

  public TimeBudget budget() {
    return budget;
  }

  LateLogs lateLogs() {
    return collector.lateLogs();
  }

  /** Waits for Glue's answers, which have an earlier deadline of their own. */
  public RunDetails run() {
    return await(RunDetails.class, budget.until(Phase.COLLECTION), gap -> {})
        .orElse(RunDetails.UNKNOWN);
  }

  /** Waits for another part, though no longer than leaves time to use it. */
  public <T> Optional<T> part(Class<T> type) {
    return await(type, budget.until(Phase.LATE_LOGS), gap -> {});
  }

  /** Waits until the logs have arrived. The event log and the metrics trail a run as they do. */
  public void awaitLogs() throws InterruptedException {
    logsArrived.await();
  }

  void logsArrived() {
    logsArrived.countDown();
  }

  /** Tells the listener, and notes which Spark applications the run's own driver names. */
  void streamRead(String group, String name, List<LogEvent> events) {
    if (name.endsWith(event.runId()) || name.endsWith(event.runId() + "-driver")) {
      events.forEach(line -> applications.addAll(LegacyLogNames.applicationsIn(line.message())));
    }
    listener().stream(group, name, events);
  }

  /** Waits until the logs are read. Gives the start times of the Spark applications named there. */
  public Set<Long> applicationsInDriverLog() {
    await(Logs.class, budget.until(Phase.COLLECTION), gap -> {});
    return Set.copyOf(applications);
  }

  public EvidenceSource.Memory memory() {
    return collector.memory();
  }

  Evidence read() {
    // A part that asks for a later one must find it started.
    synchronized (parts) {
      for (EvidencePart<?> part : EvidenceParts.BEFORE_LOOKS) {
        if (scope.includes(part)
            && part.appliesTo(event)
            && !collector.skipped().contains(part.type)) {
          parts.put(
              part.type,
              new PendingRead<>(Optional.empty(), part::unread, own -> part.fetch(this, own)));
        }
      }
    }
    Map<Class<?>, Object> values = new HashMap<>();
    List<Gap> gaps = new ArrayList<>();
    for (EvidencePart<?> part : EvidenceParts.BEFORE_LOOKS) {
      await(part.type, part.awaitedUntil(budget), gaps::add)
          .ifPresent(value -> values.put(part.type, value));
    }
    return new Evidence(event, values, gaps);
  }

  private <T> Optional<T> await(Class<T> type, Deadline deadline, Consumer<Gap> gaps) {
    PendingRead<Optional<?>> read;
    synchronized (parts) {
      read = parts.get(type);
    }
    return read == null ? Optional.empty() : read.await(deadline, gaps).map(type::cast);
  }
}
