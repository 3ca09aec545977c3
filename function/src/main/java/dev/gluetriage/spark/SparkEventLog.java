package dev.gluetriage.spark;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.LogStream;
import java.io.IOException;
import java.io.Reader;
import java.util.function.Consumer;

/** Reads a Spark event log, file by file, in bounded memory. */
public final class SparkEventLog {
  private final EventsAsLog story;

  public SparkEventLog(String name) {
    story = new EventsAsLog(name);
  }

  /** Reads one file. Glue copies the log every 30 seconds, so a cut last line is normal. */
  public void read(Reader text) throws IOException {
    try {
      EventReader.read(text, this::accept);
    } catch (JsonProcessingException e) {
      if (!String.valueOf(e.getOriginalMessage()).startsWith("Unexpected end-of-input")) {
        throw e;
      }
    }
  }

  /** Its failures, as a stream of the driver's. */
  public LogStream asLog(Consumer<Gap> gaps) {
    return story.finish(gaps);
  }

  private void accept(JsonNode event) {
    String type = event.path("Event").asText();
    story.accept(type.substring(type.lastIndexOf('.') + 1), event);
  }
}
