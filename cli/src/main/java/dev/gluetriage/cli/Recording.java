package dev.gluetriage.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.evidence.BadInputException;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.LogStream;
import dev.gluetriage.evidence.RunDetails;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads a recording, a folder of AWS's own formats, or a bare event file. */
final class Recording {
  private static final ObjectMapper JSON =
      new ObjectMapper(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxDocumentLength(20_000_000).build())
                  .build())
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private Recording() {}

  static Evidence read(Path path, Meter meter) {
    boolean folder = Files.isDirectory(path);
    Path eventFile = folder ? path.resolve("event.json") : path;
    if (folder && !Files.exists(eventFile)) {
      throw new BadInputException(path + ": not a recording, since it has no event.json");
    }
    GlueEvent event = inFile(eventFile, () -> GlueEvent.from(json(eventFile)));
    if (!folder) {
      return new Evidence(
          event,
          RunDetails.UNKNOWN,
          List.of(),
          List.of(Gap.inLogs("The run, the job and the logs: only the event was given.")));
    }
    List<Gap> gaps = new ArrayList<>();
    Path runFile = path.resolve("job-run.json");
    JsonNode run = reply(runFile, "JobRun", "The run", gaps);
    if (run.hasNonNull("Id") && !run.path("Id").asText().equals(event.runId())) {
      throw new BadInputException(
          runFile
              + ": this is run "
              + run.path("Id").asText()
              + ", but event.json is about "
              + event.runId());
    }
    JsonNode job = reply(path.resolve("job.json"), "Job", "The job", gaps);
    RunDetails details = inFile(runFile, () -> RunDetails.from(run, job));
    Optional<CaptureNotes> notes = CaptureNotes.in(path);
    List<LogStream> streams =
        RecordedLogs.read(
            path.resolve("logs"),
            event.runId(),
            notes.map(CaptureNotes::streams).orElse(Map.of()),
            meter,
            gaps::add);
    Evidence evidence =
        new Evidence(
            event,
            details,
            streams,
            RecordedSupplements.read(path, event, details, meter, gaps::add),
            gaps);
    return notes.map(captured -> captured.applyTo(evidence)).orElse(evidence);
  }

  private static JsonNode reply(Path file, String field, String what, List<Gap> gaps) {
    if (!Files.exists(file)) {
      gaps.add(Gap.of(what + ": the recording has no " + file.getFileName() + "."));
      return MissingNode.getInstance();
    }
    JsonNode reply = inFile(file, () -> json(file)).path(field);
    if (!reply.isObject()) {
      throw new BadInputException(
          file
              + ": has no \""
              + field
              + "\" object; save the whole output of aws glue get-"
              + file.getFileName().toString().replace(".json", ""));
    }
    return reply;
  }

  static JsonNode json(Path file) {
    try (Reader text = TextFiles.open(file)) {
      JsonNode json = JSON.readTree(text);
      if (json.isMissingNode()) {
        throw new BadInputException("the file is empty");
      }
      return json;
    } catch (IOException e) {
      throw new BadInputException(TextFiles.problem(e), e);
    }
  }

  static <T> T inFile(Path file, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (BadInputException e) {
      throw new BadInputException(file + ": " + e.getMessage(), e);
    }
  }
}
