package dev.gluetriage.cli.savedlogs;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gluetriage.support.BadInputException;
import java.io.IOException;
import java.io.Reader;
import java.util.Optional;

/** Reads one JSON value that is small enough to hold whole. */
public final class JsonDocument {
  private static final ObjectMapper JSON =
      new ObjectMapper(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxDocumentLength(20_000_000).build())
                  .build())
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private JsonDocument() {}

  public static JsonNode read(Reader text) throws IOException {
    JsonNode json = JSON.readTree(text);
    if (json.isMissingNode()) {
      throw new BadInputException("the file is empty");
    }
    return json;
  }

  /** The text, if this is one JSON string, as {@code --query JobRun.ErrorMessage} prints. */
  static Optional<String> string(String json) {
    try {
      return json.startsWith("\"") ? Optional.of(JSON.readTree(json).asText()) : Optional.empty();
    } catch (IOException onlyStartsWithAQuote) {
      return Optional.empty();
    }
  }
}
