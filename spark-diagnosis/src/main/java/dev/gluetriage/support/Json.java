package dev.gluetriage.support;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.UncheckedIOException;

/** The one mapper, since each takes a while to set up. */
public final class Json {
  public static final ObjectMapper MAPPER =
      new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  private Json() {}

  /** Parses an object that we wrote ourselves. */
  public static ObjectNode object(String json) {
    try {
      return (ObjectNode) MAPPER.readTree(json);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Fails unless a reply has a field that AWS always sends, so that it never passes for empty. */
  public static void expect(boolean found, String field) {
    if (!found) {
      throw new BadInputException(Words.of("unread.reason.no-field", "field", field));
    }
  }

  /** The text of such a field. */
  public static String expected(JsonNode item, String field) {
    expect(item.path(field).isTextual(), field);
    return item.path(field).asText();
  }

  public static String text(Object value) {
    try {
      return MAPPER.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
