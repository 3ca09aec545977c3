package dev.gluetriage.cli.recording;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.cli.savedlogs.TextFiles;
import dev.gluetriage.cli.terminal.ProgressMeter;
import dev.gluetriage.collect.EvidenceParts;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.LogStream;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.support.BadInputException;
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
public final class Recording {
  private static final ObjectMapper JSON =
      new ObjectMapper(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxDocumentLength(20_000_000).build())
                  .build())
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private Recording() {}

  public static Evidence read(Path path, ProgressMeter meter) {
    boolean folder = Files.isDirectory(path);
    Path eventFile = folder ? path.resolve("event.json") : path;
    if (folder && !Files.exists(eventFile)) {
      throw new BadInputException(path + ": not a recording, since it has no event.json");
    }
    GlueEvent event = inFile(eventFile, () -> LambdaEvents.glueEvent(json(eventFile)));
    if (!folder) {
      Gap gap = Gap.inLogs("The run, the job and the logs: only the event was given.");
      return new Evidence(event, RunDetails.UNKNOWN, List.of(), List.of(gap));
    }
    List<Gap> gaps = new ArrayList<>();
    RecordingFiles files = new RecordingFiles(path, meter);
    Path runFile = path.resolve("job-run.json");
    JsonNode run = reply(files, "job-run.json", "JobRun", "The run", gaps);
    if (run.hasNonNull("Id") && !run.path("Id").asText().equals(event.runId())) {
      String problem = "%s: this is run %s, but event.json is about %s";
      throw new BadInputException(
          problem.formatted(runFile, run.path("Id").asText(), event.runId()));
    }
    JsonNode job = reply(files, "job.json", "Job", "The job", gaps);
    RunDetails details = inFile(runFile, () -> RunDetails.from(run, job));
    Optional<CaptureNotes> notes = CaptureNotes.in(path);
    Map<String, CaptureNotes.Names> renamed = notes.map(CaptureNotes::streams).orElse(Map.of());
    List<LogStream> streams =
        RecordedLogs.read(path.resolve("logs"), event.runId(), renamed, meter, gaps::add);
    Evidence evidence = EvidenceParts.load(new Evidence(event, details, streams, gaps), files);
    return notes.map(captured -> captured.applyTo(evidence)).orElse(evidence);
  }

  private static JsonNode reply(
      RecordingFiles files, String file, String field, String what, List<Gap> gaps) {
    Optional<JsonNode> reply = files.readReply(file, field, JsonNodeType.OBJECT, json -> json);
    if (reply.isEmpty()) {
      gaps.add(Gap.of(what + ": the recording has no " + file + "."));
    }
    return reply.orElse(MissingNode.getInstance());
  }

  public static JsonNode json(Path file) {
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

  public static <T> T inFile(Path file, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (BadInputException e) {
      throw new BadInputException(file + ": " + e.getMessage(), e);
    }
  }
}
