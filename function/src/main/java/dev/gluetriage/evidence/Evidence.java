package dev.gluetriage.evidence;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Everything known about one run, and what could not be read. */
public record Evidence(
    GlueEvent event,
    RunDetails run,
    List<LogStream> streams,
    Supplements supplements,
    List<Gap> gaps) {
  /** What stands in a text for what redaction took out. */
  public static final String MASK = "[redacted]";

  public Evidence {
    // One order, whatever the source, so that ties between streams always fall the same way.
    // Streams that name the run make those that only share its prefix needless, and suspect.
    boolean named = streams.stream().anyMatch(stream -> stream.name().contains(event.runId()));
    streams =
        streams.stream()
            .filter(stream -> !named || !isMatchedByTime(stream.name(), event, run))
            .sorted(
                Comparator.comparing((LogStream stream) -> String.valueOf(stream.group()))
                    .thenComparing(LogStream::name))
            .toList();
    gaps = gaps.stream().distinct().toList();
  }

  public Evidence(GlueEvent event, RunDetails run, List<LogStream> streams, List<Gap> gaps) {
    this(event, run, streams, Supplements.NONE, gaps);
  }

  /** Whether the run has arguments that are not known, and so secrets that are not. */
  public boolean argumentsUnread() {
    return !event.fromSavedLogs() && !(run.runKnown() && run.jobKnown());
  }

  /** Glue ends a streaming run as EXPIRED in order to restart it. That is no failure. */
  public boolean isPlannedRestart() {
    return event.state().equals(GlueEvent.EXPIRED) && run.streaming();
  }

  /** A custom prefix can replace the run's id in a stream's name. Other jobs may share it. */
  public static boolean isMatchedByTime(String stream, GlueEvent event, RunDetails run) {
    return !stream.contains(event.runId())
        && run.streamPrefixes().stream().anyMatch(stream::startsWith);
  }

  /** Whether any stream could be another job's. */
  public boolean hasStreamsMatchedByTime() {
    return streams.stream().anyMatch(stream -> isMatchedByTime(stream.name(), event, run));
  }

  /** Glue's own account of the failure. The event's copy can be cut short, so the longer wins. */
  public String glueMessage() {
    String fromRun = requireNonNullElse(run.errorMessage(), "");
    return fromRun.length() >= event.message().length() ? fromRun : event.message();
  }

  /**
   * The streams to look for errors in. The event log only repeats the driver's, if that is there.
   */
  public List<LogStream> errorSources() {
    boolean hasDriver = streams.stream().anyMatch(stream -> stream.place() != Place.EXECUTOR);
    return Stream.concat(
            streams.stream(), Stream.ofNullable(hasDriver ? null : supplements.eventLog()))
        .toList();
  }

  public Activity activity() {
    Activity unread =
        gaps.stream().anyMatch(Gap::hidesLogs)
            ? new Activity(Map.of(), Map.of(), Map.of(Activity.Tally.TASKS_SKIPPED, 1L), Set.of())
            : Activity.NONE;
    return Activity.merge(
        Stream.concat(
                Stream.concat(Stream.ofNullable(supplements.eventLog()), streams.stream())
                    .map(LogStream::activity),
                Stream.of(unread))
            .toList());
  }
}
