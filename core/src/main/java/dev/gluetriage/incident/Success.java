package dev.gluetriage.incident;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.RunInput;
import org.jspecify.annotations.Nullable;

/**
 * A run that succeeded.
 *
 * @param started in epoch milliseconds; if Glue did not say, when it ended
 */
public record Success(GlueEvent event, @Nullable String accountName, long started, RunInput input) {
  public static Success of(
      GlueEvent event, @Nullable String accountName, RunDetails run, RunInput input) {
    return new Success(
        event,
        accountName,
        requireNonNullElse(run.startedOn(), event.time()).toEpochMilli(),
        input);
  }
}
