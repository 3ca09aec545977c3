package dev.gluetriage.eventlog;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.CharConversionException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.Set;
import java.util.function.Consumer;

/** Streams the events of a Spark event log, leaving out their bulky and useless parts. */
final class EventReader {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(StreamReadConstraints.builder().maxNestingDepth(200_000).build())
          .build();
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
  private static final int MAX_DEPTH = 600;
  private static final int MAX_TEXT = 20_000;
  private static final String BULKY =
      "Accumulator Updates,Spark Properties,Log Urls,Attributes,description,Updated Blocks,Stack Trace,Stage Infos,"
          + "Details,details,physicalPlanDescription,modifiedConfigs,JVM Information,Hadoop Properties,"
          + "System Properties,Metrics Properties,Classpath Entries,Push Based Shuffle,sqlPlanMetrics";
  private static final Set<String> SKIPPED = Set.of(BULKY.split(","));

  private EventReader() {}

  /**
   * An event that could not be read.
   *
   * @param cut whether it was sound until the file ended
   */
  record Skipped(long line, boolean cut, IOException error) {}

  /** Passes on every event that is whole. */
  static void read(InputStream file, Consumer<JsonNode> events, Consumer<Skipped> skipped)
      throws IOException {
    EventLines lines = new EventLines(file);
    boolean cut = false;
    do {
      if (Thread.currentThread().isInterrupted()) {
        throw new InterruptedIOException();
      }
      long line = lines.line();
      int whole = 0;
      try (JsonParser parser = JSON.createParser(lines)) {
        for (; parser.nextToken() != null; whole = parser.currentLocation().getLineNr()) {
          if (!parser.isExpectedStartObjectToken()) {
            throw new JsonParseException(parser, "Expected an event");
          }
          events.accept(value(parser, "", 0));
        }
      } catch (StreamConstraintsException pastALimit) {
        throw pastALimit;
      } catch (JsonProcessingException | CharConversionException e) {
        cut = lines.ended();
        skipped.accept(new Skipped(Math.min(line + whole, lines.line()), cut, e));
      }
    } while (lines.next());
    if (lines.compressionTruncated() && !cut) {
      skipped.accept(new Skipped(lines.line(), true, new EOFException()));
    }
  }

  private static JsonNode value(JsonParser parser, String field, int depth) throws IOException {
    JsonToken token = parser.currentToken();
    if (token.isStructStart() && depth > MAX_DEPTH) {
      parser.skipChildren();
      return MissingNode.getInstance();
    }
    if (token == JsonToken.START_OBJECT) {
      ObjectNode object = NODES.objectNode();
      for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
        parser.nextToken();
        if (isSkipped(field, name)) {
          parser.skipChildren();
        } else {
          object.set(name, value(parser, name, depth + 1));
        }
      }
      return object.has("nodeName") || field.equals("Stage Info")
          ? RunningPlans.withNamesAndSizesOnly(object)
          : object;
    }
    if (token == JsonToken.START_ARRAY) {
      ArrayNode array = NODES.arrayNode();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        array.add(value(parser, field, depth + 1));
      }
      return array;
    }
    if (token == JsonToken.VALUE_NUMBER_INT) {
      return NODES.numberNode(parser.getLongValue());
    }
    String text = parser.getText();
    int end =
        text.length() > MAX_TEXT ? Math.max(0, text.lastIndexOf(' ', MAX_TEXT)) : text.length();
    return token == JsonToken.VALUE_NULL
        ? NODES.nullNode()
        : NODES.textNode(text.substring(0, end));
  }

  private static boolean isSkipped(String parent, String field) {
    return switch (parent) {
      case "Properties" -> !field.equals(RunningPlans.EXECUTION_ID);
      case "metadata" -> !field.equals("Location");
      default ->
          SKIPPED.contains(field) || (field.equals("Accumulables") && !parent.equals("Stage Info"));
    };
  }
}
