package dev.gluetriage.lambda;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.config.Routing;
import dev.gluetriage.config.Settings;
import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.triage.Triage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sends a marked sample to every destination, for {@code test-alert}. It touches no incident. */
public record TestAlert(Routing routing, AlertSender sender) {
  /** The reply to {@code test-alert}. */
  public record Report(List<Result> destinations) {}

  /** {@code problem} is null if it was delivered. */
  public record Result(
      String destination, String target, boolean delivered, @Nullable String problem) {}

  public static final String DETAIL_TYPE = "glue-triage test alert";

  /** The description of the stack's output that names the function. */
  public static final String FUNCTION_OUTPUT = "The glue-triage function";

  private static final String MESSAGE = "ModuleNotFoundError: No module named 'openpyxl'";

  /** Returns what became of it at each destination. No one is mentioned. */
  Report send(String account, String region, TimeBudget budget) {
    GlueEvent event =
        new GlueEvent(
            account,
            region,
            sender.time().now(),
            "sample-job",
            "jr_" + "0".repeat(64),
            "FAILED",
            MESSAGE);
    RunDetails run =
        RunDetails.from(
            MissingNode.getInstance(), JsonNodeFactory.instance.objectNode().put("MaxRetries", 0));
    RenderedAlert rendered =
        sender.render(
            new Triage("TEST, no action needed", () -> Settings.DEFAULTS)
                .assess(
                    new Evidence(
                        event,
                        run,
                        List.of(),
                        List.of(
                            Gap.inLogs(
                                "Anything: this is a sample, sent by glue-triage test-alert. No job failed, and its link leads nowhere.")))),
            RenderedAlert.TEST);

    return new Report(
        sender
            .test(rendered, routing.all(), Delivery.unrecorded(sender.time(), budget))
            .entrySet()
            .stream()
            .map(
                sent ->
                    new Result(
                        sent.getValue().destination(),
                        sent.getKey(),
                        sent.getValue().state() == DeliveryStatus.State.SENT,
                        sent.getValue().detail().isEmpty() ? null : sent.getValue().detail()))
            .toList());
  }
}
