package dev.gluetriage.rooterror;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.activity.LogStream;
import dev.gluetriage.activity.Place;
import dev.gluetriage.activity.TaskRef;
import dev.gluetriage.log.Trace;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The earliest error that leads to the final one.
 *
 * @param text a quotation of at most five lines
 * @param process who first wrote it down
 * @param helper where one of the job's own modules raised it, if one did
 * @param logStream null when Glue's message is the only source
 */
public record FirstError(
    String text,
    Place process,
    @Nullable Instant time,
    @Nullable String logGroup,
    @Nullable String logStream,
    @Nullable TaskRef task,
    @Nullable HelperLine helper) {
  public static final String NOT_QUOTED = "[not quoted]";

  /** Takes an error from a log. */
  static FirstError of(ClassifiedError error, Place process, @Nullable HelperLine helper) {
    StreamRecord entry = requireNonNull(error.entry());
    Instant time = entry.time() == 0 ? null : Instant.ofEpochMilli(entry.time());
    LogStream stream = entry.stream;
    return new FirstError(
        error.quotation(), process, time, stream.group(), stream.name(), entry.task(), helper);
  }

  public FirstError withoutQuotes() {
    String type = Trace.parse(text).links().get(0).type();
    String shown = (type.matches("[\\w.$]*(?:Exception|Error)") ? type + ": " : "") + NOT_QUOTED;
    return new FirstError(shown, process, time, logGroup, logStream, task, null);
  }
}
