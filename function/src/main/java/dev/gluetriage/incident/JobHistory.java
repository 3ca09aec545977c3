package dev.gluetriage.incident;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gluetriage.evidence.RunId;
import dev.gluetriage.evidence.RunInput;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One job's incidents in Slack. Events come in any order and runs overlap, so everything goes by
 * when a run started: only a success that started after a failure says that the failure is over.
 *
 * @param successStarted the start of the latest run that succeeded, or 0
 * @param successInput what that run worked on; null in a record from before release 0.3
 * @param reportedRuns the latest failed runs that Slack has been told of
 */
public record JobHistory(
    long successStarted,
    @Nullable RunInput successInput,
    List<Incident> incidents,
    @JsonProperty("told") List<String> reportedRuns) {
  public static final JobHistory NONE = new JobHistory(0, null, List.of(), List.of());
  private static final long FORGOTTEN_MILLIS = Duration.ofDays(8).toMillis();
  private static final int KEPT = 20;
  private static final int INPUTS_KEPT = 5;

  /** A Slack destination: the secret to use, and with a bot token the channel. */
  public record Audience(String secret, @Nullable String channel) {}

  /** A message that a bot posted, and can reply to. */
  public record Posted(String channelId, String ts) {}

  /**
   * One failure of the job, however often it repeats.
   *
   * @param alertRunId the run whose whole alert was posted, or null if it was only listed
   * @param failureStarted the start of its latest run
   * @param open whether no run has succeeded since, with any input
   * @param reason names the flood that its runs may be waiting in; null in an old record
   * @param inputs those that failed, and that no success has had since
   * @param provisional whether its alert was posted before the run's logs were complete
   * @param state its latest run's; null in an old record
   */
  public record Incident(
      String fingerprint,
      Audience audience,
      String headline,
      @Nullable String alertRunId,
      @Nullable Posted thread,
      long failureStarted,
      boolean open,
      @Nullable String reason,
      List<RunInput> inputs,
      boolean provisional,
      @Nullable String state) {
    public Incident {
      inputs = requireNonNullElse(inputs, List.of());
    }

    /** The failed inputs that this success has not rerun. */
    public List<RunInput> leftBy(Success success) {
      return inputs.stream().filter(input -> !input.isCoveredBy(success.input())).toList();
    }

    /** A success is news if it is the first since the failure, or reruns its last input. */
    private boolean isNews(Success success) {
      return failureStarted < success.started()
          && (open || (!inputs.isEmpty() && leftBy(success).isEmpty()));
    }

    private Incident after(Success success) {
      return new Incident(
          fingerprint,
          audience,
          headline,
          alertRunId,
          thread,
          failureStarted,
          false,
          reason,
          leftBy(success),
          provisional,
          state);
    }
  }

  /** The run that will drop out of {@code reportedRuns} when the next is added. */
  public Optional<String> nextForgotten() {
    return reportedRuns.stream().findFirst().filter(unused -> reportedRuns.size() >= KEPT);
  }

  /** Whether a run that started later has already succeeded, with the same input. */
  public boolean isOver(RenderedAlert rendered) {
    return successStarted > rendered.started()
        && (successInput == null || rendered.input().isCoveredBy(successInput));
  }

  /** Whether Slack has already heard of a later attempt at this run. */
  public boolean isSuperseded(RenderedAlert rendered) {
    return reportedRuns.stream().anyMatch(run -> RunId.of(run).retries(RunId.of(rendered.runId())));
  }

  /** The incidents whose message in the channel is about an earlier attempt at this run. */
  public List<Incident> retriedBy(RenderedAlert rendered) {
    return incidents.stream()
        .filter(incident -> incident.thread() != null && incident.alertRunId() != null)
        .filter(
            incident ->
                RunId.of(rendered.runId()).retries(RunId.of(requireNonNull(incident.alertRunId()))))
        .toList();
  }

  /** The incident that this failure repeats. A closed one stays closed to all but late news. */
  public Optional<Incident> repeatedBy(RenderedAlert rendered, Audience audience) {
    return incidents.stream()
        .filter(old -> old.fingerprint().equals(rendered.fingerprint()))
        .filter(old -> old.audience().equals(audience))
        .filter(old -> old.open() || successStarted > rendered.started())
        .filter(old -> rendered.started() - old.failureStarted() < FORGOTTEN_MILLIS)
        .reduce((earlier, later) -> later);
  }

  /**
   * With this failure in it.
   *
   * @param alerted whether its whole alert was posted
   * @param sent whether it is in Slack already, and not waiting to be listed
   */
  public JobHistory with(
      RenderedAlert rendered,
      Audience audience,
      boolean alerted,
      @Nullable Posted thread,
      boolean sent) {
    Incident before = repeatedBy(rendered, audience).orElseGet(() -> opened(rendered, audience));
    Stream<RunInput> input = isOver(rendered) ? Stream.empty() : Stream.of(rendered.input());
    Incident after =
        new Incident(
            rendered.fingerprint(),
            audience,
            before.headline(),
            alerted ? rendered.runId() : before.alertRunId(),
            alerted ? thread : before.thread(),
            Math.max(before.failureStarted(), rendered.started()),
            before.open(),
            rendered.reason(),
            latest(INPUTS_KEPT, Stream.concat(before.inputs().stream(), input).distinct()),
            alerted ? rendered.provisional() : before.provisional(),
            rendered.state());
    Stream<Incident> others = incidents.stream().filter(incident -> !incident.equals(before));
    List<Incident> all = latest(KEPT, Stream.concat(others, Stream.of(after)));
    Stream<String> runs =
        Stream.concat(reportedRuns.stream(), Stream.ofNullable(sent ? rendered.runId() : null));
    return new JobHistory(successStarted, successInput, all, latest(KEPT, runs));
  }

  private Incident opened(RenderedAlert alert, Audience audience) {
    boolean open = successStarted <= alert.started();
    return new Incident(
        "", audience, alert.headline(), null, null, 0, open, null, List.of(), false, alert.state());
  }

  /** The incident whose message, posted by a bot, is this run's provisional alert. */
  public Optional<Incident> awaitingCorrection(String runId) {
    return incidents.stream()
        .filter(old -> old.provisional() && old.thread() != null && runId.equals(old.alertRunId()))
        .findFirst();
  }

  /** Repeats are then matched with the corrected failure. */
  public JobHistory corrected(Incident old, RenderedAlert rendered) {
    Incident now =
        new Incident(
            rendered.fingerprint(),
            old.audience(),
            rendered.headline(),
            old.alertRunId(),
            old.thread(),
            old.failureStarted(),
            old.open(),
            rendered.reason(),
            old.inputs(),
            false,
            old.state());
    return changing(old::equals, incident -> now);
  }

  /** With this success in it. The incidents to which it is news stay until it is reported. */
  public JobHistory with(Success success) {
    Predicate<Incident> silent =
        old -> old.failureStarted() < success.started() && !old.isNews(success);
    List<Incident> all = changing(silent, incident -> incident.after(success)).incidents;
    RunInput input = success.started() >= successStarted ? success.input() : successInput;
    return new JobHistory(Math.max(successStarted, success.started()), input, all, reportedRuns);
  }

  /** The incidents that have yet to be told of this success. */
  public List<Incident> awaiting(Success success) {
    return incidents.stream().filter(incident -> incident.isNews(success)).toList();
  }

  public JobHistory closing(List<Incident> ended, Success success) {
    return changing(ended::contains, incident -> incident.after(success));
  }

  private JobHistory changing(Predicate<Incident> which, UnaryOperator<Incident> change) {
    List<Incident> all =
        incidents.stream().map(old -> which.test(old) ? change.apply(old) : old).toList();
    return new JobHistory(successStarted, successInput, all, reportedRuns);
  }

  private static <T> List<T> latest(int count, Stream<T> items) {
    List<T> all = items.toList();
    return all.subList(Math.max(0, all.size() - count), all.size());
  }
}
