package dev.gluetriage.cli.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import dev.gluetriage.activity.LogStream;
import dev.gluetriage.cli.savedlogs.JsonDocument;
import dev.gluetriage.cli.savedlogs.TextFiles;
import dev.gluetriage.cli.terminal.ProgressMeter;
import dev.gluetriage.evidence.Logs;
import dev.gluetriage.parts.RecordingFolder;
import dev.gluetriage.parts.RecordingFolder.Reading;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Words;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.zip.GZIPOutputStream;

/** A recording's folder on disk. */
public record RecordingFiles(Path folder, ProgressMeter meter) implements RecordingFolder {
  @Override
  public <T> Optional<T> readReply(
      String file, String field, JsonNodeType type, Function<JsonNode, T> parse) {
    return existing(file)
        .map(
            path ->
                JsonDocument.parse(path, reply -> parse.apply(required(file, reply, field, type))));
  }

  private static JsonNode required(String file, JsonNode reply, String field, JsonNodeType type) {
    // An inspection would take what is on the other pages to be absent.
    if (file.startsWith("account/") && !reply.path("NextToken").asText("").isEmpty()) {
      throw new BadInputException(Words.of("unread.reason.some-pages"));
    }
    if (reply.path(field).getNodeType() != type) {
      String what = "\"" + field + (type == JsonNodeType.ARRAY ? "\" list" : "\" object");
      throw new BadInputException("has no " + what + "; save the whole output of the AWS CLI");
    }
    return reply.path(field);
  }

  private Optional<Path> existing(String file) {
    return Optional.of(folder.resolve(file)).filter(Files::exists);
  }

  @Override
  public List<LogStream> readLogs(String runId, Consumer<Gap> gaps) {
    return RecordedLogs.read(folder, runId, meter, gaps);
  }

  @Override
  public Writer createLog(Logs.CapturedStream stream) throws IOException {
    return create("logs/" + RecordedLogs.fileOf(stream));
  }

  @Override
  public Optional<String> readText(String file, int maxChars) {
    return existing(file).map(path -> TextFiles.start(path, maxChars));
  }

  @Override
  public Optional<String> read(String file, Reading reading) {
    try (InputStream bytes = TextFiles.bytes(folder.resolve(file), meter)) {
      reading.of(bytes);
      return Optional.empty();
    } catch (IOException | BadInputException e) {
      return Optional.of(TextFiles.problem(e));
    }
  }

  @Override
  public List<String> filesUnder(String name) {
    return TextFiles.under(folder.resolve(name)).stream()
        .map(file -> folder.relativize(file).toString())
        .toList();
  }

  @Override
  public Writer create(String file) throws IOException {
    Path path = folder.resolve(file);
    Files.createDirectories(path.getParent());
    OutputStream bytes = Files.newOutputStream(path);
    return new BufferedWriter(
        new OutputStreamWriter(file.endsWith(".gz") ? new GZIPOutputStream(bytes) : bytes, UTF_8));
  }
}
