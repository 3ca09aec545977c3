package dev.gluetriage.cli.savedlogs;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import dev.gluetriage.activity.LogStream;
import dev.gluetriage.activity.Place;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.SavedLogs;
import dev.gluetriage.log.LogLine;
import dev.gluetriage.log.StreamScanner;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Json;
import java.io.IOException;
import java.io.Reader;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An Airflow task's log. The job's lines are in the Glue hook's blocks, or were printed by the
 * task. Airflow's own lines and tracebacks tell only which run it was, and how it ended.
 */
final class AirflowLog {
  private static final Pattern BLOCK = Pattern.compile("Glue Job Run (\\S++) Logs:");

  private final SavedRun saved;
  private final String file;
  private final String name;
  private Run run;
  private long lastTime;

  /** Where the further lines of the current record go. */
  private Consumer<String> rest = this::own;

  AirflowLog(SavedRun saved, String file, String name) {
    this.saved = saved;
    this.file = file;
    this.name = name;
    this.run = new Run(name);
  }

  /** Saves the last run in the log. */
  void read(Reader text, SavedForm form) throws IOException {
    if (form == SavedForm.AIRFLOW_JSON) {
      MappingIterator<JsonNode> lines = Json.MAPPER.readerFor(JsonNode.class).readValues(text);
      while (lines.hasNextValue()) {
        json(lines.nextValue());
      }
    } else {
      PlainText.split(text, line -> line(line.toString()));
    }
    finish();
  }

  private void line(String line) {
    AirflowRecord record = AirflowRecord.ofLine(line);
    if (record == null) {
      rest.accept(AirflowRecord.withoutSuffix(line));
    } else {
      start(record);
    }
  }

  private void json(JsonNode json) {
    List<String> lines = json.path("event").asText().lines().toList();
    start(AirflowRecord.ofJson(json, lines.isEmpty() ? "" : lines.get(0)));
    lines.stream().skip(1).forEach(line -> rest.accept(line));
    for (JsonNode error : json.path("error_detail")) {
      (error.path("exc_type").asText() + ": " + error.path("exc_value").asText())
          .lines()
          .forEach(this::own);
    }
  }

  private void start(AirflowRecord record) {
    lastTime = Math.max(lastTime, record.time());
    Matcher block = BLOCK.matcher(record.text());
    if (block.lookingAt()) {
      rest = new Block(run.group(block.group(1)), record.time());
      rest.accept(record.text().substring(block.end()));
    } else if (record.isAirflowsOwn()) {
      own(record.text());
      rest = this::own;
    } else if (record.level().equalsIgnoreCase("ERROR")) {
      // With a traceback under it, this is an error in the DAG's own code.
      run.print(record.text());
      rest =
          line -> {
            rest = line.startsWith("Traceback (") ? this::own : run::print;
            rest.accept(line);
          };
    } else {
      run.print(record.text());
      rest = run::print;
    }
  }

  private void own(String line) {
    if (run.remarks.endsBefore(line)) {
      saved.gaps.add(Gap.worded("saved.other-runs.earlier", "file", name));
      run = new Run(name);
    }
    run.remarks.accept(line);
  }

  private void finish() {
    SavedLogs source = run.remarks.run(name);
    List<LogStream> streams = new ArrayList<>(run.printedStreams.finish(saved.gaps::add));
    run.groups.values().forEach(scanner -> streams.add(scanner.finish(saved.gaps::add)));
    // The run's id may come last, and tells these streams from those of another attempt's file.
    streams.replaceAll(
        stream ->
            source.runId().isEmpty() || StreamSet.runId(stream.name()).isPresent()
                ? stream
                : new LogStream(
                    null,
                    stream.name() + " (" + source.runId() + ")",
                    stream.place(),
                    stream.records(),
                    stream.activity(),
                    stream.lastTime()));
    saved.found.addAll(streams);
    saved.reports.add(new RunReport(source, RunDetails.UNKNOWN, Instant.ofEpochMilli(lastTime)));
    if (streams.isEmpty()) {
      saved.blanks.add(file + ": " + run.remarks.lackOfLog());
    }
  }

  private static final class Run {
    final AirflowRemarks remarks = new AirflowRemarks();
    final Map<String, StreamScanner> groups = new LinkedHashMap<>();
    final StreamSet printedStreams = new StreamSet();
    private final TimedText printed;

    Run(String name) {
      printed = new TimedText(new ExportedEvents(printedStreams, name, name));
    }

    /** The hook reads only the driver's stream. */
    StreamScanner group(String group) {
      return groups.computeIfAbsent(group, key -> new StreamScanner(null, group, Place.DRIVER));
    }

    /** A task may have printed the output of {@code aws logs tail}. */
    void print(String line) {
      printed.accept(LogLine.of(line));
    }
  }

  /** What one poll read from one group. Its lines have the poll's time until one has its own. */
  private static final class Block implements Consumer<String> {
    private final StreamScanner scanner;
    private long time;

    Block(StreamScanner scanner, long time) {
      this.scanner = scanner;
      this.time = time;
    }

    @Override
    public void accept(String tabbed) {
      // A trace may go on in the next block, so the blank lines around one must not end it.
      if (!tabbed.isEmpty()) {
        LogLine line = PlainText.untabbed(LogLine.of(tabbed));
        time = line.cursor().dateTime() > 0 ? 0 : time;
        scanner.line(time, line);
      }
    }
  }
}
