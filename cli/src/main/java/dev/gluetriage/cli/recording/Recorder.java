package dev.gluetriage.cli.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.collect.ReplyListener;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Logs;
import dev.gluetriage.evidence.Logs.CapturedStream;
import dev.gluetriage.log.LogEvent;
import dev.gluetriage.parts.EvidenceParts;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.script.Script;
import dev.gluetriage.support.Json;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.function.Uncheck;

/** Holds what a collection reads, and then writes it out as a redacted recording. */
public final class Recorder implements ReplyListener {
  private static final Pattern USED_EVENTS =
      Pattern.compile(
          "SparkListener(?:LogStart|ApplicationEnd|BlockManagerAdded|Executor[AR]|DriverAccum|SQL\\w*Execution|Job|Stage[SC]|Task[SE])");

  private final List<CapturedStream> streams = new CopyOnWriteArrayList<>();

  /** Compressed, since there may be gigabytes, and never on disk before it is redacted. */
  private final ByteArrayOutputStream sparkEvents = new ByteArrayOutputStream();

  private final Writer sparkWriter;

  public Recorder() throws IOException {
    sparkWriter = new OutputStreamWriter(new GZIPOutputStream(sparkEvents), UTF_8);
  }

  @Override
  public void stream(String group, String name, List<LogEvent> events) {
    Stream<Logs.Event> kept =
        events.stream().map(event -> new Logs.Event(event.time(), event.message()));
    streams.add(new CapturedStream(group, name, kept.toList()));
  }

  @Override
  public void sparkEvent(JsonNode event) {
    if (USED_EVENTS.matcher(event.path("Event").asText()).find()) {
      Uncheck.run(() -> sparkWriter.write(event + "\n"));
    }
  }

  @Override
  public Stream<JsonNode> sparkEvents() {
    Uncheck.run(sparkWriter::close);
    InputStream packed = new ByteArrayInputStream(sparkEvents.toByteArray());
    Reader text = Uncheck.get(() -> new InputStreamReader(new GZIPInputStream(packed), UTF_8));
    return new BufferedReader(text).lines().map(Json::object);
  }

  public void write(Evidence raw, Redactor redactor, RecordingFiles files) throws IOException {
    // A stream that was matched by time may be another job's.
    List<CapturedStream> own =
        streams.stream()
            .filter(stream -> !Evidence.isMatchedByTime(stream.name(), raw.source(), raw.run()))
            .toList();
    Evidence redacted = EvidenceParts.redact(raw.with(new Logs(raw.streams(), own)), redactor);
    files.save(
        "event.json",
        LambdaEvents.json(redacted.source().event().orElseThrow()).toPrettyString() + "\n");
    EvidenceParts.save(redacted, files);
    boolean changed = raw.part(Script.class).filter(Script::changedSinceStart).isPresent();
    CaptureNotes notes =
        new CaptureNotes(CaptureNotes.FORMAT, redacted.gaps(), changed, RecordedLogs.renamed(own));
    files.save(CaptureNotes.FILE, Json.MAPPER.valueToTree(notes).toPrettyString() + "\n");
  }
}
