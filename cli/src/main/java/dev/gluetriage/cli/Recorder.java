package dev.gluetriage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.advise.RerunSafety;
import dev.gluetriage.collect.Tape;
import dev.gluetriage.config.Privacy;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Json;
import dev.gluetriage.evidence.PastRun;
import dev.gluetriage.evidence.Script;
import dev.gluetriage.evidence.Supplements;
import dev.gluetriage.incident.Fingerprint;
import dev.gluetriage.log.LineJoiner;
import dev.gluetriage.log.LogEvent;
import dev.gluetriage.redact.Redactor;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Holds what a collection reads, and then writes it out as a redacted recording. */
final class Recorder implements Tape {
  /** A job's definition can also hold tokens and a visual job's nodes, so only these are kept. */
  private static final List<String> FIELDS =
      List.of(
          "Id",
          "Name",
          "JobName",
          "Attempt",
          "PreviousRunId",
          "JobRunState",
          "StartedOn",
          "CompletedOn",
          "LastModifiedOn",
          "ErrorMessage",
          "ExecutionTime",
          "DPUSeconds",
          "LogGroupName",
          "Role",
          "Command",
          "GlueVersion",
          "WorkerType",
          "NumberOfWorkers",
          "MaxCapacity",
          "Timeout",
          "MaxRetries",
          "ExecutionClass",
          "SecurityConfiguration",
          "ExecutionRoleSessionPolicy",
          "Arguments",
          "DefaultArguments",
          "NonOverridableArguments");

  private static final Set<String> NAMES =
      Set.of(
          "Id",
          "Name",
          "JobName",
          "PreviousRunId",
          "LogGroupName",
          "Role",
          "SecurityConfiguration");

  private static final Pattern USED_EVENTS =
      Pattern.compile(
          "SparkListener(?:LogStart|BlockManagerAdded|ExecutorRemoved|SQL\\w*Execution|Job|Stage[SC]|Task[SE])");
  private static final int LONGEST_KEY_LINES = 200;

  private record Taped(String group, String name, List<LogEvent> events) {}

  private final Map<String, JsonNode> replies = new ConcurrentHashMap<>();
  private final List<Taped> streams = new CopyOnWriteArrayList<>();

  /** Packed, since there may be gigabytes, and never on disk before it is redacted. */
  private final ByteArrayOutputStream sparkEvents = new ByteArrayOutputStream();

  private final Writer sparkWriter;

  Recorder() throws IOException {
    sparkWriter = new OutputStreamWriter(new GZIPOutputStream(sparkEvents), UTF_8);
  }

  @Override
  public void reply(String field, JsonNode value) {
    replies.put(field, value);
  }

  @Override
  public void stream(String group, String name, List<LogEvent> events) {
    streams.add(new Taped(group, name, events));
  }

  @Override
  public void sparkEvent(JsonNode event) {
    try {
      sparkWriter.write(
          USED_EVENTS.matcher(event.path("Event").asText()).find() ? event + "\n" : "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void write(Evidence raw, Privacy privacy, Path folder) throws IOException {
    Redactor redactor = Redactor.of(raw, privacy);
    // An argument that another overrides, or that an older run had, may hold a secret of its own.
    for (JsonNode reply : replies.values()) {
      for (JsonNode arguments :
          FIELDS.stream()
              .filter(field -> field.endsWith("Arguments"))
              .flatMap(field -> reply.findValues(field).stream())
              .toList()) {
        redactor =
            redactor.knowing(
                arguments
                    .propertyStream()
                    .collect(
                        Collectors.toMap(
                            Map.Entry::getKey, argument -> argument.getValue().asText())));
      }
    }
    write(raw, Redactor.redact(raw, privacy), redactor, folder);
  }

  private void write(Evidence raw, Evidence redacted, Redactor redactor, Path folder)
      throws IOException {
    save(
        folder.resolve("event.json"),
        Json.MAPPER.readTree(
            raw.event().withMessage(redactor.text(raw.event().message())).toJson()));
    saveReply(folder.resolve("job-run.json"), "JobRun", run -> glueObject(run, redactor));
    saveReply(folder.resolve("job.json"), "Job", job -> glueObject(job, redactor));
    saveReply(folder.resolve("job-runs.json"), "JobRuns", runs -> earlierRuns(runs, raw, redactor));
    saveReply(folder.resolve("metrics.json"), "MetricDataResults", UnaryOperator.identity());
    String rerunSafe =
        requireNonNullElse(raw.supplements().tags(), Map.<String, String>of()).get(RerunSafety.TAG);
    if (rerunSafe != null) {
      save(
          folder.resolve("tags.json"),
          Json.MAPPER.valueToTree(Map.of("Tags", Map.of(RerunSafety.TAG, rerunSafe))));
    }
    Script script = redacted.supplements().script();
    if (script != null) {
      Files.writeString(
          folder.resolve(
              String.valueOf(raw.run().scriptLocation()).endsWith(".scala")
                  ? "script.scala"
                  : "script.py"),
          redactor.script(script.text()));
    }
    if (raw.supplements().eventLog() != null) {
      writeSparkEvents(
          folder.resolve("spark-events").resolve(fileName(raw.event().runId()) + ".gz"), redactor);
    }
    Map<String, CaptureNotes.Names> renamed = new TreeMap<>();
    // A stream that was matched by time may be another job's.
    streams.removeIf(stream -> Evidence.isMatchedByTime(stream.name(), raw.event(), raw.run()));
    for (Taped stream : streams) {
      String plain = stream.group() + "/" + stream.name();
      String path =
          plain.matches("(?:/\\w[\\w.#-]{0,199}+)++") && !stream.name().contains("/")
              ? plain.substring(1)
              : "renamed/" + Fingerprint.hash(plain);
      if (!path.equals(plain.substring(1))) {
        renamed.put(path + ".jsonl.gz", new CaptureNotes.Names(stream.group(), stream.name()));
      }
      writeStream(folder.resolve("logs").resolve(path + ".jsonl.gz"), stream.events(), redactor);
    }
    save(
        folder.resolve(CaptureNotes.FILE),
        Json.MAPPER.valueToTree(
            new CaptureNotes(
                CaptureNotes.FORMAT,
                redacted.gaps(),
                script != null && script.changedSinceStart(),
                renamed)));
  }

  private void saveReply(Path file, String field, UnaryOperator<JsonNode> change)
      throws IOException {
    JsonNode reply = replies.get(field);
    if (reply != null) {
      save(file, JsonNodeFactory.instance.objectNode().set(field, change.apply(reply)));
    }
  }

  /** Only those that a diagnosis looks at. Of all but the last success, not even the arguments. */
  private static JsonNode earlierRuns(JsonNode runs, Evidence raw, Redactor redactor) {
    String last =
        Supplements.lastSuccessIn(runs, raw.event(), raw.run())
            .map(run -> run.path("Id").asText())
            .orElse("");
    List<String> recent = raw.supplements().recent().stream().map(PastRun::id).toList();
    ArrayNode kept = JsonNodeFactory.instance.arrayNode();
    for (JsonNode run : runs) {
      String id = run.path("Id").asText();
      if (id.equals(last) || recent.contains(id)) {
        kept.add(
            glueObject(run, redactor).without(id.equals(last) ? List.of() : List.of("Arguments")));
      }
    }
    return kept;
  }

  private static ObjectNode glueObject(JsonNode original, Redactor redactor) {
    ObjectNode copy = JsonNodeFactory.instance.objectNode();
    for (String field : FIELDS) {
      JsonNode value = original.path(field);
      if (field.endsWith("Arguments") && !value.isEmpty()) {
        ObjectNode arguments = copy.putObject(field);
        value.forEachEntry(
            (name, text) ->
                arguments.put(redactor.text(name), redactor.argument(name, text.asText())));
      } else if (original.hasNonNull(field) && !field.endsWith("Arguments")) {
        copy.set(field, NAMES.contains(field) ? value : redacted(value, redactor::text));
      }
    }
    return copy;
  }

  private void writeSparkEvents(Path file, Redactor redactor) throws IOException {
    sparkWriter.close();
    try (Writer out = packed(file);
        MappingIterator<JsonNode> events =
            Json.MAPPER
                .readerFor(JsonNode.class)
                .readValues(
                    new GZIPInputStream(new ByteArrayInputStream(sparkEvents.toByteArray())))) {
      while (events.hasNextValue()) {
        out.write(redacted(events.nextValue(), redactor::text) + "\n");
      }
    }
  }

  /** A secret may lie across two events, or across lines, so whole records are redacted. */
  private static void writeStream(Path file, List<LogEvent> events, Redactor redactor)
      throws IOException {
    try (Writer out = packed(file)) {
      for (List<LogEvent> record : withKeysWhole(LineJoiner.records(events))) {
        String text =
            redactor.lines(
                record.stream().map(LogEvent::message).collect(Collectors.joining("\n")));
        String[] lines = text.split("\n", -1);
        for (int i = 0; i < record.size(); i++) {
          out.write(
              JsonNodeFactory.instance
                      .objectNode()
                      .put("timestamp", record.get(i).time())
                      .put("message", redactor.text(lines[i]) + "\n")
                  + "\n");
        }
      }
    }
  }

  /** A private key that was logged a line at a time is made one record. */
  private static List<List<LogEvent>> withKeysWhole(List<List<LogEvent>> records) {
    List<List<LogEvent>> joined = new ArrayList<>();
    int keyLinesLeft = 0;
    for (List<LogEvent> record : records) {
      if (keyLinesLeft-- <= 0) {
        joined.add(new ArrayList<>());
      }
      joined.get(joined.size() - 1).addAll(record);
      for (LogEvent line : record) {
        keyLinesLeft =
            !line.message().contains("PRIVATE KEY")
                ? keyLinesLeft
                : line.message().contains("-----END")
                    ? 0
                    : line.message().contains("-----BEGIN") ? LONGEST_KEY_LINES : keyLinesLeft;
      }
    }
    return joined;
  }

  private static JsonNode redacted(JsonNode json, UnaryOperator<String> redact) {
    if (json.isObject()) {
      ObjectNode copy = JsonNodeFactory.instance.objectNode();
      json.forEachEntry((name, value) -> copy.set(name, redacted(value, redact)));
      return copy;
    }
    return json.isArray()
        ? JsonNodeFactory.instance
            .arrayNode()
            .addAll(json.valueStream().map(item -> redacted(item, redact)).toList())
        : json.isTextual() ? JsonNodeFactory.instance.textNode(redact.apply(json.asText())) : json;
  }

  private static String fileName(String text) {
    return text.replaceAll("\\W", "_");
  }

  private static Writer packed(Path file) throws IOException {
    Files.createDirectories(file.getParent());
    return new BufferedWriter(
        new OutputStreamWriter(new GZIPOutputStream(Files.newOutputStream(file)), UTF_8));
  }

  private static void save(Path file, JsonNode json) throws IOException {
    Files.writeString(file, json.toPrettyString() + "\n");
  }
}
