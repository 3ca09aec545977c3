package dev.gluetriage.acceptance;

import dev.gluetriage.cli.Samples;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.stream.IntStream;

/** The ways in which people save a large log. */
enum SavedForm {
  PLAIN("plain text", "", "", ""),
  TAIL("the text of `aws logs tail`", "", "", ""),
  JSON("the JSON of `aws logs filter-log-events`", "{\n    \"events\": [\n", ",\n", "\n    ]\n}\n"),
  CSV("CSV", "timestamp,message,logStreamName\n", "", "");

  private static final DateTimeFormatter TAIL_TIME =
      DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSSSSSxxx ").withZone(ZoneOffset.UTC);

  final String description;
  private final String start;
  private final String between;
  private final String end;

  SavedForm(String description, String start, String between, String end) {
    this.description = description;
    this.start = start;
    this.between = between;
    this.end = end;
  }

  /** A file being written in this form. */
  final class Saving implements AutoCloseable {
    private final Writer out;
    private String before = start;

    private Saving(Writer out) {
      this.out = out;
    }

    void add(long time, String stream, String message) throws IOException {
      out.append(before).append(written(time, stream, message));
      before = between;
    }

    @Override
    public void close() throws IOException {
      out.append(end).close();
    }
  }

  Saving open(Path file) throws IOException {
    return new Saving(Files.newBufferedWriter(file));
  }

  /** Saves a run of which this form makes about that many bytes. */
  HugeRun save(String runId, long bytes, Path file) throws IOException {
    HugeRun probe = new HugeRun(runId, Cloud.START, bytes);
    HugeRun.Event usual = probe.events(10, writer -> true).get(0);
    int size = written(usual.time(), probe.stream(0), usual.message()).length();
    HugeRun run = new HugeRun(runId, Cloud.START, bytes * (usual.message().length() + 1) / size);
    List<String> streams = IntStream.rangeClosed(0, HugeRun.DRIVER).mapToObj(run::stream).toList();
    try (Saving saving = open(file)) {
      for (int tick = 0; tick < run.ticks; tick++) {
        for (HugeRun.Event event : run.events(tick, writer -> true)) {
          saving.add(event.time(), streams.get(event.writer()), event.message());
        }
      }
    }
    return run;
  }

  /** Saves the healthy sample's lines, over and over, up to about that many bytes. */
  void saveRealLines(long bytes, Path file) throws IOException {
    List<Samples.Event> events = Samples.errorGroup("healthy-run");
    long size =
        events.stream()
            .mapToLong(event -> written(event.time(), event.stream(), event.message()).length())
            .sum();
    try (Saving saving = open(file)) {
      for (long copy = 0; copy < bytes / size; copy++) {
        for (Samples.Event event : events) {
          saving.add(event.time() + 60_000 * copy, event.stream(), event.message().stripTrailing());
        }
      }
    }
  }

  private String written(long time, String stream, String message) {
    return switch (this) {
      case PLAIN -> message + "\n";
      case TAIL -> TAIL_TIME.format(Instant.ofEpochMilli(time)) + stream + " " + message + "\n";
      case JSON ->
          "        {\n            \"logStreamName\": \""
              + stream
              + "\",\n            \"timestamp\": "
              + time
              + ",\n            \"message\": "
              + Samples.JSON.getNodeFactory().textNode(message)
              + ",\n            \"ingestionTime\": "
              + time
              + ",\n            \"eventId\": \""
              + "4".repeat(56)
              + "\"\n        }";
      case CSV -> time + ",\"" + message.replace("\"", "\"\"") + "\"," + stream + "\n";
    };
  }
}
