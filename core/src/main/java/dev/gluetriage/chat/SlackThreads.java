package dev.gluetriage.chat;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gluetriage.evidence.RunId;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.incident.JobRuns;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.RenderedAlert;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The messages that one Slack channel has had about one job, so that later ones can follow in their
 * threads. Whether a failure is over is for the job's {@link JobStatus} to say.
 *
 * @param reportedRuns the latest failed runs that Slack has been told of
 */
public record SlackThreads(
    @JsonProperty("incidents") List<Conversation> conversations,
    @JsonProperty("told") List<String> reportedRuns) {
  public static final SlackThreads NONE = new SlackThreads(List.of(), List.of());

  private static final long FORGOTTEN_MILLIS = Duration.ofDays(8).toMillis();
  private static final int KEPT = 20;
  private static final int INPUTS_KEPT = 5;

  /** A Slack destination: the secret to use, and with a bot token the channel. */
  public record Channel(String secret, @JsonProperty("channel") @Nullable String name) {}

  /** A message that a bot posted, and can reply to. */
  public record Posted(String channelId, String ts) {}

  /**
   * One failure of the job, however often it repeats.
   *
   * @param alertRunId the run whose whole alert was posted, or null if it was only listed
   * @param failureStarted the start of its latest run
   * @param open whether Slack has heard of no success since
   * @param reason names the flood that its runs may be waiting in
   * @param inputs those that failed, and that no success has had since
   * @param provisional whether its alert was posted before the run's logs were complete
   * @param state its latest run's
   */
  public record Conversation(
      String fingerprint,
      @JsonProperty("audience") Channel channel,
      String headline,
      @Nullable String alertRunId,
      @Nullable Posted thread,
      long failureStarted,
      boolean open,
      String reason,
      List<RunInput> inputs,
      boolean provisional,
      String state) {

    /** The failed inputs that have not been rerun. */
    public List<RunInput> leftIn(JobStatus job) {
      // It keeps only a few inputs. If it may have had more, the job's state has the rest.
      Stream<RunInput> earlier =
          job.incidents().stream()
              .filter(
                  incident ->
                      inputs.size() >= INPUTS_KEPT && incident.fingerprint().equals(fingerprint))
              .flatMap(incident -> job.failuresOf(incident).stream())
              .filter(failure -> failure.started() <= failureStarted)
              .map(JobRuns.Failure::input);
      return latest(
          INPUTS_KEPT,
          Stream.concat(earlier, inputs.stream())
              .distinct()
              .filter(input -> !job.runs().isRerun(input, failureStarted)));
    }

    /** Whether it has ended with no recovery to tell of. */
    public boolean isGivenUp(JobStatus job) {
      return !inputs.isEmpty()
          && inputs.stream().allMatch(input -> job.isGivenUp(input, failureStarted));
    }

    /** The first success of its subject is news, and so is the rerun of its last input. */
    private boolean hasNews(JobStatus job) {
      return inputs.isEmpty()
          ? open && job.runs().successStarted() > failureStarted
          : leftIn(job).isEmpty()
              || (open
                  && inputs.stream()
                      .anyMatch(input -> job.runs().hasSucceededSince(input, failureStarted)));
    }

    private Conversation closed(JobStatus job) {
      return new Conversation(
          fingerprint,
          channel,
          headline,
          alertRunId,
          thread,
          failureStarted,
          false,
          reason,
          leftIn(job),
          provisional,
          state);
    }
  }

  /** The run that will drop out of {@code reportedRuns} when the next is added. */
  public Optional<String> nextForgotten() {
    return reportedRuns.stream().findFirst().filter(unused -> reportedRuns.size() >= KEPT);
  }

  /** Whether Slack has already heard of a later attempt at this run. */
  public boolean isSuperseded(RenderedAlert rendered) {
    return reportedRuns.stream().anyMatch(run -> RunId.of(run).retries(RunId.of(rendered.runId())));
  }

  /** The incidents whose message in the channel is about an earlier attempt at this run. */
  public List<Conversation> retriedBy(RenderedAlert rendered) {
    return conversations.stream()
        .filter(incident -> incident.thread() != null && incident.alertRunId() != null)
        .filter(
            incident ->
                RunId.of(rendered.runId()).retries(RunId.of(requireNonNull(incident.alertRunId()))))
        .toList();
  }

  /** The incident that this failure repeats. A closed one stays closed to all but late news. */
  public Optional<Conversation> repeatedBy(RenderedAlert rendered, Channel channel, JobStatus job) {
    return conversations.stream()
        .filter(old -> old.fingerprint().equals(rendered.fingerprint()))
        .filter(old -> old.channel().equals(channel))
        .filter(old -> old.open() || isLate(rendered, job))
        .filter(old -> rendered.run().started() - old.failureStarted() < FORGOTTEN_MILLIS)
        .reduce((earlier, later) -> later);
  }

  /**
   * With this failure in it.
   *
   * @param alerted whether its whole alert was posted
   * @param sent whether it is in Slack already, and not waiting to be listed
   */
  public SlackThreads with(
      RenderedAlert rendered,
      JobStatus job,
      Channel channel,
      boolean alerted,
      @Nullable Posted thread,
      boolean sent) {
    Conversation before =
        repeatedBy(rendered, channel, job).orElseGet(() -> opened(rendered, channel, job));
    Stream<RunInput> input =
        job.runs().isMended(rendered.runId()) ? Stream.empty() : Stream.of(rendered.run().input());
    Conversation after =
        new Conversation(
            rendered.fingerprint(),
            channel,
            before.headline(),
            alerted ? rendered.runId() : before.alertRunId(),
            alerted ? thread : before.thread(),
            Math.max(before.failureStarted(), rendered.run().started()),
            before.open(),
            rendered.reason(),
            latest(INPUTS_KEPT, Stream.concat(before.inputs().stream(), input).distinct()),
            alerted ? rendered.unread().provisional() : before.provisional(),
            rendered.run().state());
    Stream<Conversation> others =
        conversations.stream().filter(incident -> !incident.equals(before));
    List<Conversation> all = latest(KEPT, Stream.concat(others, Stream.of(after)));
    Stream<String> runs =
        Stream.concat(reportedRuns.stream(), Stream.ofNullable(sent ? rendered.runId() : null));
    return new SlackThreads(all, latest(KEPT, runs));
  }

  private static boolean isLate(RenderedAlert alert, JobStatus job) {
    return job.runs().hasSucceededSince(alert.run().input(), alert.run().started());
  }

  private static Conversation opened(RenderedAlert alert, Channel channel, JobStatus job) {
    boolean open = !isLate(alert, job);
    return new Conversation(
        "",
        channel,
        alert.text().headline(),
        null,
        null,
        0,
        open,
        "",
        List.of(),
        false,
        alert.run().state());
  }

  /** The incident whose message, posted by a bot, is this run's provisional alert. */
  public Optional<Conversation> awaitingCorrection(String runId) {
    return conversations.stream()
        .filter(old -> old.provisional() && old.thread() != null && runId.equals(old.alertRunId()))
        .findFirst();
  }

  /** Repeats are then matched with the corrected failure. */
  public SlackThreads corrected(Conversation old, RenderedAlert rendered) {
    Conversation now =
        new Conversation(
            rendered.fingerprint(),
            old.channel(),
            rendered.text().headline(),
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

  /** Those that have yet to be told of a success. */
  public List<Conversation> awaiting(JobStatus job) {
    return conversations.stream().filter(conversation -> conversation.hasNews(job)).toList();
  }

  public SlackThreads closing(List<Conversation> ended, JobStatus job) {
    return changing(ended::contains, conversation -> conversation.closed(job));
  }

  private SlackThreads changing(Predicate<Conversation> which, UnaryOperator<Conversation> change) {
    List<Conversation> all =
        conversations.stream().map(old -> which.test(old) ? change.apply(old) : old).toList();
    return new SlackThreads(all, reportedRuns);
  }

  private static <T> List<T> latest(int count, Stream<T> items) {
    List<T> all = items.toList();
    return all.subList(Math.max(0, all.size() - count), all.size());
  }
}
