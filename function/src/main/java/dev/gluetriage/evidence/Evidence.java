package dev.gluetriage.evidence;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Everything known about one run, and what could not be read.
 *
 * @param parts the optional evidence, such as the {@link Script}, by its class
 */
public record Evidence(
    RunSource source,
    RunDetails run,
    List<LogStream> streams,
    Map<Class<?>, Object> parts,
    List<Gap> gaps) {
  /** What stands in a text for what redaction took out. */
  public static final String MASK = "[redacted]";

  public Evidence {
    // One order, whatever the source, so that ties between streams always fall the same way.
    // Streams that name the run make those that only share its prefix needless, and suspect.
    boolean named = streams.stream().anyMatch(stream -> stream.name().contains(source.runId()));
    RunDetails given = run;
    streams =
        streams.stream()
            .filter(stream -> !named || !isMatchedByTime(stream.name(), source, given))
            .sorted(
                Comparator.comparing((LogStream stream) -> String.valueOf(stream.group()))
                    .thenComparing(LogStream::name))
            .toList();
    gaps = gaps.stream().distinct().toList();
    run = source instanceof GlueEvent event ? run.asOf(event.time()) : run;
  }

  public Evidence(RunSource source, RunDetails run, List<LogStream> streams, List<Gap> gaps) {
    this(source, run, streams, Map.of(JobTags.class, JobTags.NONE), gaps);
  }

  public <T> Optional<T> part(Class<T> type) {
    return Optional.ofNullable(parts.get(type)).map(type::cast);
  }

  /** With this part added, or in place of the one of its class. */
  public Evidence with(Object part) {
    Map<Class<?>, Object> all = new HashMap<>(parts);
    all.put(part.getClass(), part);
    return new Evidence(source, run, streams, all, gaps);
  }

  /** With the other's parts and gaps added. */
  public Evidence plus(Evidence other) {
    Map<Class<?>, Object> all = new HashMap<>(parts);
    all.putAll(other.parts);
    return new Evidence(source, run, streams, all, gaps).withGaps(other.gaps);
  }

  public Evidence withGaps(List<Gap> more) {
    return new Evidence(
        source, run, streams, parts, Stream.concat(gaps.stream(), more.stream()).toList());
  }

  public Metrics metrics() {
    return part(Metrics.class).orElse(Metrics.NONE);
  }

  public EarlierRuns earlierRuns() {
    return part(EarlierRuns.class).orElse(EarlierRuns.NONE);
  }

  /** The script, unless it was saved after the run began. */
  public Optional<Script> scriptThatRan() {
    return part(Script.class).filter(script -> !script.changedSinceStart());
  }

  /** Whether the run has arguments that are not known, and so secrets that are not. */
  public boolean argumentsUnread() {
    return source instanceof GlueEvent event
        && event.hasJobRun()
        && !(run.runKnown() && run.jobKnown());
  }

  /** Glue ends a streaming run as EXPIRED in order to restart it. That is no failure. */
  public boolean isPlannedRestart() {
    return source instanceof GlueEvent ended
        && ended.state().equals(GlueEvent.EXPIRED)
        && run.streaming();
  }

  /** A custom prefix can replace the run's id in a stream's name. Other jobs may share it. */
  public static boolean isMatchedByTime(String stream, RunSource source, RunDetails run) {
    return !stream.contains(source.runId())
        && run.streamPrefixes().stream().anyMatch(stream::startsWith);
  }

  /** Whether any stream could be another job's. */
  public boolean hasStreamsMatchedByTime() {
    return streams.stream().anyMatch(stream -> isMatchedByTime(stream.name(), source, run));
  }

  /** Glue's own account of the failure. The event's copy can be cut short, so the longer wins. */
  public String glueMessage() {
    String fromRun =
        Optional.ofNullable(run.errorMessage())
            .or(() -> part(Crawl.class).map(Crawl::errorMessage))
            .or(
                () ->
                    source
                        .event()
                        .flatMap(
                            event ->
                                part(Workflow.class).flatMap(workflow -> workflow.runOf(event)))
                        .map(step -> step.path("ErrorMessage").textValue()))
            .orElse("");
    return fromRun.length() >= source.message().length() ? fromRun : source.message();
  }

  /** The streams to search for errors. The event log counts only with no driver log. */
  public List<LogStream> errorSources() {
    boolean hasDriver = streams.stream().anyMatch(stream -> stream.place() != Place.EXECUTOR);
    return Stream.concat(streams.stream(), eventLog().filter(unused -> !hasDriver)).toList();
  }

  public Activity activity() {
    Activity unread =
        gaps.stream().anyMatch(Gap::hidesLogs)
            ? new Activity(Map.of(), Map.of(), Map.of(Activity.Tally.TASKS_SKIPPED, 1L), Plans.NONE)
            : Activity.NONE;
    return Activity.merge(
        Stream.concat(
                Stream.concat(eventLog(), streams.stream()).map(LogStream::activity),
                Stream.of(unread))
            .toList());
  }

  private Stream<LogStream> eventLog() {
    return part(EventLog.class).map(EventLog::stream).stream();
  }
}
