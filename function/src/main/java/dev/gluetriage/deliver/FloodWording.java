package dev.gluetriage.deliver;

import dev.gluetriage.chat.Flood;
import dev.gluetriage.evidence.RunId;
import dev.gluetriage.incident.IncidentType;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.support.Hash;
import java.util.List;

/** What a list of many runs says, in any chat. */
public final class FloodWording {
  private FloodWording() {}

  /** A list is never edited, so its notes must stay true. */
  public static Flood.Line line(RenderedAlert alert, List<String> mentions) {
    return line(alert, mentions, "");
  }

  public static Flood.Line line(RenderedAlert alert, List<String> mentions, String input) {
    IncidentType type = alert.type();
    int attempt = type == IncidentType.FAILED ? RunId.of(alert.runId()).attempt() : 1;
    String note =
        !alert.run().last()
            ? "attempt " + attempt + ", not the final one"
            : attempt > 1 ? "attempt " + attempt + ", Glue will not retry" : "";
    return new Flood.Line(
        Hash.of(alert.runId()),
        alert.text().who(),
        alert.text().link(),
        (input + " " + note).strip(),
        mentions,
        alert.run().started(),
        alert.run().last() && attempt > 1,
        Flood.jobHash(alert.jobKey()),
        alert.runKind(),
        type);
  }

  public static String title(RenderedAlert example, List<Flood.Line> lines) {
    boolean one = lines.size() == 1;
    return switch (example.type()) {
      case STUCK -> runs(lines) + (one ? " was" : " were") + " found stuck";
      case MISSED ->
          lines.size()
              + (one ? " more job missed its deadline" : " more jobs missed their deadlines");
      case FAILED ->
          runs(lines)
              + " failed"
              + (example.kind().equals(Kind.UNKNOWN.id())
                  ? ", for reasons that are not known"
                  : " for one reason: " + example.text().what());
    };
  }

  public static String example(RenderedAlert example) {
    return "For example, %s. %s SNS has each run's own alert."
        .formatted(example.text().headline(), example.text().summary());
  }

  public static String recovered(List<Flood.Line> lines) {
    return "Recovered: " + runs(lines) + " succeeded";
  }

  public static String runs(List<Flood.Line> lines) {
    return lines.size() + (lines.size() == 1 ? " more run" : " more runs");
  }
}
