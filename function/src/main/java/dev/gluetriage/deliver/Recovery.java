package dev.gluetriage.deliver;

import dev.gluetriage.chat.Flood;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.Incident;
import dev.gluetriage.incident.IncidentType;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.Success;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.render.Links;
import dev.gluetriage.render.Wording;
import dev.gluetriage.store.Keys;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Hash;
import dev.gluetriage.support.Words;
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

  public static Recovery by(Success success) {
    GlueEvent event = success.event();
    return new Recovery(
        event.account(),
        Keys.job(event),
        event.jobName(),
        Wording.who(success.accountName(), event),
        Links.run(event),
        success.started());
  }

  public static Recovery before(RenderedAlert late) {
    return new Recovery(
        late.account(),
        late.jobKey(),
        late.run().job(),
        late.text().who(),
        late.text().link(),
        late.run().started());
  }

  /** Any event of the job may find these incidents ended, and all must mean the same line. */
  public Flood.Line line(List<Incident> ended) {
    String id = Hash.of(jobKey, ended.stream().map(Incident::id).toList().toString());
    return new Flood.Line(
        id, who, link, "", List.of(), started, false, Hash.of(jobKey), null, null);
  }

  public Bulletin bulletin(List<Incident> ended, JobStatus state) {
    List<Bulletin.Line> lines =
        ended.stream()
            .map(incident -> new Bulletin.Line(recalled(incident, state), link))
            .distinct()
            .toList();
    return new Bulletin(
        KIND,
        Words.of("chat.recovery.title", "who", who),
        List.of(new Bulletin.Section("", lines)));
  }

  private static String recalled(Incident incident, JobStatus state) {
    List<String> left =
        state.failuresOf(incident).stream()
            .filter(failure -> !failure.wasMended())
            .map(failure -> Wording.oneLine(failure.input().shown()))
            .distinct()
            .toList();
    return Words.of(
        "chat.recovery.in-bulletin",
        "recalled",
        recalled(incident.state(), incident.headline()),
        "count",
        incident.count() > 1 ? incident.count() : null,
        "left",
        Clip.to(600, String.join("; ", left)));
  }

  /** The sentence with which a recovery recalls an alert of this state. */
  public static String recalled(String state, String headline) {
    return Words.of(
        "chat.recovery.recalled." + Words.id(IncidentType.of(state)), "headline", headline);
  }
}
