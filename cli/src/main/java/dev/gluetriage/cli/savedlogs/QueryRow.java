package dev.gluetriage.cli.savedlogs;

import dev.gluetriage.support.BadInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** An event as a {@code --query} lists it: values with no names, in any order. */
final class QueryRow {
  private static final int MAX_CELLS = 8;

  /** An event's id, or the pointer that Logs Insights adds. */
  private static final Pattern ID = Pattern.compile("\\d{40,}+|[\\w+/=]{60,}+");

  private final List<String> cells = new ArrayList<>();

  void add(String cell) {
    if (cells.size() == MAX_CELLS) {
      throw ambiguous();
    }
    cells.add(cell);
  }

  /** Passes the event on, if there is one, and starts the next. */
  void moveTo(ExportedEvents events) throws IOException {
    String time = "";
    String stream = "";
    List<String> texts = new ArrayList<>();
    for (String cell : cells) {
      if (ExportedEvents.millis(cell) > 0) {
        time = time.isEmpty() ? cell : time;
      } else if (stream.isEmpty() && cell.indexOf(' ') < 0 && StreamSet.runId(cell).isPresent()) {
        stream = cell;
      } else {
        texts.add(cell);
      }
    }
    cells.clear();
    for (int i = texts.size() - 1; i >= 0 && texts.size() > 1; i--) {
      if (ID.matcher(texts.get(i)).matches()) {
        texts.remove(i);
      }
    }
    if (texts.size() > 1) {
      throw ambiguous();
    }
    for (String message : texts) {
      events.add(time, stream, message);
    }
  }

  private static BadInputException ambiguous() {
    return new BadInputException(
        "its lists, as from --query, do not show which value is the message; save it without --query");
  }
}
