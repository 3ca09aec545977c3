package dev.gluetriage.collect;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.activity.LogStream;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.GlueRuns;
import dev.gluetriage.collect.logs.LogReader;
import dev.gluetriage.eventlog.LegacyLogNames;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.JobTags;
import dev.gluetriage.evidence.LastSuccess;
import dev.gluetriage.evidence.Logs;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.log.LogEvent;
import dev.gluetriage.parts.EvidencePart;
import dev.gluetriage.parts.ReadScope;
import dev.gluetriage.script.GuardedWrite;
import dev.gluetriage.script.Script;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One reading of one run: every part that its scope includes, all side by side. */
final class RunReader {
  private final AwsReader source;
  private final AwsClients aws;
  private final GlueEvent event;
  private final ReadScope scope;
  private final TimeBudget budget;
  private final Map<EvidencePart, PendingRead> parts = new EnumMap<>(EvidencePart.class);
  private final CompletableFuture<Boolean> logsArrived = new CompletableFuture<>();

  RunReader(AwsReader source, ReadScope scope, TimeBudget budget) {
    this.source = source;
    this.aws = source.aws();
    this.event = source.event;
    this.scope = scope;
    this.budget = budget;
  }

  Evidence read() {

    if (!scope.parts().contains(EvidencePart.LOGS)
        || scope.screening()
        || !event.hasJobRun()
        || source.hasAsked(question(EvidencePart.LOGS))) {
      logsArrived.complete(false);
    }
    // A part that asks for a later one must find it started.
    synchronized (parts) {
      for (EvidencePart part : scope.parts()) {
        if (part.appliesTo(event)) {
          parts.put(
              part,
              source.answer(question(part), () -> PendingRead.of(part, gaps -> fetch(part, gaps))));
        }
      }
    }
    Map<Class<?>, Object> values = new HashMap<>();
    List<Gap> gaps = new ArrayList<>();
    for (EvidencePart part : scope.parts()) {
      Phase until = part == EvidencePart.LAST_SUCCESS ? Phase.LAST_SUCCESS : Phase.COLLECTION;
      await(part, until, gaps::add).ifPresent(value -> values.put(part.type, value));
    }
    return new Evidence(event, values, gaps);
  }

  /** Of some parts, one scope asks more than another. */
  private Object question(EvidencePart part) {
    return switch (part) {
      case LOGS, EVENT_LOG -> List.of(part, scope.screening());
      case RUN, METRICS -> List.of(part, scope);
      default -> part;
    };
  }

  /** Empty if the run has none. An exception becomes a gap. */
  private Optional<?> fetch(EvidencePart part, Consumer<Gap> gaps)
      throws IOException, InterruptedException {
    return switch (part) {
      case RUN -> Optional.of(runAndJob(gaps));
      case LOGS -> Optional.of(new Logs(logs(gaps)));
      case EARLIER_RUNS -> Optional.of(GlueReader.earlierRuns(this));
      case SCRIPT -> run().neverLaunched() ? Optional.empty() : CodeReader.script(aws, run(), gaps);
      case MODULES -> CodeReader.modules(aws, run(), gaps);
      case EVENT_LOG -> EventLogReader.read(this, gaps);
      case METRICS -> Optional.of(MetricQueries.read(this));
      case TAGS -> Optional.of(new JobTags(runs().tags(event.account(), event.crawler())));
      case CRAWL -> Optional.of(CrawlReader.read(aws, event, budget, gaps));
      case WORKFLOW -> GlueReader.workflow(this);
      case SCHEDULE -> Optional.of(GlueReader.schedule(this));
      case LAST_SUCCESS ->
          event.failed()
              ? source.memory.of(event).flatMap(LastSuccess::unlessEmpty)
              : Optional.empty();
      case ROW_HISTORY -> source.memory.rows(event);
      case LISTING, CATALOG, NETWORK, DATA_QUALITY ->
          throw new IllegalArgumentException(part + " is read after the diagnosis");
    };
  }

  /** Either can be missing, and each has a gap of its own. */
  private RunDetails runAndJob(Consumer<Gap> gaps) {
    Supplier<JsonNode> run =
        ask(
            AwsReader.Basis.RUN,
            "The run (glue:GetJobRun)",
            () -> runs().withId(event.runId()),
            gaps);
    Supplier<JsonNode> job =
        scope.equals(ReadScope.RUN)
            ? MissingNode::getInstance
            : ask(AwsReader.Basis.JOB, "The job (glue:GetJob)", runs()::definition, gaps);
    return RunDetails.from(run.get(), job.get());
  }

  /** Returns a way to wait for Glue's answer. */
  private Supplier<JsonNode> ask(
      AwsReader.Basis question, String title, Supplier<JsonNode> call, Consumer<Gap> gaps) {
    PendingRead read =
        source.answer(question, () -> PendingRead.of(title, unused -> Optional.of(call.get())));
    return () ->
        read.await(budget.until(Phase.GLUE), gaps)
            .map(JsonNode.class::cast)
            .orElse(MissingNode.getInstance());
  }

  private List<LogStream> logs(Consumer<Gap> gaps) throws InterruptedException {
    try {
      LogReader logs = new LogReader(aws, event, run(), source.collector.lateLogs(), budget);
      if (scope.screening()) {
        return mayHideFailedWrite() ? logs.errorLines() : List.of();
      }
      logsArrived.complete(logs.readUntilQuiet());
      return logs.finish(source.collector.searchLimit(), this::streamRead, gaps);
    } finally {
      logsArrived.complete(false);
    }
  }

  private boolean mayHideFailedWrite() {
    RunDetails run = run();
    return !run.pythonShell()
        && part(EvidencePart.SCRIPT, Script.class)
            .filter(
                script ->
                    run.argument("--extra-py-files").isPresent()
                        || GuardedWrite.anyIn(new ScriptReading(script, Map.of(), run.arguments())))
            .isPresent();
  }

  /** Tells the listener, and notes which Spark applications the run's own driver names. */
  private void streamRead(String group, String name, List<LogEvent> events) {
    if (name.endsWith(event.runId()) || name.endsWith(event.runId() + "-driver")) {
      events.forEach(
          line -> source.applications.addAll(LegacyLogNames.applicationsIn(line.message())));
    }
    listener().stream(group, name, events);
  }

  /** Waits until the logs are read. Gives the start times of the Spark applications named there. */
  Set<Long> applicationsInDriverLog() {
    await(EvidencePart.LOGS, Phase.COLLECTION, gap -> {});
    return Set.copyOf(source.applications);
  }

  /**
   * Waits until the logs have arrived, and says whether the run had only just ended. The event log
   * and the metrics trail a run as they do.
   */
  boolean awaitLogs() {
    return logsArrived.join();
  }

  /** Waits for Glue's answers, which have an earlier deadline of their own. */
  RunDetails run() {
    return await(EvidencePart.RUN, Phase.COLLECTION, gap -> {})
        .map(RunDetails.class::cast)
        .orElse(RunDetails.UNKNOWN);
  }

  /** Waits for another part, though no longer than leaves time to use it. */
  <T> Optional<T> part(EvidencePart part, Class<T> type) {
    return await(part, Phase.LATE_LOGS, gap -> {}).map(type::cast);
  }

  private Optional<?> await(EvidencePart part, Phase until, Consumer<Gap> gaps) {
    PendingRead read;
    synchronized (parts) {
      read = parts.get(part);
    }
    return read == null ? Optional.empty() : read.await(budget.until(until), gaps);
  }

  AwsClients aws() {
    return aws;
  }

  GlueEvent event() {
    return event;
  }

  ReadScope scope() {
    return scope;
  }

  GlueRuns runs() {
    return new GlueRuns(aws, event.jobName());
  }

  ReplyListener listener() {
    return source.collector.listener();
  }
}
