package dev.gluetriage.chat;

import dev.gluetriage.evidence.RunKind;
import dev.gluetriage.incident.IncidentType;
import dev.gluetriage.support.Hash;
import dev.gluetriage.support.Lists;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The jobs that share one reason in one channel. The first few are posted on their own. The rest
 * wait here, and are listed together.
 *
 * @param seen the latest jobs
 * @param listed the ids of the lines that have been posted
 * @param due when the waiting lines are to be posted
 * @param pause how long they were made to wait
 * @param thread the first list, under which a bot posts the others
 */
public record Flood(
    List<Seen> seen,
    List<Line> waiting,
    List<String> listed,
    long due,
    long pause,
    SlackThreads.@Nullable Posted thread) {
  public static final Flood NONE = new Flood(List.of(), List.of(), List.of(), 0, 0, null);
  public static final int LINES_A_MESSAGE = 100;

  private static final long WINDOW = Duration.ofMinutes(5).toMillis();
  private static final long FIRST_PAUSE = Duration.ofMinutes(1).toMillis();
  private static final int MAX_SEEN = 12;
  private static final int MAX_WAITING = 300;
  private static final int MAX_LISTED = 4_000;

  /** A job that was offered lately. */
  public record Seen(String jobHash, long time, boolean alone) {
    private boolean isJobOf(Line line) {
      return jobHash.equals(line.jobHash());
    }
  }

  /**
   * One run in a list.
   *
   * @param job its name as it is shown, which jobs in two accounts or Regions may share
   * @param started in epoch milliseconds
   * @param endsRetries whether it is the last of several attempts
   * @param jobHash of the job's key, which is too long to store with each of hundreds of lines
   * @param runKind what the link opens, if that is known
   * @param incidentType what the job's alert was about, if that is known
   */
  public record Line(
      String id,
      String job,
      String link,
      String note,
      List<String> mentions,
      long started,
      boolean endsRetries,
      String jobHash,
      @Nullable RunKind runKind,
      @Nullable IncidentType incidentType) {
    public Line withNote(String newNote) {
      return new Line(
          id, job, link, newNote, List.of(), started, false, jobHash, runKind, incidentType);
    }
  }

  /** What becomes of a line. */
  public enum Fate {
    ALONE,
    /** For its list, or for room in one. */
    WAITING,
    LISTED
  }

  /** Offers a line, where {@code mostAlone} jobs may be posted alone within five minutes. */
  public Flood offered(Line line, int mostAlone, long now) {
    if (has(line) || waiting.size() >= MAX_WAITING) {
      return this;
    }
    List<Seen> recent = seen.stream().filter(job -> now - job.time() < WINDOW).toList();
    List<Seen> others = recent.stream().filter(job -> !job.isJobOf(line)).toList();
    boolean alone =
        others.size() < mostAlone
            || recent.stream().anyMatch(job -> job.isJobOf(line) && job.alone());
    List<Seen> next =
        Stream.concat(
                Stream.concat(
                    others.stream().filter(Seen::alone),
                    last(others.stream().filter(job -> !job.alone()).toList(), MAX_SEEN).stream()),
                Stream.of(new Seen(line.jobHash(), now, alone)))
            .toList();
    if (alone || !waiting.isEmpty()) {
      List<Line> lines = alone ? waiting : Lists.plus(waiting, line);
      return new Flood(next, lines, listed, due, pause, thread);
    }
    // While a flood goes on, each list waits twice as long as the last.
    boolean goesOn = now - due < WINDOW;
    long wait = goesOn ? Math.min(WINDOW, 2 * pause) : FIRST_PAUSE;
    return new Flood(next, List.of(line), listed, now + wait, wait, goesOn ? thread : null);
  }

  /** Asked after {@link #offered}. */
  public Fate fateOf(Line line) {
    if (listed.contains(line.id())) {
      return Fate.LISTED;
    }
    return !has(line) && seen.stream().anyMatch(job -> job.isJobOf(line) && job.alone())
        ? Fate.ALONE
        : Fate.WAITING;
  }

  /** The lines to post now, if any. */
  public List<Line> dueAt(long now) {
    return now >= due || waiting.size() >= LINES_A_MESSAGE
        ? waiting.subList(0, Math.min(waiting.size(), LINES_A_MESSAGE))
        : List.of();
  }

  public Flood posted(List<Line> lines, SlackThreads.@Nullable Posted message) {
    List<String> ids = lines.stream().map(Line::id).toList();
    return new Flood(
        seen,
        waiting.stream().filter(line -> !ids.contains(line.id())).toList(),
        last(Stream.concat(listed.stream(), ids.stream()).toList(), MAX_LISTED),
        due,
        pause,
        thread == null ? message : thread);
  }

  /** With a note, and no mention, on the job's waiting runs that started before this time. */
  public Flood noting(String jobKey, long before, String note) {
    String job = Hash.of(jobKey);
    List<Line> lines = new ArrayList<>(waiting);
    lines.replaceAll(
        line -> job.equals(line.jobHash()) && line.started() < before ? line.withNote(note) : line);
    return new Flood(seen, List.copyOf(lines), listed, due, pause, thread);
  }

  public boolean has(Line line) {
    return listed.contains(line.id())
        || waiting.stream().anyMatch(other -> other.id().equals(line.id()));
  }

  private static <T> List<T> last(List<T> items, int count) {
    return items.subList(Math.max(0, items.size() - count), items.size());
  }
}
