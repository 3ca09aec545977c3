package dev.gluetriage.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.chat.Flood;
import dev.gluetriage.chat.SlackThreads;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.incident.Incident;
import dev.gluetriage.incident.Incident.Address;
import dev.gluetriage.incident.JobRuns;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.support.Json;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Brings what earlier releases stored into today's form as it is read, so that no other class has
 * to know of them.
 */
final class Migration {
  private static final List<String> NOTIFIED = List.of("PagerDuty", "Teams", "SNS", "E-mail");

  /** Release 0.3 left these out of an input, or kept them in another form. It had no checksums. */
  private static final String ONCE_LEFT_OUT =
      "(?i)--(?:enable|extra|spark).*|other (?:arguments|dates)";

  /** Release 0.3 kept a job's open pages and cards in an item for each destination. */
  private record OpenAlerts(List<OpenAlert> entries) {}

  /** The failures of one input, of which the latest has this start. */
  private record OpenAlert(
      Address address, String key, long started, String state, String headline) {}

  private Migration() {}

  /** Adds the fields that a stored value of this type may lack. */
  static JsonNode completed(JsonNode stored, Class<?> type) {
    JsonNode value = stored.deepCopy();
    if (type == RenderedAlert.class) {
      fill(value, "who", value.path("job"));
      fill(value, "input", RunInput.UNKNOWN);
    } else if (type == JobStatus.class) {
      fill(value, "successes", List.of());
      fill(value, "dropped", JobStatus.NONE.runs().dropped());
      fill(value, "incidents", List.of());
      value.path("failures").forEach(failure -> fill(failure, "input", RunInput.UNKNOWN));
    } else if (type == SlackThreads.class) {
      for (JsonNode conversation : value.path("incidents")) {
        fill(conversation, "state", "FAILED");
        fill(conversation, "reason", "");
        fill(conversation, "inputs", List.of());
      }
    } else if (type == Flood.class) {
      // Jobs went by name. Their lines are still posted, but count as those of other jobs.
      for (String lines : List.of("seen", "waiting")) {
        value.path(lines).forEach(line -> fill(line, "jobHash", line.path("job")));
      }
    }
    for (JsonNode input : value.findParents("arguments")) {
      if (input.get("arguments").isObject() && !input.hasNonNull("checksums")) {
        fill(input, "unrecorded", ONCE_LEFT_OUT);
        // A long input was one hashed text, from which its arguments cannot be had again.
        fill(input, "asText", input.get("arguments").path("arguments").textValue());
      }
    }
    return value;
  }

  private static void fill(JsonNode stored, String field, @Nullable Object value) {
    if (stored instanceof ObjectNode object && !object.hasNonNull(field)) {
      object.set(field, Json.MAPPER.valueToTree(value));
    }
  }

  /** With the job's open pages and cards of release 0.3, unless it has them already. */
  static JobStatus withOpenAlerts(JobStatus before, String jobKey, IncidentStore table) {
    JobStatus state = before;
    for (String destination : before.migrated() ? List.<String>of() : NOTIFIED) {
      Optional<OpenAlerts> open =
          table.read("open#" + destination + "#" + jobKey, OpenAlerts.class);
      for (OpenAlert alert : open.map(OpenAlerts::entries).orElse(List.of())) {
        state = state.with(incident(alert, destination, state));
      }
    }
    return table.failure().isPresent()
        ? before
        : new JobStatus(state.runs(), state.incidents(), true);
  }

  /** No later failure joins it, since it has no route's audience. */
  private static Incident incident(OpenAlert alert, String destination, JobStatus state) {
    List<String> runs =
        state.runs().failures().stream()
            .filter(failure -> failure.started() == alert.started())
            .map(JobRuns.Failure::runId)
            .toList();
    String page = destination.equals("PagerDuty") ? alert.key() : "";
    return new Incident(
        alert.key(),
        destination + alert.address().id(),
        "",
        alert.state(),
        alert.headline(),
        runs,
        1,
        alert.started(),
        alert.key(),
        alert.started(),
        Incident.Phase.OPEN,
        List.of(new Incident.Notice(destination, alert.address(), page, "")));
  }
}
