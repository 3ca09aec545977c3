package dev.gluetriage.evidence;

import dev.gluetriage.activity.Activity;
import dev.gluetriage.activity.LogStream;
import dev.gluetriage.activity.Place;
import dev.gluetriage.activity.Plans;
import dev.gluetriage.rooterror.RunLogs;
import dev.gluetriage.script.Modules;
import dev.gluetriage.script.Script;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.support.Gap;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Everything known about one run, and what could not be read.
 *
 * @param parts each by its class: the {@link RunDetails}, the {@link Logs}, the {@link Script} and
 *     so on
 */
public record Evidence(RunSource source, Map<Class<?>, Object> parts, List<Gap> gaps) {
  public Evidence {
    parts = new HashMap<>(parts);
    RunDetails run = (RunDetails) parts.getOrDefault(RunDetails.class, RunDetails.UNKNOWN);
    if (run.isRunning() && source instanceof GlueEvent event) {
      parts.put(RunDetails.class, run.asOf(event.time()));
    }
    if (parts.get(Logs.class) instanceof Logs logs) {
      parts.put(Logs.class, new Logs(ownInOrder(logs.streams(), source, run), logs.captured()));
    }
    gaps = gaps.stream().distinct().toList();
  }

  public Evidence(
      RunSource source,
      RunDetails run,
      List<LogStream> streams,
      Map<Class<?>, Object> others,
      List<Gap> gaps) {
    this(
        source, merged(others, Map.of(RunDetails.class, run, Logs.class, new Logs(streams))), gaps);
  }

  public Evidence(RunSource source, RunDetails run, List<LogStream> streams, List<Gap> gaps) {
    this(source, run, streams, Map.of(JobTags.class, JobTags.NONE), gaps);
  }

  private static Map<Class<?>, Object> merged(
      Map<Class<?>, Object> parts, Map<Class<?>, Object> newer) {
    Map<Class<?>, Object> all = new HashMap<>(parts);
    all.putAll(newer);
    return all;
  }

  private static List<LogStream> ownInOrder(
      List<LogStream> streams, RunSource source, RunDetails run) {
    // One order, whatever the source, so that ties between streams always fall the same way.
    // Streams that name the run make those that only share its prefix needless, and suspect.
    boolean named = streams.stream().anyMatch(stream -> stream.name().contains(source.runId()));
    return streams.stream()
        .filter(stream -> !named || !isMatchedByTime(stream.name(), source, run))
        .sorted(
            Comparator.comparing((LogStream stream) -> String.valueOf(stream.group()))
                .thenComparing(LogStream::name))
        .toList();
  }

  /** Glue's event, for a caller that never gets saved logs. */
  public GlueEvent event() {
    return source.event().orElseThrow();
  }

  public RunDetails run() {
    return part(RunDetails.class).orElse(RunDetails.UNKNOWN);
  }

  public List<LogStream> streams() {
    return part(Logs.class).map(Logs::streams).orElse(List.of());
  }

  public <T> Optional<T> part(Class<T> type) {
    return Optional.ofNullable(parts.get(type)).map(type::cast);
  }

  /** With this part added, or in place of the one of its class. */
  public Evidence with(Object part) {
    return new Evidence(source, merged(parts, Map.of(part.getClass(), part)), gaps);
  }

  /** With the other's parts and gaps added. */
  public Evidence plus(Evidence other) {
    return new Evidence(source, merged(parts, other.parts), gaps).withGaps(other.gaps);
  }

  public Evidence without(Class<?> part) {
    Map<Class<?>, Object> rest = new HashMap<>(parts);
    rest.remove(part);
    return new Evidence(source, rest, gaps);
  }

  public Evidence withGaps(List<Gap> more) {
    return new Evidence(source, parts, Stream.concat(gaps.stream(), more.stream()).toList());
  }

  public Metrics metrics() {
    return part(Metrics.class).orElse(Metrics.NONE);
  }

  public EarlierRuns earlierRuns() {
    return part(EarlierRuns.class).orElse(EarlierRuns.NONE);
  }

  /** The script, unless it was saved after the run began or is known to be another. */
  public Optional<Script> scriptThatRan() {
    return part(Script.class).filter(Script::ran);
  }

  /** A new reading of the script that ran, with its modules and the run's arguments. */
  public ScriptReading readScript() {
    return new ScriptReading(
        scriptThatRan().orElse(null),
        part(Modules.class).map(Modules::texts).orElse(Map.of()),
        run().arguments());
  }

  /** Whether the run has arguments that are not known, and so secrets that are not. */
  public boolean argumentsUnread() {
    return source instanceof GlueEvent event
        && event.hasJobRun()
        && !(run().runKnown() && run().jobKnown());
  }

  /** Glue ends a streaming run as EXPIRED in order to restart it. That is no failure. */
  public boolean isPlannedRestart() {
    return source instanceof GlueEvent ended
        && ended.state().equals(GlueEvent.EXPIRED)
        && run().streaming();
  }

  /** A custom prefix can replace the run's id in a stream's name. Other jobs may share it. */
  public static boolean isMatchedByTime(String stream, RunSource source, RunDetails run) {
    return !stream.contains(source.runId())
        && run.streamPrefixes().stream().anyMatch(stream::startsWith);
  }

  /** Whether any stream could be another job's. */
  public boolean hasStreamsMatchedByTime() {
    return streams().stream().anyMatch(stream -> isMatchedByTime(stream.name(), source, run()));
  }

  /** Glue's own account of the failure. The event's copy can be cut short, so the longer wins. */
  public String glueMessage() {
    String fromRun =
        Optional.ofNullable(run().errorMessage())
            .or(() -> part(Crawl.class).map(Crawl::errorMessage))
            .or(this::messageInWorkflow)
            .orElse("");
    return fromRun.length() >= source.message().length() ? fromRun : source.message();
  }

  private Optional<String> messageInWorkflow() {
    return source
        .event()
        .flatMap(event -> part(Workflow.class).flatMap(workflow -> workflow.runOf(event)))
        .map(step -> step.path("ErrorMessage").textValue());
  }

  /** The streams to search for errors. The event log counts only with no driver log. */
  public List<LogStream> errorSources() {
    boolean hasDriver = streams().stream().anyMatch(stream -> stream.place() != Place.EXECUTOR);
    return Stream.concat(streams().stream(), eventLog().filter(unused -> !hasDriver)).toList();
  }

  /** What the search for the run's error starts from. */
  public RunLogs runLogs() {
    return runLogs(errorSources());
  }

  public RunLogs runLogs(List<LogStream> searched) {
    RunDetails run = run();
    boolean pasted = source instanceof SavedLogs;
    return new RunLogs(
        source.runId(),
        searched,
        gaps,
        (run.pythonShell() || run.jobKnown()) ? run.pythonShell() : null,
        new RunLogs.End(glueMessage(), source.failed(), pasted, run.neverLaunched()));
  }

  public Activity activity() {
    Activity unread =
        gaps.stream().anyMatch(Gap::hidesLogs)
            ? new Activity(Map.of(), Map.of(), Map.of(Activity.Tally.TASKS_SKIPPED, 1L), Plans.NONE)
            : Activity.NONE;
    return Activity.merge(
        Stream.concat(
                Stream.concat(eventLog(), streams().stream()).map(LogStream::activity),
                Stream.of(unread))
            .toList());
  }

  private Stream<LogStream> eventLog() {
    return part(EventLog.class).map(EventLog::stream).stream();
  }
}
