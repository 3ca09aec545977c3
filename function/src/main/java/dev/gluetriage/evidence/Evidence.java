package dev.gluetriage.evidence;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.List;

/** Everything known about one run, and what could not be read. */
public record Evidence(GlueEvent event, RunDetails run, List<LogStream> streams, List<Gap> gaps) {
  public Evidence {
    // One order, whatever the source, so that ties between streams always fall the same way.
    streams =
        streams.stream()
            .sorted(
                Comparator.comparing((LogStream stream) -> String.valueOf(stream.group()))
                    .thenComparing(LogStream::name))
            .toList();
    gaps = gaps.stream().distinct().toList();
  }

  /** Glue's own account of the failure. The event's copy can be cut short, so the longer wins. */
  public String glueMessage() {
    String fromRun = requireNonNullElse(run.errorMessage(), "");
    return fromRun.length() >= event.message().length() ? fromRun : event.message();
  }
}
