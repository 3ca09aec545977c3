package dev.gluetriage.lambda;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.config.Settings;
import dev.gluetriage.deliver.Courier;
import dev.gluetriage.deliver.Progress;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.incident.Notice;
import dev.gluetriage.render.Notices;
import dev.gluetriage.time.Deadline;
import dev.gluetriage.triage.Triage;
import java.util.List;
import java.util.function.Supplier;

/** Sends a marked sample to every destination, for {@code test-alert}. It touches no incident. */
public record Drill(Supplier<Settings> settings, Courier courier) {
  public static final String DETAIL_TYPE = "glue-triage test alert";

  /** The description of the stack's output that names the function. */
  public static final String FUNCTION_OUTPUT = "The glue-triage function";

  private static final String MESSAGE = "ModuleNotFoundError: No module named 'openpyxl'";

  /** Returns what became of it at each destination. No one is mentioned. */
  ObjectNode run(JsonNode request, Deadline deadline) {
    GlueEvent event =
        new GlueEvent(
            request.path("account").asText(),
            request.path("region").asText(),
            courier.time().now(),
            "sample-job",
            "jr_" + "0".repeat(64),
            "FAILED",
            MESSAGE);
    RunDetails run =
        RunDetails.from(
            MissingNode.getInstance(), JsonNodeFactory.instance.objectNode().put("MaxRetries", 0));
    Notice notice =
        Notices.of(
            new Triage("TEST, no action needed", () -> Settings.DEFAULTS)
                .assess(
                    new Evidence(
                        event,
                        run,
                        List.of(),
                        List.of(
                            Gap.inLogs(
                                "Anything: this is a sample, sent by glue-triage test-alert. No job failed, and its link leads nowhere.")))),
            Notice.TEST);

    ObjectNode report = JsonNodeFactory.instance.objectNode();
    ArrayNode destinations = report.putArray("destinations");
    courier
        .test(notice, settings.get().routing().all(), deadline.reserving(0.1))
        .forEach(
            (target, progress) ->
                destinations
                    .addObject()
                    .put("destination", progress.destination())
                    .put("target", target)
                    .put("delivered", progress.state() == Progress.State.SENT)
                    .put("problem", progress.detail().isEmpty() ? null : progress.detail()));
    return report;
  }
}
