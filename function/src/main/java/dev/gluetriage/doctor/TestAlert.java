package dev.gluetriage.doctor;

import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.render.Alert;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.Words;
import dev.gluetriage.triage.Triage;
import java.util.ArrayList;
import java.util.Iterator;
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

  private static final String RUN_ID = "jr_" + "0".repeat(64);
  private static final String MESSAGE = "ModuleNotFoundError: No module named 'openpyxl'";

  /** Returns what became of it at each destination. No one is mentioned. */
  public Report send(String account, String region, TimeBudget budget) {
    GlueEvent event =
        new GlueEvent(
            account, region, sender.time().now(), "sample-job", RUN_ID, "FAILED", MESSAGE);
    RunDetails run = RunDetails.from(MissingNode.getInstance(), Json.object("{\"MaxRetries\": 0}"));
    Triage triage = new Triage("TEST, no action needed", () -> Settings.DEFAULTS);
    Gap note = Gap.inLogs(Words.of("health.sample"));
    Alert sample = triage.assess(new Evidence(event, run, List.of(), List.of(note)));
    RenderedAlert alert = sender.render(sample, RenderedAlert.TEST);
    Delivery delivery = Delivery.unrecorded(sender.time(), budget);
    List<AlertSender.Recipient> recipients = sender.of(routing);
    Iterator<AlertSender.Recipient> next = recipients.iterator();
    List<Result> results = new ArrayList<>();
    for (DeliveryStatus sent : sender.test(alert, recipients, delivery)) {
      String problem = sent.isDone() ? null : sent.detail();
      results.add(new Result(sent.destination(), next.next().where(), sent.isDone(), problem));
    }
    return new Report(results);
  }
}
