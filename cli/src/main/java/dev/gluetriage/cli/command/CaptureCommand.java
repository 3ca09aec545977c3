package dev.gluetriage.cli.command;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.live.RunName;
import dev.gluetriage.cli.option.FormatOption;
import dev.gluetriage.cli.option.GlueCommand;
import dev.gluetriage.cli.option.RunOptions;
import dev.gluetriage.cli.recording.Recorder;
import dev.gluetriage.cli.recording.Recording;
import dev.gluetriage.cli.recording.RecordingFiles;
import dev.gluetriage.cli.savedlogs.TextFiles;
import dev.gluetriage.evidence.Baseline;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Redaction;
import dev.gluetriage.redact.Privacy;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.JsonReport;
import dev.gluetriage.render.Wording;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Gap;
import dev.gluetriage.triage.Triage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code glue-triage capture}. */
@Command(name = "capture")
public final class CaptureCommand extends GlueCommand {
  record Saved(String folder, int files, boolean sameDiagnosis, JsonNode diagnosis) {}

  record Replay(String runId, String differing, String headline, List<Gap> gaps) {}

  @Parameters(index = "0", paramLabel = "DIR")
  private Path folder = Path.of("");

  @Mixin private RunOptions runOptions = new RunOptions();
  @Mixin private FormatOption format = new FormatOption();

  @Override
  public Integer call() throws IOException {
    Triage triage = newTriage();
    RunName name =
        runOptions.name().orElseThrow(() -> new BadInputException("name the job with --job"));
    if (Files.exists(folder)
        && !(Files.isDirectory(folder) && PathUtils.isEmptyDirectory(folder))) {
      throw new BadInputException(folder + ": is not an empty folder");
    }

    Recorder recorder = new Recorder();
    Recorder ofBaseline = new Recorder();
    Evidence live = readWithBaseline(name, recorder, ofBaseline);
    try {
      RecordingFiles files = new RecordingFiles(Files.createDirectories(folder), meter());
      Privacy privacy = triage.settings().privacy();
      recorder.write(live, Redaction.redactorFor(live, privacy), files);
      Baseline baseline = live.part(Baseline.class).orElse(null);
      if (baseline != null) {
        RecordingFiles inner = new RecordingFiles(folder.resolve(Baseline.FOLDER), meter());
        Evidence usual = baseline.evidence();
        ofBaseline.write(usual, Redaction.redactorForBaseline(live, usual, privacy), inner);
      }
    } catch (IOException e) {
      throw new BadInputException(folder + ": cannot be written: " + e, e);
    }

    Evidence recorded = Recording.read(folder, meter());
    Alert replayed = triage.assess(recorded);
    ObjectNode before = JsonReport.of(triage.assess(live), triage.timing(live));
    ObjectNode after = JsonReport.of(replayed, triage.timing(recorded));
    String differing =
        before
            .propertyStream()
            .map(Map.Entry::getKey)
            .filter(field -> !before.path(field).equals(after.path(field)))
            .collect(Collectors.joining(", "));
    Saved saved =
        new Saved(folder.toString(), TextFiles.under(folder).size(), differing.isEmpty(), after);
    String headline = Wording.headline(replayed, 400);
    Replay replay = new Replay(live.source().runId(), differing, headline, replayed.gaps());
    format.print(console(), saved, "capture", replay);
    return ANSWERED;
  }
}
