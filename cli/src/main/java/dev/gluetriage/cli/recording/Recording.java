package dev.gluetriage.cli.recording;

import dev.gluetriage.cli.savedlogs.JsonDocument;
import dev.gluetriage.cli.savedlogs.RunJson;
import dev.gluetriage.cli.savedlogs.RunReport;
import dev.gluetriage.cli.terminal.OutOfMemory;
import dev.gluetriage.cli.terminal.ProgressMeter;
import dev.gluetriage.evidence.Baseline;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.parts.EvidenceParts;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Gap;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads a recording, a folder of AWS's own formats, or a file with only an event or a job run. */
public final class Recording {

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
        () ->
            Files.isDirectory(path)
                ? withBaseline(readFolder(path, meter), path.resolve(Baseline.FOLDER), meter)
                : RunReport.alone(runsIn(path)));
  }

  private static BadInputException noEvent(Path file) {
    return new BadInputException(
        file + ": this is a job run, which names no account or Region; give the run's event here");
  }

  private static List<RunReport> runsIn(Path file) {
    return JsonDocument.parse(file, json -> RunJson.read(json, String.valueOf(file.getFileName())));
  }

  /** A baseline that cannot be read does not stop the run's own diagnosis. */
  private static Evidence withBaseline(Evidence run, Path folder, ProgressMeter meter) {
    try {
      return Files.isDirectory(folder) ? run.with(new Baseline(readFolder(folder, meter))) : run;
    } catch (BadInputException e) {
      return run.withGaps(List.of(Gap.worded("slowdown.baseline-damaged")));
    }
  }

  private static Evidence readFolder(Path path, ProgressMeter meter) {
    Path eventFile = path.resolve("event.json");
    if (!Files.exists(eventFile)) {
      throw new BadInputException(path + ": not a recording, since it has no event.json");
    }
    GlueEvent event =
        RunReport.choose(runsIn(eventFile)).source().event().orElseThrow(() -> noEvent(eventFile));
    Evidence evidence = EvidenceParts.load(event, new RecordingFiles(path, meter));
    Optional<CaptureNotes> notes = event.hasJobRun() ? CaptureNotes.in(path) : Optional.empty();
    return notes.map(captured -> captured.applyTo(evidence, path)).orElse(evidence);
  }
}
