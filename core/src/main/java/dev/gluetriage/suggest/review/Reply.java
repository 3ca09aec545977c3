package dev.gluetriage.suggest.review;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Words;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A model's answer as it came. Nothing in it has been checked. */
public record Reply(
    String why,
    String fix,
    @Nullable String file,
    @Nullable Integer line,
    @Nullable String key,
    boolean sure,
    boolean changesOutput,
    List<Edit> edits) {

  public static final int MAX_CHARS = 200_000;

  private static final int MOST_TRIES = 500;
  private static final Pattern OBJECT_START = Pattern.compile("\\{\\s*+\"");

  /**
   * Replaces a text that occurs once in the file. The old text is empty if the edit is unusable.
   */
  public record Edit(String file, String old, String replacement) {}

  /**
   * Takes the last answer in the text, which may have prose or a code fence around it.
   *
   * @throws BadInputException if there is none
   */
  public static Reply parse(String text) {
    if (text.length() > MAX_CHARS) {
      throw new BadInputException(Words.of("suggestion.unusable.too-long"));
    }
    // A chat window may turn the line breaks in a string into real ones.
    ObjectReader reader =
        Json.MAPPER
            .reader()
            .with(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .with(JsonReadFeature.ALLOW_TRAILING_COMMA);
    Matcher start = OBJECT_START.matcher(text);
    Reply last = null;
    boolean broken = false;
    for (int tries = 0, from = 0; tries < MOST_TRIES && start.find(from); tries++) {
      from = start.end();
      try (JsonParser parser = reader.createParser(text.substring(start.start()))) {
        JsonNode object = reader.readTree(parser);
        if (text(object.path("why")) != null && text(object.path("fix")) != null) {
          last = of(object);
          from = start.start() + (int) parser.currentLocation().getCharOffset();
        }
      } catch (IOException notJson) {
        broken = true;
      }
    }
    if (last == null) {
      throw new BadInputException(
          Words.of(broken ? "suggestion.unusable.broken" : "suggestion.unusable.no-answer"));
    }
    return last;
  }

  private static Reply of(JsonNode reply) {
    String file = text(reply.path("file"));
    JsonNode edits = reply.path("edits");
    int line = reply.path("line").asInt();
    return new Reply(
        reply.path("why").asText(),
        reply.path("fix").asText(),
        file,
        line > 0 ? line : null,
        text(reply.path("key")),
        reply.path("sure").asBoolean(),
        reply.path("changesOutput").asBoolean(),
        edits.isObject()
            ? List.of(edit(edits, file))
            : edits.valueStream().map(edit -> edit(edit, file)).toList());
  }

  private static Edit edit(JsonNode edit, @Nullable String usualFile) {
    boolean whole = edit.path("old").isTextual() && edit.path("new").isTextual();
    return new Edit(
        edit.path("file").asText(usualFile == null ? JobFiles.SCRIPT : usualFile),
        whole ? edit.path("old").asText().replace("\r\n", "\n") : "",
        edit.path("new").asText().replace("\r\n", "\n"));
  }

  private static @Nullable String text(JsonNode value) {
    return value.isTextual() && !value.asText().isBlank() ? value.asText().strip() : null;
  }
}
