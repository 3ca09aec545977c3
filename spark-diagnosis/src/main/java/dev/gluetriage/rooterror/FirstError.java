package dev.gluetriage.rooterror;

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
  public FirstError withoutQuote() {
    String type = Trace.parse(text).links().get(0).type();
    return new FirstError(
        (type.matches("[\\w.$]*(?:Exception|Error)") ? type + ": " : "") + "[not quoted]",
        process,
        time,
        logGroup,
        logStream,
        task,
        null);
  }
}
