package dev.gluetriage.cli;

import dev.gluetriage.config.Route;
import dev.gluetriage.config.Routing;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.html.HtmlReport;
import dev.gluetriage.incident.Notice;
import dev.gluetriage.render.JsonReport;
import dev.gluetriage.render.Notices;
import dev.gluetriage.render.SlackUpdates;
import dev.gluetriage.render.SnsMessage;
import dev.gluetriage.render.TextReport;
import dev.gluetriage.triage.Alert;
import dev.gluetriage.triage.Triage;
import java.util.List;
import java.util.Locale;

/** How a diagnosis is printed. */
enum Format {
  TEXT,
  JSON,
  SLACK,
  SNS,
  HTML;

  String render(Triage triage, Evidence evidence, Routing routing, Console console) {
    return this == HTML
        ? HtmlReport.of(triage.examine(evidence))
        : render(triage.assess(evidence), routing, console);
  }

  /** Any format but HTML. A run with nothing to send prints {@code {}}, to keep its line. */
  String render(Alert alert, Routing routing, Console console) {
    if (this == TEXT || this == JSON) {
      return this == JSON
          ? JsonReport.of(alert)
          : TextReport.of(alert, console.width(), console.bold()).stripTrailing();
    }
    if (!alert.speaks()) {
      return "{}";
    }
    Notice notice = Notices.of(alert);
    Route route = alert.route(routing);
    return this == SNS
        ? SnsMessage.of(notice, route).toJson()
        : SlackUpdates.alert(notice, notice.last() ? route.mentions() : List.of())
            .blocks()
            .toString();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
