package dev.gluetriage.cli.savedlogs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.cli.terminal.OutOfMemory;
import dev.gluetriage.cli.terminal.ProgressMeter;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.log.StreamScanner;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Gap;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOSupplier;

/** Turns logs, saved in any of the usual ways, into the evidence of one run. */
public final class SavedLogReader {
  private static final String STDIN = "standard input";
  private static final Pattern NOT_A_LOG =
      Pattern.compile(
          "appstatus_.*|aws-logs-write-test|(?:event|job|job-runs?|metrics|capture|tags)\\.json|.*\\.(?:py|scala|md)");

  private final SavedRun run = new SavedRun();
  private final ProgressMeter meter;

  private SavedLogReader(ProgressMeter meter) {
    this.meter = meter;
  }

  public static Evidence read(List<Path> paths, Console console) {
    String name =
        paths.size() > 1
            ? "saved logs"
            : paths.get(0).toString().equals("-")
                ? STDIN
                : String.valueOf(paths.get(0).toAbsolutePath().normalize().getFileName());
    return OutOfMemory.blaming(name, () -> readAll(paths, console).evidence(name));
  }

  private static SavedRun readAll(List<Path> paths, Console console) {
    SavedLogReader logs = new SavedLogReader(new ProgressMeter(console));
    for (Path path : paths) {
      if (path.toString().equals("-")) {
        logs.add(STDIN, STDIN, () -> logs.meter.watch(console.in(), STDIN, 0));
      } else if (Files.isDirectory(path)) {
        logs.addFolder(path);
      } else {
        logs.addFile(path);
      }
    }
    return logs.run;
  }

  /** A folder may hold anything, so a file that is no log is skipped and named. */
  private void addFolder(Path folder) {
    List<Path> files =
        TextFiles.under(folder).stream()
            .filter(file -> !NOT_A_LOG.matcher(file.getFileName().toString()).matches())
            .toList();
    List<String> problems = new ArrayList<>();
    for (Path file : files) {
      try {
        addFile(file);
      } catch (BadInputException e) {
        problems.add(e.getMessage() + ".");
      }
    }
    if (problems.size() == files.size()) {
      throw new BadInputException(
          problems.isEmpty() ? folder + ": holds no log files" : problems.get(0));
    }
    problems.forEach(problem -> run.gaps.add(Gap.inLogs(problem)));
  }

  private void addFile(Path file) {
    add(file.toString(), streamName(file), () -> TextFiles.bytes(file, meter));
  }

  private void add(String file, String stream, IOSupplier<InputStream> opener) {
    try (InputStream bytes = opener.get()) {
      read(SavedFile.of(bytes), file, stream);
    } catch (IOException | BadInputException e) {
      throw TextFiles.refusal(file, e);
    }
  }

  private void read(SavedFile saved, String file, String stream) throws IOException {
    SavedForm form = SavedForm.of(saved.head());
    switch (form) {
      case EVENT_LOG -> run.eventLog().read(saved.bytes());
      case AIRFLOW, AIRFLOW_JSON -> new AirflowLog(run, file, stream).read(saved.text(), form);
      case RUNS -> run.reports.addAll(RunJson.read(JsonDocument.read(saved.text()), stream));
      case JSON_STRING -> {
        byte[] message = JsonDocument.read(saved.text()).asText().getBytes(UTF_8);
        read(SavedFile.of(new ByteArrayInputStream(message)), file, stream);
      }
      default -> {
        ExportedEvents events = new ExportedEvents(run.streams, file, stream);
        readLog(saved, form, events);
        if (events.isEmpty()) {
          run.blanks.add(file + ": it holds no log events");
        }
      }
    }
  }

  private void readLog(SavedFile saved, SavedForm form, ExportedEvents events) throws IOException {
    switch (form) {
      case JSON -> JsonExport.read(saved.text(), events, run.gaps::add);
      case CSV -> CsvExport.read(saved, events);
      case TIMED -> PlainText.split(saved.text(), new TimedText(events)::accept);
      case TABBED ->
          PlainText.split(
              saved.text(), line -> events.scanner("").line(0, PlainText.untabbed(line)));
      default -> {
        PlainText.read(saved.text(), events.scanner(""));
        if (saved.whole() && StreamScanner.readsAsMessage(saved.head())) {
          run.messages.add(saved.head());
        }
      }
    }
  }

  /** An export to S3 names the folder after the stream, and numbers the files in it. */
  private static String streamName(Path file) {
    String name = String.valueOf(file.getFileName());
    Path folder = file.toAbsolutePath().getParent();
    return name.matches("\\d{6}(\\.gz)?") && folder != null
        ? String.valueOf(folder.getFileName())
        : StreamSet.runId(name).isPresent() ? name.replaceFirst("\\..*", "") : name;
  }
}
