package dev.gluetriage.log;

import dev.gluetriage.evidence.Gap;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Thins out the events of a large export, oldest first, as {@link Skimming} says. In each stream,
 * the routine event before one that is kept stays too: it ends the record above it, and may begin
 * the next.
 */
public final class EventSkimmer {
  /** Takes the events that are kept, in their stream's order. */
  public interface Sink {
    void add(long time, StreamScanner stream, String message) throws IOException;
  }

  private static final class Event {
    final long time;
    final StreamScanner stream;
    final String message;
    boolean needed;
    boolean context;

    Event(long time, StreamScanner stream, String message) {
      this.time = time;
      this.stream = stream;
      this.message = message;
    }
  }

  private final Sink sink;
  private final RoutineLines routine = new RoutineLines();

  /** An event waits here until it is known whether a failure or the end comes soon after it. */
  private final Deque<Event> waiting = new ArrayDeque<>();

  /** The latest event of each stream, if it was left out. */
  private final Map<StreamScanner, Event> leftOut = new LinkedHashMap<>();

  private long waitingChars;
  private long contextChars;
  private boolean thinned;

  public EventSkimmer(Sink sink) {
    this.sink = sink;
  }

  /** Whether an export is large enough to thin out, once this much of it has been read. */
  public static boolean isLarge(long chars) {
    return chars > Skimming.WHOLE;
  }

  public void add(long time, StreamScanner stream, String message) throws IOException {
    Event event = new Event(time, stream, message);
    event.needed = !routine.isOne(message);
    if (event.needed && Skimming.showsFailure(message)) {
      keepContext();
    }
    waiting.add(event);
    waitingChars += size(event);
    while (waitingChars > Skimming.END) {
      waitingChars -= size(waiting.getFirst());
      decide(waiting.removeFirst());
    }
  }

  /** Passes on the end, and each stream's last event. Returns what was left out. */
  public Optional<Gap> finish(String file) throws IOException {
    for (Event event : leftOut.values()) {
      pass(event);
    }
    for (Event event : waiting) {
      pass(event);
    }
    return thinned ? Optional.of(Skimming.gap(file)) : Optional.empty();
  }

  private void keepContext() {
    long limit = Math.min(Skimming.ALL_CONTEXT, contextChars + Skimming.CONTEXT);
    for (Iterator<Event> earlier = waiting.descendingIterator();
        earlier.hasNext() && contextChars < limit; ) {
      Event event = earlier.next();
      if (event.context) {
        return;
      }
      event.context = true;
      contextChars += size(event);
    }
  }

  private void decide(Event event) throws IOException {
    if (event.needed || event.context) {
      Event before = leftOut.remove(event.stream);
      if (before != null) {
        pass(before);
      }
      pass(event);

    } else {
      thinned |= leftOut.put(event.stream, event) != null;
    }
  }

  private void pass(Event event) throws IOException {
    sink.add(event.time, event.stream, event.message);
  }

  private static int size(Event event) {
    return event.message.length() + 1;
  }
}
