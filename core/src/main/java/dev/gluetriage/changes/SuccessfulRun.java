package dev.gluetriage.changes;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.LastSuccess;
import dev.gluetriage.evidence.LastSuccess.Version;
import dev.gluetriage.script.Script;
import dev.gluetriage.support.Json;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides what a success changes in what is remembered of its job. Takes redacted evidence. */
public record SuccessfulRun(Evidence evidence, Instant start) {
  /** Together within DynamoDB's 400 KB for an item. */
  private static final int MAX_DEFINITION_BYTES = 80_000;

  private static final int MAX_SCRIPT_BYTES = 300_000;

  public LastSuccess after(LastSuccess remembered) {
    Instant edited = evidence.run().jobModifiedOn();
    boolean definitionRan = edited == null || !edited.isAfter(start);
    // An edited definition may point to another script, however old that file is.
    boolean scriptRan = definitionRan && evidence.scriptThatRan().isPresent();
    ObjectNode job = evidence.run().jobJson().deepCopy();
    job.remove("LastModifiedOn");
    Optional<JsonNode> definition = fitting(job, MAX_DEFINITION_BYTES);
    Optional<String> script =
        evidence.part(Script.class).flatMap(found -> fitting(found.text(), MAX_SCRIPT_BYTES));
    return new LastSuccess(
        next(remembered.definition(), definition, definitionRan),
        next(remembered.script(), script, scriptRan));
  }

  private static <T> Optional<T> fitting(T content, int maxBytes) {
    return Json.text(content).getBytes(UTF_8).length <= maxBytes
        ? Optional.of(content)
        : Optional.empty();
  }

  /** Takes what is there now, and whether that is sure to be what the run ran. */
  private <T> @Nullable Version<T> next(@Nullable Version<T> old, Optional<T> now, boolean ran) {
    Optional<Version<T>> ours =
        now.map(
            content ->
                new Version<>(evidence.source().runId(), start.toEpochMilli(), false, content));
    if (old == null) {
      return ran ? ours.orElse(null) : null;
    }
    if (old.started() > start.toEpochMilli()) {
      return old;
    }
    // A deployment saves everything again, whether it changed or not.
    boolean same = now.equals(Optional.of(old.content()));
    if (same && !old.overtaken()) {
      return old.isDueForRenewal(start) ? ours.orElseThrow() : old;
    }
    if (ran && ours.isPresent()) {
      return ours.get();
    }
    return old.runId().equals(evidence.source().runId())
        ? old
        : new Version<>(old.runId(), old.started(), true, old.content());
  }
}
