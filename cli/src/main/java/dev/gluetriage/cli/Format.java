package dev.gluetriage.cli;

import dev.gluetriage.config.Route;
import dev.gluetriage.config.Routing;
import dev.gluetriage.incident.Notice;
import dev.gluetriage.render.JsonReport;
import dev.gluetriage.render.Notices;
import dev.gluetriage.render.SlackUpdates;
import dev.gluetriage.render.SnsMessage;
import dev.gluetriage.render.TextReport;
import dev.gluetriage.triage.Alert;
import java.util.List;
import java.util.Locale;

/** How a diagnosis is printed. */
enum Format {
  TEXT,
  JSON,
  SLACK,
  SNS;

  /** A run that did not fail has no request to show, and prints {@code {}} to keep its line. */
  String render(Alert alert, Routing routing, Console console) {
    if (this == TEXT || this == JSON) {
      return this == JSON
          ? JsonReport.of(alert)
          : TextReport.of(alert, console.width(), console.bold()).stripTrailing();
    }
    if (alert.finding() == null) {
      return "{}";
    }
    Notice notice = Notices.of(alert);
    Route route = routing.route(notice.job(), notice.tags(), notice.kind(), alert.event().time());
    return this == SNS
        ? SnsMessage.of(notice, route).toJson()
        : SlackUpdates.alert(notice, notice.last() ? route.mentions() : List.of(), false)
            .blocks()
            .toString();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
