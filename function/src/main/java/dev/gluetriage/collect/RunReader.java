package dev.gluetriage.collect;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.aws.GlueRuns;
import dev.gluetriage.aws.SdkJson;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.LastSuccess;
import dev.gluetriage.evidence.LogStream;
import dev.gluetriage.evidence.RowHistory;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;

/** One reading of one run: the run, its job, its logs and every part, all side by side. */
public final class RunReader {
  private static final JsonNode NOTHING = MissingNode.getInstance();

  private final AwsClients aws;
  private final GlueEvent event;
  private final Scope scope;
  private final TimeBudget budget;
  private final DriverApplications listener;
  private final EvidenceSource.Memory memory;
  private final PendingRead<JsonNode> run;
  private final PendingRead<JsonNode> job;
  private final Map<Class<?>, PendingRead<Optional<?>>> parts =
      Collections.synchronizedMap(new LinkedHashMap<>());
  private final CountDownLatch logsArrived;
  private final CountDownLatch logsRead = new CountDownLatch(1);

  RunReader(
      AwsClients aws,
      GlueEvent event,
      Scope scope,
      TimeBudget budget,
      ReplyListener listener,
      EvidenceSource.Memory memory) {
    this.aws = aws;
    this.event = event;
    this.scope = scope;
    this.budget = budget;
    this.listener = new DriverApplications(listener, event.runId());
    this.memory = memory;
    logsArrived = new CountDownLatch(scope == Scope.EVERYTHING ? 1 : 0);
    String name = event.jobName();
    PendingRead.Work<JsonNode> getRun = gaps -> new GlueRuns(aws, name).withId(event.runId());
    PendingRead.Work<JsonNode> getJob =
        gaps -> SdkJson.of(aws.glue().getJob(ask -> ask.jobName(name)).job());
    run =
        readIf(scope.includes(Scope.RUN) && event.hasJobRun(), "The run (glue:GetJobRun)", getRun);
    job =
        readIf(
            scope.includes(Scope.DEFINITION) && event.hasJobRun(), "The job (glue:GetJob)", getJob);
  }

  private static PendingRead<JsonNode> readIf(
      boolean wanted, String what, PendingRead.Work<JsonNode> work) {
    return PendingRead.of(what, NOTHING, wanted ? work : gaps -> NOTHING);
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
    return listener;
  }

  /** Waits for Glue's answers. */
  public RunDetails run() {
    return RunDetails.from(
        run.await(budget.until(Phase.GLUE), gap -> {}),
        job.await(budget.until(Phase.GLUE), gap -> {}));
  }

  /** Waits for another part, though no longer than leaves time to use it. */
  public <T> Optional<T> part(Class<T> type) {
    return Optional.ofNullable(parts.get(type))
        .flatMap(part -> part.await(budget.until(Phase.LATE_LOGS), gap -> {}))
        .map(type::cast);
  }

  /** Waits until the logs have arrived. The event log and the metrics trail a run as they do. */
  public void awaitLogs() throws InterruptedException {
    logsArrived.await();
  }

  /** Waits until the logs are read. Gives the start times of the Spark applications named there. */
  public Set<Long> applicationsInDriverLog() throws InterruptedIOException {
    try {
      logsRead.await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
    return listener.named();
  }

  public Optional<LastSuccess> remembered() {
    return memory.of(event);
  }

  public Optional<RowHistory> rememberedRows() {
    return memory.rows(event);
  }

  Evidence read(LateLogs lateLogs) {
    List<EvidencePart<?>> wanted =
        EvidenceParts.ALL.stream()
            .filter(part -> scope.includes(part) && part.appliesTo(event))
            .toList();
    for (EvidencePart<?> part : wanted) {
      parts.put(
          part.type, PendingRead.of(part.name, Optional.empty(), own -> part.fetch(this, own)));
    }
    List<Gap> gaps = new ArrayList<>();
    run.await(budget.until(Phase.GLUE), gaps::add);
    job.await(budget.until(Phase.GLUE), gaps::add);
    Deadline deadline = budget.until(Phase.COLLECTION);
    PendingRead.Work<List<LogStream>> logs =
        own ->
            scope.readsWholeLogs() && event.hasJobRun()
                ? new LogReader(this, lateLogs, budget).read(logsArrived::countDown, own)
                : scope.isScreening()
                    ? ErrorLines.read(this, lateLogs.time(), budget.until(Phase.WHOLE_LOGS))
                    : List.of();
    Function<Throwable, Gap> unread =
        error -> Gap.inLogs("The logs: " + AwsFailure.reason(error) + ".");
    List<LogStream> streams = new PendingRead<>(List.of(), unread, logs).await(deadline, gaps::add);
    logsArrived.countDown();
    logsRead.countDown();
    Map<Class<?>, Object> values = new HashMap<>();
    for (EvidencePart<?> part : wanted) {
      requireNonNull(parts.get(part.type))
          .await(part.awaitedUntil(budget), gaps::add)
          .ifPresent(value -> values.put(value.getClass(), value));
    }
    return new Evidence(event, run(), streams, values, gaps);
  }
}
