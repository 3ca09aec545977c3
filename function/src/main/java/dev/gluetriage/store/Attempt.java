package dev.gluetriage.store;

import dev.gluetriage.store.DocumentStore.Item;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Time;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One try at the work on an event that could end the JVM. It keeps a note in the table of the step
 * that it is at, so a note that outlives its lease tells of a crash. The notes are written beside
 * the work, and one that cannot be written costs nothing else.
 */
public final class Attempt implements AutoCloseable {
  public enum Step {
    READING,
    SCRIPT,
    DIAGNOSING,
    /** The inspections. The name is stored. */
    LOOKING,
    RENDERING
  }

  /** As long as a queue keeps an event. */
  private static final Duration KEPT = Duration.ofDays(14);

  private static final Duration LONGEST_WAIT = Duration.ofSeconds(2);

  /**
   * What is stored.
   *
   * @param step null once the try is over
   * @param until when the try is certainly over or dead, in epoch milliseconds
   * @param crashes the step at which each try died since the last one that finished
   */
  private record Note(@Nullable Step step, long until, List<Step> crashes) {}

  private enum Claim {
    OURS,
    ANOTHERS,
    UNKNOWN
  }

  private final DocumentStore store;
  private final String key;
  private final Time time;
  private final long until;
  private final String version = UUID.randomUUID().toString();
  private final Background<Boolean> first;

  private volatile Claim claim = Claim.UNKNOWN;
  private volatile List<Step> crashes = List.of();
  private volatile Step step = Step.READING;
  private volatile boolean over;
  private @Nullable Boolean noNote;
  private @Nullable Step noted = Step.READING;

  /** Starts to write the first note, since an event usually has none. */
  Attempt(DocumentStore store, String key, Time time, Deadline lease) {
    this.store = store;
    this.key = key;
    this.time = time;
    until = time.now().plus(lease.left()).toEpochMilli();
    first = Background.start(() -> take(null));
  }

  /** False if another try is at work, or died too lately for that to be known. */
  public boolean mayStart() {
    if (!foundNoNote()) {
      Background.start(this::takeOver).await(Deadline.in(LONGEST_WAIT), error -> false);
    }
    return claim != Claim.ANOTHERS;
  }

  /** The step at which each earlier try died. Empty if the table did not answer. */
  public Optional<List<Step>> crashes() {
    return claim == Claim.OURS ? Optional.of(crashes) : Optional.empty();
  }

  /** Returns at once. */
  public void enter(Step next) {
    step = next;
    Background.start(this::flush);
  }

  /** Notes that the work is over, and returns at once. */
  public void finish() {
    over = true;
    Background.start(this::flush);
  }

  /**
   * Waits for the last note, since Lambda freezes what is left running. Without {@link #finish}, as
   * when an error is thrown, the note stays open and counts as a crash.
   */
  @Override
  public void close() {
    foundNoNote();
    Background.start(this::flush).await(Deadline.in(LONGEST_WAIT), error -> false);
  }

  /** Also true if the table does not answer. */
  private boolean foundNoNote() {
    if (noNote == null) {
      noNote = first.await(Deadline.in(LONGEST_WAIT), error -> true);
    }
    return noNote;
  }

  private boolean takeOver() {
    Item item = store.get(key).orElseThrow();
    Note note = Json.MAPPER.convertValue(Json.object(item.json()), Note.class);
    crashes = Stream.concat(note.crashes().stream(), Stream.ofNullable(note.step())).toList();
    boolean held = note.step() != null && note.until() > time.now().toEpochMilli();
    if (held || !take(item.version())) {
      claim = Claim.ANOTHERS;
    }
    return claim == Claim.OURS;
  }

  private boolean take(@Nullable String expected) {
    if (put(expected, Step.READING)) {
      claim = Claim.OURS;
    }
    return claim == Claim.OURS;
  }

  /** One at a time, and only the latest step, so that no note overtakes a later one. */
  private synchronized boolean flush() {
    Step now = over ? null : step;
    // A note whose reply was late or lost may be ours all the same. The condition tells.
    if ((claim == Claim.OURS || (claim == Claim.UNKNOWN && over))
        && now != noted
        && put(version, now)) {
      noted = now;
    }
    return now == noted;
  }

  private boolean put(@Nullable String expected, @Nullable Step at) {
    Item item = new Item(version, Json.text(new Note(at, until, at == null ? List.of() : crashes)));
    return store.put(key, expected, item, time.now().plus(KEPT));
  }
}
