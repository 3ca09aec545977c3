package dev.gluetriage.cli.savedlogs;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import dev.gluetriage.activity.LogStream;
import dev.gluetriage.activity.Place;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.SavedLogs;
import dev.gluetriage.log.LogLine;
import dev.gluetriage.log.StreamScanner;
import dev.gluetriage.support.ControlCharacters;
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
  /** A script can log in Airflow's layout, so the layout alone is not enough. */
  private static final Pattern SIGN =
      Pattern.compile(
          "\\{(?:taskinstance|logging_mixin|local_task_job\\w*+|standard_task_runner|subprocess|pod_manager)\\.py:"
              + "|(?:source=|\"logger\": ?)\"?(?:airflow\\.|task\\.stdout)|chan\"?[=:] ?\"stdout\""
              + "|Glue Job Run \\S++ Logs:|(?:Initializing|Polling for) AWS Glue Job|Exiting Job jr_|DAG bundles loaded");

  private static final Pattern JSON_LINE = Pattern.compile("\\{.{0,300}?\"event\": ?\"");
  private static final Pattern EXPORTED =
      Pattern.compile("] \\{++taskinstance\\.py:\\d++}++ [A-Z]++ - ");
  private static final Pattern BLOCK = Pattern.compile("Glue Job Run (\\S++) Logs:");

  /**
   * The last run in the log.
   *
   * @param liveCommand reads the same run from AWS
   */
  record Task(RunReport report, List<LogStream> streams, String liveCommand) {}

  private final String name;
  private final Consumer<Gap> gaps;
  private Run run;
  private long lastTime;

  /** Where the further lines of the current record go. */
  private Consumer<String> rest = this::own;

  private AirflowLog(String name, Consumer<Gap> gaps) {
    this.name = name;
    this.gaps = gaps;
    this.run = new Run(name);
  }

  /** Whether a file that starts so is one. */
  static boolean starts(String head) {
    return SIGN.matcher(head).find()
        && (isJson(head)
            || head.lines()
                .anyMatch(line -> AirflowRecord.ofLine(ControlCharacters.strip(line)) != null));
  }

  /** Whether an export from CloudWatch Logs that starts so is of a task's log, as MWAA keeps it. */
  static boolean isExported(String head) {
    return EXPORTED.matcher(head).find();
  }

  static Task read(Reader text, String head, String name, Consumer<Gap> gaps) throws IOException {
    AirflowLog log = new AirflowLog(name, gaps);
    if (isJson(head)) {
      try (MappingIterator<JsonNode> lines =
          Json.MAPPER.readerFor(JsonNode.class).readValues(text)) {
        while (lines.hasNextValue()) {
          log.json(lines.nextValue());
        }
      }
    } else {
      PlainText.split(text, line -> log.line(line.toString()));
    }
    return log.finish();
  }

  private static boolean isJson(String head) {
    return head.startsWith("{")
        && head.lines().limit(3).anyMatch(line -> JSON_LINE.matcher(line).lookingAt());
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
      gaps.accept(Gap.of("Earlier runs in " + name + ": only the last was diagnosed."));
      run = new Run(name);
    }
    run.remarks.accept(line);
  }

  private Task finish() {
    SavedLogs source = run.remarks.run(name);
    List<LogStream> streams = new ArrayList<>(run.printedStreams.finish(gaps));
    run.groups.values().forEach(scanner -> streams.add(scanner.finish(gaps)));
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
    return new Task(
        new RunReport(source, RunDetails.UNKNOWN, Instant.ofEpochMilli(lastTime)),
        streams,
        run.remarks.liveCommand());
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
        LogLine line = TabbedText.untabbed(LogLine.of(tabbed));
        time = line.cursor().dateTime() > 0 ? 0 : time;
        scanner.line(time, line);
      }
    }
  }
}
