package dev.gluetriage.cli.recording;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.cli.savedlogs.JsonDocument;
import dev.gluetriage.cli.savedlogs.RefusedOutput;
import dev.gluetriage.cli.savedlogs.RunJson;
import dev.gluetriage.cli.savedlogs.RunReport;
import dev.gluetriage.cli.savedlogs.TextFiles;
import dev.gluetriage.cli.terminal.OutOfMemory;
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

/** Reads a recording, a folder of AWS's own formats, or a file with only an event or a job run. */
public final class Recording {
  private static final int HEAD = 8_192;

  private Recording() {}

  /** A recording, or a file with an event in it. */
  public static Evidence read(Path path, ProgressMeter meter) {
    Evidence evidence = readAnyRun(path, meter);
    if (evidence.source().event().isEmpty()) {
      throw noEvent(path);
    }
    return evidence;
  }

  /** Also takes the output of get-job-run or get-job-runs, which has no event. */
  public static Evidence readAnyRun(Path path, ProgressMeter meter) {
    return OutOfMemory.blaming(
        path.toString(),
        () -> Files.isDirectory(path) ? readFolder(path, meter) : RunReport.alone(runsIn(path)));
  }

  private static BadInputException noEvent(Path file) {
    return new BadInputException(
        file + ": this is a job run, which names no account or Region; give the run's event here");
  }

  private static List<RunReport> runsIn(Path file) {
    return inFile(file, () -> RunJson.read(json(file), String.valueOf(file.getFileName())));
  }

  private static Evidence readFolder(Path path, ProgressMeter meter) {
    Path eventFile = path.resolve("event.json");
    if (!Files.exists(eventFile)) {
      throw new BadInputException(path + ": not a recording, since it has no event.json");
    }
    GlueEvent event =
        RunReport.choose(runsIn(eventFile)).source().event().orElseThrow(() -> noEvent(eventFile));
    List<Gap> gaps = new ArrayList<>();
    RecordingFiles files = new RecordingFiles(path, meter);
    if (!event.hasJobRun()) {
      return EvidenceParts.load(new Evidence(event, RunDetails.UNKNOWN, List.of(), gaps), files);
    }
    Path runFile = path.resolve("job-run.json");
    JsonNode run =
        (Files.exists(runFile) ? Optional.<JsonNode>empty() : amongRuns(files, event))
            .orElseGet(() -> reply(files, "job-run.json", "JobRun", "The run", gaps));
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

  /** The output of get-job-runs holds all that get-job-run's does. */
  private static Optional<JsonNode> amongRuns(RecordingFiles files, GlueEvent event) {
    return files.readReply("job-runs.json", "JobRuns", JsonNodeType.ARRAY, runs -> runs).stream()
        .flatMap(JsonNode::valueStream)
        .filter(run -> run.path("Id").asText().equals(event.runId()))
        .findFirst();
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
      return JsonDocument.read(text);
    } catch (JsonParseException e) {
      // A pipe cannot be read again.
      String head = Files.isRegularFile(file) ? TextFiles.start(file, HEAD).strip() : "";
      throw new BadInputException(RefusedOutput.named(head).orElse(TextFiles.problem(e)), e);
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
