package dev.gluetriage.cli.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.collect.EvidencePart;
import dev.gluetriage.collect.EvidenceParts;
import dev.gluetriage.collect.ReplyListener;
import dev.gluetriage.config.Privacy;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Script;
import dev.gluetriage.incident.Fingerprint;
import dev.gluetriage.log.LineJoiner;
import dev.gluetriage.log.LogEvent;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.support.Json;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Holds what a collection reads, and then writes it out as a redacted recording. */
public final class Recorder implements ReplyListener {
  private static final Pattern USED_EVENTS =
      Pattern.compile(
          "SparkListener(?:LogStart|ApplicationEnd|BlockManagerAdded|ExecutorRemoved|SQL\\w*Execution|Job|Stage[SC]|Task[SE])");
  private static final int LONGEST_KEY_LINES = 200;

  private record ReadStream(String group, String name, List<LogEvent> events) {}

  private final List<ReadStream> streams = new CopyOnWriteArrayList<>();

  /** Compressed, since there may be gigabytes, and never on disk before it is redacted. */
  private final ByteArrayOutputStream sparkEvents = new ByteArrayOutputStream();

  private final Writer sparkWriter;

  public Recorder() throws IOException {
    sparkWriter = new OutputStreamWriter(new GZIPOutputStream(sparkEvents), UTF_8);
  }

  @Override
  public void stream(String group, String name, List<LogEvent> events) {
    streams.add(new ReadStream(group, name, events));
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

  @Override
  public Stream<JsonNode> sparkEvents() {
    try {
      sparkWriter.close();
      return new BufferedReader(
              new InputStreamReader(
                  new GZIPInputStream(new ByteArrayInputStream(sparkEvents.toByteArray())), UTF_8))
          .lines()
          .map(Json::object);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public void write(Evidence raw, Privacy privacy, RecordingFiles files) throws IOException {
    Redactor redactor = Redactor.of(raw, privacy);
    Evidence redacted = EvidenceParts.redact(raw, redactor);
    save(files, "event.json", LambdaEvents.json(redacted.source().event().orElseThrow()));
    if (raw.run().runKnown()) {
      files.saveReply("job-run.json", "JobRun", redacted.run().runJson());
    }
    if (raw.run().jobKnown()) {
      files.saveReply("job.json", "Job", redacted.run().jobJson());
    }
    for (EvidencePart<?> part : EvidenceParts.ALL) {
      EvidenceParts.save(part, redacted, files);
    }
    Map<String, CaptureNotes.Names> renamed = new TreeMap<>();
    // A stream that was matched by time may be another job's.
    streams.removeIf(stream -> Evidence.isMatchedByTime(stream.name(), raw.source(), raw.run()));
    for (ReadStream stream : streams) {
      String plain = stream.group() + "/" + stream.name();
      String path =
          plain.matches("(?:/\\w[\\w.#-]{0,199}+)++") && !stream.name().contains("/")
              ? plain.substring(1)
              : "renamed/" + Fingerprint.hash(plain);
      if (!path.equals(plain.substring(1))) {
        renamed.put(path + ".jsonl.gz", new CaptureNotes.Names(stream.group(), stream.name()));
      }
      writeStream(files.create("logs/" + path + ".jsonl.gz"), stream.events(), redactor);
    }
    boolean changed = raw.part(Script.class).filter(Script::changedSinceStart).isPresent();
    CaptureNotes notes = new CaptureNotes(CaptureNotes.FORMAT, redacted.gaps(), changed, renamed);
    save(files, CaptureNotes.FILE, Json.MAPPER.valueToTree(notes));
  }

  /** A secret may lie across two events, or across lines, so whole records are redacted. */
  private static void writeStream(Writer out, List<LogEvent> events, Redactor redactor)
      throws IOException {
    try (out) {
      for (List<LogEvent> record : withKeysWhole(LineJoiner.records(events))) {
        String text =
            redactor.lines(
                record.stream().map(LogEvent::message).collect(Collectors.joining("\n")));
        String[] lines = text.split("\n", -1);
        for (int i = 0; i < record.size(); i++) {
          ObjectNode event = Json.MAPPER.createObjectNode().put("timestamp", record.get(i).time());
          out.write(event.put("message", redactor.text(lines[i]) + "\n") + "\n");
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
        if (line.message().matches("(?s).*-----(?:BEGIN|END).*PRIVATE KEY.*")) {
          keyLinesLeft = line.message().contains("-----END") ? 0 : LONGEST_KEY_LINES;
        }
      }
    }
    return joined;
  }

  private static void save(RecordingFiles files, String file, JsonNode json) throws IOException {
    Files.writeString(files.folder().resolve(file), json.toPrettyString() + "\n");
  }
}
