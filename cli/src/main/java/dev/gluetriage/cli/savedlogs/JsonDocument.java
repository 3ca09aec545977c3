package dev.gluetriage.cli.savedlogs;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gluetriage.support.BadInputException;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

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

  /**
   * A problem with the file, or one that {@code parser} finds, is reported under the file's name.
   */
  public static <T> T parse(Path file, Function<JsonNode, T> parser) {
    return TextFiles.inFile(file, () -> parser.apply(read(file)));
  }

  private static JsonNode read(Path file) throws IOException {
    try (Reader text = TextFiles.open(file)) {
      return read(text);
    } catch (JsonParseException e) {
      // A pipe cannot be read again.
      String head = Files.isRegularFile(file) ? TextFiles.start(file, SavedFile.HEAD).strip() : "";
      throw new BadInputException(RefusedOutput.named(head).orElse(TextFiles.problem(e)), e);
    }
  }

  static JsonNode read(Reader text) throws IOException {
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
