package dev.gluetriage.incident;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One job's incidents in Slack. Events come in any order and runs overlap, so everything goes by
 * when a run started: only a success that started after a failure says that the failure is over.
 *
 * @param successStarted the start of the latest run that succeeded, or 0
 * @param told the latest failed runs that Slack has been told of
 */
public record JobHistory(long successStarted, List<Incident> incidents, List<String> told) {
  public static final JobHistory NONE = new JobHistory(0, List.of(), List.of());

  private static final long FORGOTTEN_MILLIS = Duration.ofDays(8).toMillis();
  private static final int KEPT = 20;

  /** A Slack destination: the secret to use, and with a bot token the channel. */
  public record Audience(String secret, @Nullable String channel) {}

  /** A message that a bot posted, and can reply to. */
  public record Posted(String channelId, String ts) {}

  /**
   * One failure of the job, however often it repeats.
   *
   * @param alertRunId the run whose whole alert was posted, or null if it was only listed
   * @param failureStarted the start of its latest run
   */
  public record Incident(
      String fingerprint,
      Audience audience,
      String headline,
      @Nullable String alertRunId,
      @Nullable Posted thread,
      long failureStarted,
      boolean open) {
    public Incident closed() {
      return new Incident(
          fingerprint, audience, headline, alertRunId, thread, failureStarted, false);
    }
  }

  /** The run that will drop out of {@code told} when the next is added. */
  public Optional<String> nextForgotten() {
    return told.stream().findFirst().filter(unused -> told.size() >= KEPT);
  }

  /** Whether a run that started later has already succeeded. */
  public boolean isOver(Notice notice) {
    return successStarted > notice.started();
  }

  /** The incident that this failure repeats. A recovered one stays closed to all but late news. */
  public Optional<Incident> repeatedBy(Notice notice, Audience audience) {
    return incidents.stream()
        .filter(
            incident ->
                incident.fingerprint().equals(notice.fingerprint())
                    && incident.audience().equals(audience))
        .filter(
            incident ->
                (incident.open() || isOver(notice))
                    && notice.started() - incident.failureStarted() < FORGOTTEN_MILLIS)
        .reduce((earlier, later) -> later);
  }

  /**
   * With this failure in it.
   *
   * @param alerted whether its whole alert was posted
   * @param sent whether it is in Slack already, and not waiting to be listed
   */
  public JobHistory with(
      Notice notice, Audience audience, boolean alerted, @Nullable Posted thread, boolean sent) {
    Incident before = repeatedBy(notice, audience).orElse(null);
    Incident after =
        before == null
            ? new Incident(
                notice.fingerprint(),
                audience,
                notice.headline(),
                alerted ? notice.runId() : null,
                thread,
                notice.started(),
                !isOver(notice))
            : new Incident(
                notice.fingerprint(),
                audience,
                before.headline(),
                alerted ? notice.runId() : before.alertRunId(),
                alerted ? thread : before.thread(),
                Math.max(before.failureStarted(), notice.started()),
                before.open());
    return new JobHistory(
        successStarted,
        latest(
            Stream.concat(
                incidents.stream().filter(incident -> !incident.equals(before)), Stream.of(after))),
        sent ? latest(Stream.concat(told.stream(), Stream.of(notice.runId()))) : told);
  }

  public JobHistory withSuccess(long started) {
    return new JobHistory(Math.max(successStarted, started), incidents, told);
  }

  /** The open incidents that a success has ended. */
  public List<Incident> recovered() {
    return incidents.stream()
        .filter(incident -> incident.open() && incident.failureStarted() < successStarted)
        .toList();
  }

  public JobHistory closing(List<Incident> ended) {
    return new JobHistory(
        successStarted,
        incidents.stream()
            .map(incident -> ended.contains(incident) ? incident.closed() : incident)
            .toList(),
        told);
  }

  private static <T> List<T> latest(Stream<T> items) {
    List<T> all = items.toList();
    return all.subList(Math.max(0, all.size() - KEPT), all.size());
  }
}
