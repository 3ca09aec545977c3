package dev.gluetriage.log;

import dev.gluetriage.evidence.Gap;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Thins out the events of a large export, oldest first. In each stream, the event before a needed
 * one stays too: it ends the record above it, and may begin the next.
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
    final Need need;
    boolean kept;

    /** Whether it has been left out, and is not in the window. */
    boolean aside;

    Event(long time, StreamScanner stream, String message, Need need) {
      this.time = time;
      this.stream = stream;
      this.message = message;
      this.need = need;
      this.kept = need == Need.ALWAYS;
      this.aside = need == Need.NONE;
    }
  }

  private final Sink sink;
  private final LineSorter sorter = new LineSorter();
  private final TaskWindow<Event> window = new TaskWindow<>(this::pass);
  private final Map<StreamScanner, Event> latest = new LinkedHashMap<>();

  /** The streams that have been told of a skip since their last line about a task. */
  private final Set<StreamScanner> told = new HashSet<>();

  public EventSkimmer(Sink sink) {
    this.sink = sink;
  }

  /** Whether an export is large enough to thin out, once this much of it has been read. */
  public static boolean isLarge(long chars) {
    return chars > TaskWindow.WHOLE_LOG;
  }

  public void add(long time, StreamScanner stream, String message) throws IOException {
    Need need = stream.keepsAll() ? Need.ALWAYS : sorter.ofEvent(message);
    Event event = new Event(time, stream, message, need);
    Event before = latest.put(stream, event);
    if (need == Need.ALWAYS && before != null) {
      keep(before);
    }
    if (need != Need.NONE) {
      window.add(
          event,
          need == Need.TASK ? message.length() : 0,
          message.length() + 1,
          need == Need.ALWAYS && TaskWindow.showsFailure(message));
    }
  }

  /** Passes on the rest, with each stream's last event. Returns what was left out. */
  public Optional<Gap> finish(String file) throws IOException {
    for (Event last : latest.values()) {
      keep(last);
    }
    window.flush();
    return window.gap(file);
  }

  private void keep(Event event) throws IOException {
    event.kept = true;
    if (event.aside) {
      event.aside = false;
      window.add(event, 0, event.message.length() + 1, false);
    }
  }

  private void pass(Event event, boolean withTasks) throws IOException {
    if (withTasks || event.kept) {
      sink.add(event.time, event.stream, event.message);
      if (event.need == Need.TASK) {
        told.remove(event.stream);
      }
    } else {
      event.aside = true;
      if (told.add(event.stream)) {
        sink.add(event.time, event.stream, TaskWindow.SKIPPED);
      }
    }
  }
}
