package dev.gluetriage.deliver;

import dev.gluetriage.chat.Flood;
import dev.gluetriage.evidence.RunId;
import dev.gluetriage.incident.IncidentType;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.support.Hash;
import dev.gluetriage.support.Words;
import java.util.List;

/** What a list of many runs says, in any chat. */
public final class FloodWording {
  private FloodWording() {}

  /** Takes the run's input, if the list is to show it. */
  public static Flood.Line line(RenderedAlert alert, List<String> mentions, String input) {
    int attempt = alert.type() == IncidentType.FAILED ? RunId.of(alert.runId()).attempt() : 1;
    boolean last = alert.run().last();
    String note =
        last && attempt == 1
            ? ""
            : Words.of(last ? "chat.flood.final" : "chat.flood.not-final", "attempt", attempt);
    return new Flood.Line(
        Hash.of(alert.runId()),
        alert.text().who(),
        alert.text().link(),
        (input + " " + note).strip(),
        mentions,
        alert.run().started(),
        last && attempt > 1,
        Hash.of(alert.jobKey()),
        alert.runKind(),
        alert.type());
  }

  public static String title(RenderedAlert example, List<Flood.Line> lines) {
    String key =
        switch (example.type()) {
          case STUCK, MISSED -> (lines.size() == 1 ? "one-" : "") + Words.id(example.type());
          case FAILED -> example.kind().equals(Kind.UNKNOWN.id()) ? "unknown" : "failed";
        };
    return Words.of(
        "chat.flood.title." + key,
        "runs",
        runs(lines),
        "count",
        lines.size(),
        "what",
        example.text().what());
  }

  public static String example(RenderedAlert.Text text) {
    return Words.of("chat.flood.example", "headline", text.headline(), "summary", text.summary());
  }

  public static String recovered(List<Flood.Line> lines) {
    return Words.of("chat.flood.recovered.title", "runs", runs(lines));
  }

  public static String runs(List<Flood.Line> lines) {
    return lines.size() + (lines.size() == 1 ? " more run" : " more runs");
  }
}
