package dev.gluetriage.deliver;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.IncidentType;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.OpenAlerts;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.Success;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.render.Links;
import dev.gluetriage.render.Wording;
import java.util.List;

/**
 * The news that a job has recovered.
 *
 * @param link to the success; or to the failure, if that was reported after it
 * @param started the start of that run, in epoch milliseconds
 */
public record Recovery(
    String account, String jobKey, String job, String who, String link, long started) {
  /** What subscribers' filters see. */
  public static final String KIND = "recovery";

  static Recovery by(Success success) {
    GlueEvent event = success.event();
    return new Recovery(
        event.account(),
        Keys.job(event),
        event.jobName(),
        Wording.who(success.accountName(), event),
        Links.run(event),
        success.started());
  }

  static Recovery before(RenderedAlert late) {
    return new Recovery(
        late.account(),
        late.jobKey(),
        late.job(),
        requireNonNullElse(late.who(), late.job()),
        late.link(),
        late.started());
  }

  public Bulletin bulletin(List<OpenAlerts.Entry> ended) {
    List<Bulletin.Line> lines =
        ended.stream()
            .map(
                entry ->
                    new Bulletin.Line(
                        IncidentType.of(entry.state()).recalled(entry.headline()), link))
            .distinct()
            .toList();
    return new Bulletin(
        KIND, "Recovered: " + who + " has succeeded", List.of(new Bulletin.Section("", lines)));
  }
}
