package dev.gluetriage.cli.savedlogs;

import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.cli.terminal.OutOfMemory;
import dev.gluetriage.cli.terminal.ProgressMeter;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.log.StreamScanner;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.ControlCharacters;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOSupplier;

/** Turns logs, saved in any of the usual ways, into the evidence of one run. */
public final class SavedLogReader {
  private static final String STDIN = "standard input";
  private static final Pattern SPARK_EVENT =
      Pattern.compile("\\s*+\\{\\s*+\"Event\"\\s*+:\\s*+\"(?:SparkListener|org\\.apache)");

  /** A code fence, a comment or a shell's prompt. */
  private static final Pattern REMARK = Pattern.compile("(?m)^(?:```|#|//|\\$ ).*+\\R?");

  private static final Pattern NOT_A_LOG =
      Pattern.compile(
          "\\..*|appstatus_.*|aws-logs-write-test|(?:event|job|job-runs?|metrics|capture|tags)\\.json|.*\\.(?:py|scala|md)");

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
        logs.add(path.toString(), streamName(path), () -> TextFiles.bytes(path, logs.meter));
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
        add(file.toString(), streamName(file), () -> TextFiles.bytes(file, meter));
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

  private void add(String file, String stream, IOSupplier<InputStream> opener) {
    try (InputStream bytes = opener.get()) {
      read(SavedFile.of(bytes), file, stream);
    } catch (IOException e) {
      throw new BadInputException(file + ": " + TextFiles.problem(e), e);
    } catch (BadInputException e) {
      throw new BadInputException(file + ": " + e.getMessage(), e);
    }
  }

  private void read(SavedFile saved, String file, String stream) throws IOException {
    String head = saved.head();
    if (head.isEmpty()) {
      throw new BadInputException("it is empty");
    } else if (head.chars().filter(c -> c == 0 || c == 0xFFFD).count() > 2 + head.length() / 10) {
      throw new BadInputException("it is not text; unpack it, or name it .gz if it is gzipped");
    } else if (isEventLog(head)) {
      run.eventLog().read(saved.bytes());
    } else if (AirflowLog.starts(head)) {
      run.airflow(file, AirflowLog.read(saved.text(), head, stream, run.gaps::add));
    } else if (RunJson.starts(head)) {
      run.reports.addAll(RunJson.read(JsonDocument.read(saved.text()), stream));
    } else {
      refuse(RefusedOutput.named(head));
      readLog(saved, file, stream);
    }
  }

  private void readLog(SavedFile saved, String file, String stream) throws IOException {
    String head = saved.head();
    Optional<String> header = CsvExport.header(head);
    ExportedEvents exported = new ExportedEvents(run.streams, file, stream);
    if (AirflowLog.isExported(head)) {
      throw new BadInputException(
          "it is an export of an Airflow task's log; download that log from Airflow's own page");
    } else if (JsonExport.starts(head)) {
      JsonExport.read(saved.text(), exported, run.gaps::add);
    } else if (JsonExport.startsBelowText(head) || isJsonBelowRemarks(head)) {
      throw new BadInputException("it has text above its JSON; keep only the JSON");
    } else if (header.isPresent()) {
      CsvExport.read(saved.text(), header.get(), exported);
    } else if (TimedText.starts(head)) {
      TimedText.read(saved.text(), exported);
    } else {
      readText(saved, exported.scanner(""));
    }
    if (exported.isEmpty()) {
      run.blank(file, "it holds no log events");
    }
  }

  private void readText(SavedFile saved, StreamScanner scanner) throws IOException {
    Optional<String> quoted = saved.whole() ? JsonDocument.string(saved.head()) : Optional.empty();
    String head = quoted.orElse(saved.head());
    refuse(RefusedOutput.posingAsText(head));
    Reader text = quoted.isPresent() ? new StringReader(head) : saved.text();
    if (TabbedText.starts(head)) {
      TabbedText.read(text, scanner);
    } else {
      PlainText.read(text, scanner);
      if (saved.whole() && StreamScanner.readsAsMessage(head)) {
        run.messages.add(head);
      }
    }
  }

  /** If its first line is damaged, the next two tell. */
  private static boolean isEventLog(String head) {
    List<Boolean> events =
        head.lines()
            .limit(3)
            .map(line -> SPARK_EVENT.matcher(ControlCharacters.strip(line)).lookingAt())
            .toList();
    return events.get(0) || events.equals(List.of(false, true, true));
  }

  private static boolean isJsonBelowRemarks(String head) {
    String rest = REMARK.matcher(head).replaceAll("").strip();
    return REMARK.matcher(head).lookingAt()
        && (JsonExport.starts(rest)
            || RunJson.starts(rest)
            || (rest.startsWith("{") && AirflowLog.starts(rest)));
  }

  private static void refuse(Optional<String> reason) {
    if (reason.isPresent()) {
      throw new BadInputException(reason.get());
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
