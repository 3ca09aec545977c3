package dev.gluetriage.acceptance;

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

  /** Saves a run of which this form makes about that many bytes. */
  HugeRun save(String runId, long bytes, Path file) throws IOException {
    HugeRun probe = new HugeRun(runId, Cloud.START, bytes);
    HugeRun.Event usual = probe.events(10, writer -> true).get(0);
    HugeRun run =
        new HugeRun(
            runId,
            Cloud.START,
            bytes * (usual.message().length() + 1) / written(usual, probe.stream(0)).length());
    List<String> streams = IntStream.rangeClosed(0, HugeRun.DRIVER).mapToObj(run::stream).toList();
    try (Writer out = Files.newBufferedWriter(file)) {
      String before = start;
      for (int tick = 0; tick < run.ticks; tick++) {
        for (HugeRun.Event event : run.events(tick, writer -> true)) {
          out.append(before).append(written(event, streams.get(event.writer())));
          before = between;
        }
      }
      out.append(end);
    }
    return run;
  }

  private String written(HugeRun.Event event, String stream) {
    return switch (this) {
      case PLAIN -> event.message() + "\n";
      case TAIL ->
          TAIL_TIME.format(Instant.ofEpochMilli(event.time()))
              + stream
              + " "
              + event.message()
              + "\n";
      case JSON ->
          "        {\n            \"logStreamName\": \""
              + stream
              + "\",\n            \"timestamp\": "
              + event.time()
              + ",\n            \"message\": "
              + Samples.JSON.getNodeFactory().textNode(event.message())
              + ",\n            \"ingestionTime\": "
              + event.time()
              + ",\n            \"eventId\": \""
              + "4".repeat(56)
              + "\"\n        }";
      case CSV ->
          event.time() + ",\"" + event.message().replace("\"", "\"\"") + "\"," + stream + "\n";
    };
  }
}
