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
    try (Reader text = TextFiles.open(file)) {
      return parser.apply(read(text));
    } catch (IOException | BadInputException e) {
      // A pipe cannot be read again.
      boolean otherForm = e instanceof JsonParseException && Files.isRegularFile(file);
      throw TextFiles.refusal(file, otherForm ? formOf(file).orElse(e) : e);
    }
  }

  /** The refusal of a form that is never read, which says more than the parser does. */
  private static Optional<Exception> formOf(Path file) {
    try {
      SavedForm.of(TextFiles.start(file, SavedFile.HEAD));
      return Optional.empty();
    } catch (BadInputException refused) {
      return Optional.of(refused);
    }
  }

  static JsonNode read(Reader text) throws IOException {
    JsonNode json = JSON.readTree(text);
    if (json.isMissingNode()) {
      throw new BadInputException("the file is empty");
    }
    return json;
  }
}
