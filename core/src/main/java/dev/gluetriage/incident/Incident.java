package dev.gluetriage.incident;

import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Hash;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Failures of one job that one audience hears of as one. They share a page, a mention and a card.
 *
 * @param first the run with which it opened
 * @param audience stands for the places and the people of a route
 * @param runs those of its runs that the job's state still has
 * @param count all of its runs
 * @param started the start of its latest run, in epoch milliseconds
 * @param wokenBy the run for which people were mentioned and paged, if they were
 * @param since when that was decided, or else when it opened
 * @param notices what must be taken back when it ends
 */
public record Incident(
    String first,
    String audience,
    String fingerprint,
    String state,
    String headline,
    List<String> runs,
    int count,
    long started,
    @Nullable String wokenBy,
    long since,
    Phase phase,
    List<Notice> notices) {
  public enum Phase {
    OPEN,
    RECOVERED,
    /** Someone has said that it will never be rerun, or the job was deleted. */
    DISMISSED
  }

  /** A secret's name or a topic, and what else the destination needs. Never a key or a webhook. */
  public record Address(String name, String option) {
    public String id() {
      return Hash.of(name, option);
    }
  }

  /**
   * A page, a card or a message that may have gone out. It keeps its address, so that its end
   * follows it whatever has become of its route.
   *
   * @param key of a page; otherwise empty
   * @param reason names the flood whose page it may share; otherwise empty
   */
  public record Notice(String destination, Address address, String key, String reason) {}

  static Incident openedBy(RenderedAlert alert, String audience, long now) {
    return new Incident(
        alert.runId(),
        audience,
        alert.fingerprint(),
        alert.run().state(),
        Clip.to(200, alert.text().headline()),
        List.of(alert.runId()),
        1,
        alert.run().started(),
        null,
        now,
        Phase.OPEN,
        List.of());
  }

  public String id() {
    return Hash.of(first, audience);
  }

  public boolean isOpen() {
    return phase == Phase.OPEN;
  }

  public boolean hasPage() {
    return notices.stream().anyMatch(notice -> !notice.key().isEmpty());
  }

  public List<Notice> noticesAt(String destination, Address address) {
    return notices.stream()
        .filter(
            notice -> notice.destination().equals(destination) && notice.address().equals(address))
        .toList();
  }

  Incident joinedBy(RenderedAlert alert) {
    List<String> all = Stream.concat(runs.stream(), Stream.of(alert.runId())).toList();
    return with(
        all, count + 1, Math.max(started, alert.run().started()), wokenBy, since, phase, notices);
  }

  /** With only the runs that are still known, and the one that woke people. */
  Incident keeping(JobRuns known) {
    List<String> kept =
        runs.stream().filter(run -> known.failure(run).isPresent() || run.equals(wokenBy)).toList();
    return with(kept, count, started, wokenBy, since, phase, notices);
  }

  /** It opens again if another date's success had ended it before anyone was woken. */
  Incident woken(String run, long now) {
    return with(runs, count, started, run, now, Phase.OPEN, notices);
  }

  Incident in(Phase next) {
    return with(runs, count, started, wokenBy, since, next, notices);
  }

  Incident without(String destination, Address address) {
    List<Notice> gone = noticesAt(destination, address);
    return with(notices.stream().filter(notice -> !gone.contains(notice)).toList());
  }

  Incident with(List<Notice> all) {
    return with(runs, count, started, wokenBy, since, phase, all);
  }

  private Incident with(
      List<String> ids,
      int total,
      long latest,
      @Nullable String waker,
      long from,
      Phase next,
      List<Notice> all) {
    return new Incident(
        first, audience, fingerprint, state, headline, ids, total, latest, waker, from, next, all);
  }
}
