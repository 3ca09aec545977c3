package dev.gluetriage.cli;

import dev.gluetriage.render.JsonReport;
import dev.gluetriage.render.SlackMessage;
import dev.gluetriage.render.SnsMessage;
import dev.gluetriage.render.TextReport;
import dev.gluetriage.triage.Alert;
import java.util.Locale;

/** How a diagnosis is printed. */
enum Format {
  TEXT,
  JSON,
  SLACK,
  SNS;

  /** A run that did not fail has no request to show, and prints {@code {}} to keep its line. */
  String render(Alert alert, Console console) {
    return switch (this) {
      case TEXT -> TextReport.of(alert, console.width(), console.bold()).stripTrailing();
      case JSON -> JsonReport.of(alert);
      case SLACK -> alert.finding() == null ? "{}" : SlackMessage.blocks(alert);
      case SNS -> alert.finding() == null ? "{}" : SnsMessage.of(alert).toJson();
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
