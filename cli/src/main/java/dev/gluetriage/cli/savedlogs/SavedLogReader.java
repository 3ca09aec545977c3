package dev.gluetriage.cli.savedlogs;

import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.cli.terminal.ProgressMeter;
import dev.gluetriage.evidence.EventLog;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.LogStream;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.SavedLogs;
import dev.gluetriage.log.StreamScanner;
import dev.gluetriage.spark.SparkEventLog;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.ControlCharacters;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Turns logs, saved in any of the usual ways, into the evidence of one run. */
public final class SavedLogReader {
  private static final int HEAD = 8_192;
  private static final Pattern TABLE =
      Pattern.compile(
          "(?m)^(?:EVENTS\\t\\d|\\|+ *(?:@?timestamp|\\d{13}|(?:Filter|Get)LogEvents) *\\|)");
  private static final Pattern NOT_A_LOG =
      Pattern.compile(
          "\\..*|appstatus_.*|aws-logs-write-test|(?:event|job|job-runs?|metrics|capture|tags)\\.json|.*\\.(?:py|scala|md)");

  private final StreamSet streams = new StreamSet();
  private final List<Gap> gaps = new ArrayList<>();
  private final List<String> messages = new ArrayList<>();
  private @Nullable SparkEventLog events;

  private final ProgressMeter meter;

  private SavedLogReader(ProgressMeter meter) {
    this.meter = meter;
  }

  public static Evidence read(List<Path> paths, Console console) {
    SavedLogReader logs = new SavedLogReader(new ProgressMeter(console));
    for (Path path : paths) {
      if (path.toString().equals("-")) {
        logs.add(
            "standard input",
            "standard input",
            () -> logs.meter.watch(console.in(), "standard input", 0));
      } else if (Files.isDirectory(path)) {
        logs.addFolder(path);
      } else {
        logs.add(path.toString(), streamName(path), () -> TextFiles.bytes(path, logs.meter));
      }
    }
    return logs.evidence(
        paths.size() > 1
            ? "saved logs"
            : paths.get(0).toString().equals("-")
                ? "standard input"
                : String.valueOf(paths.get(0).toAbsolutePath().normalize().getFileName()));
  }

  private interface Opener {
    InputStream open() throws IOException;
  }

  /** A folder may hold anything, so a file that is no log is skipped and named. */
  private void addFolder(Path folder) {
    List<Path> files =
        TextFiles.under(folder).stream()
            .filter(file -> !NOT_A_LOG.matcher(file.getFileName().toString()).matches())
            .toList();
    int read = 0;
    for (Path file : files) {
      try {
        add(file.toString(), streamName(file), () -> TextFiles.bytes(file, meter));
        read++;
      } catch (BadInputException e) {
        gaps.add(Gap.inLogs(e.getMessage() + "."));
      }
    }
    if (read == 0) {
      throw new BadInputException(
          gaps.isEmpty() ? folder + ": holds no log files" : gaps.get(0).text());
    }
  }

  private void add(String file, String stream, Opener opener) {
    try (InputStream bytes = new BufferedInputStream(opener.open(), 2 * HEAD)) {
      read(bytes, file, stream);
    } catch (IOException e) {
      throw new BadInputException(file + ": " + TextFiles.problem(e), e);
    } catch (BadInputException e) {
      throw new BadInputException(file + ": " + e.getMessage(), e);
    }
  }

  private void read(InputStream bytes, String file, String stream) throws IOException {
    bytes.mark(2 * HEAD);
    String start =
        IOUtils.toString(TextFiles.decode(new ByteArrayInputStream(bytes.readNBytes(2 * HEAD))));
    bytes.reset();
    String head = start.substring(0, Math.min(start.length(), HEAD)).strip();
    String first = ControlCharacters.strip(head.lines().findFirst().orElse("")).strip();
    Optional<String> header = CsvExport.header(head);
    ExportedEvents exported = new ExportedEvents(streams, file, stream);
    if (head.isEmpty()) {
      throw new BadInputException("it is empty");
    } else if (head.chars().filter(c -> c == 0 || c == 0xFFFD).count() > 2 + head.length() / 10) {
      throw new BadInputException("it is not text; unpack it, or name it .gz if it is gzipped");
    } else if (first.matches("\\{\\s*\"Event\"\\s*:\\s*\"(?:SparkListener|org\\.apache).*")) {
      events = events == null ? new SparkEventLog() : events;
      events.read(bytes);
    } else if (TABLE.matcher(head).find()) {
      throw new BadInputException(
          "it is a table, which loses the log's line breaks; save it as CSV, or with --output json");
    } else if (JsonExport.starts(head)) {
      JsonExport.read(TextFiles.decode(bytes), exported);
    } else if (JsonExport.startsBelowText(head)) {
      throw new BadInputException("it has text above its JSON; keep only the JSON");
    } else if (header.isPresent()) {
      CsvExport.read(TextFiles.decode(bytes), header.get(), exported);
    } else if (TimedText.starts(head)) {
      TimedText.read(TextFiles.decode(bytes), exported);
    } else {
      PlainText.read(TextFiles.decode(bytes), streams.scanner(file, stream));
      if (start.length() < HEAD && StreamScanner.readsAsMessage(head)) {
        messages.add(head);
      }
    }
  }

  private Evidence evidence(String name) {
    List<LogStream> found = new ArrayList<>(streams.finish(gaps::add));
    // Retries and other runs share a log group. The latest is the one that matters.
    Optional<String> latest =
        found.stream()
            .filter(stream -> StreamSet.runId(stream.name()).isPresent())
            .max(Comparator.comparingLong(LogStream::lastTime))
            .flatMap(stream -> StreamSet.runId(stream.name()));
    if (found.removeIf(
        stream ->
            StreamSet.runId(stream.name()).isPresent()
                && !StreamSet.runId(stream.name()).equals(latest))) {
      gaps.add(
          Gap.of("The streams of other runs: only the latest run in these logs was diagnosed."));
    }
    Optional<EventLog> eventLog =
        Optional.ofNullable(events).map(log -> new EventLog(log.finish(gaps::add)));
    String message = messages.size() == 1 && found.size() == 1 ? messages.get(0) : "";
    Evidence evidence =
        new Evidence(
            new SavedLogs(name, latest.orElse(""), message), RunDetails.UNKNOWN, found, gaps);
    return eventLog.map(evidence::with).orElse(evidence);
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
