package dev.gluetriage.spark;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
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
      "Accumulables,Accumulator Updates,simpleString,Spark Properties,Log Urls,Attributes,description,Updated Blocks,Stack Trace,Stage Infos,"
          + "Details,details,physicalPlanDescription,metrics,metadata,modifiedConfigs,Properties,JVM Information,Hadoop Properties,"
          + "System Properties,Metrics Properties,Classpath Entries,Push Based Shuffle,accumUpdates,sqlPlanMetrics";
  private static final Set<String> SKIPPED = Set.of(BULKY.split(","));

  private EventReader() {}

  /** Throws where the log is cut or broken, having passed on every event before that. */
  static void read(InputStream text, Consumer<JsonNode> events) throws IOException {
    try (JsonParser parser = JSON.createParser(text)) {
      while (parser.nextToken() != null) {
        if (Thread.currentThread().isInterrupted()) {
          throw new InterruptedIOException();
        }
        events.accept(value(parser, 0));
      }
    }
  }

  private static JsonNode value(JsonParser parser, int depth) throws IOException {
    JsonToken token = parser.currentToken();
    if (token.isStructStart() && depth > MAX_DEPTH) {
      parser.skipChildren();
      return MissingNode.getInstance();
    }
    if (token == JsonToken.START_OBJECT) {
      ObjectNode object = NODES.objectNode();
      for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
        parser.nextToken();
        if (SKIPPED.contains(name)) {
          parser.skipChildren();
        } else {
          object.set(name, value(parser, depth + 1));
        }
      }
      return object;
    }
    if (token == JsonToken.START_ARRAY) {
      ArrayNode array = NODES.arrayNode();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        array.add(value(parser, depth + 1));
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
}
