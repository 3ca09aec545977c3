package dev.gluetriage;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.activity.LogStream;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.cause.Culprit;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.JobTags;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.log.LogEvent;
import dev.gluetriage.log.StreamNames;
import dev.gluetriage.log.StreamScanner;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.AlertRenderer;
import dev.gluetriage.render.Diagnosis;
import dev.gluetriage.render.JsonReport;
import dev.gluetriage.rerun.RerunSafety;
import dev.gluetriage.script.Script;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.Gap;
import dev.gluetriage.triage.Triage;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Builds the evidence of a made-up run. Each line of a log is an event, one second after the last.
 */
public final class Run {
  public static final String ID = "jr_" + "ab".repeat(32);
  public static final String MUTE = "Command failed with exit code 1";
  private static final Instant START = Instant.parse("2026-12-01T03:00:00Z");

  public final ObjectNode job =
      JsonNodeFactory.instance
          .objectNode()
          .put("GlueVersion", "5.0")
          .put("WorkerType", "G.1X")
          .put("NumberOfWorkers", 4);
  public final ObjectNode run = JsonNodeFactory.instance.objectNode();
  public Settings settings = Settings.DEFAULTS;
  public String name = "orders";
  public String region = "us-east-1";
  public String state = "FAILED";
  public final Map<Class<?>, Object> parts = new HashMap<>(Map.of(JobTags.class, JobTags.NONE));
  private final String message;
  private final Map<String, List<LogEvent>> streams = new LinkedHashMap<>();
  private final List<Gap> gaps = new ArrayList<>();
  private long clock = START.toEpochMilli();

  public Run(String message) {
    this.message = message;
    job.putObject("Command").put("Name", "glueetl");
  }

  public Run pythonShell() {
    job.remove(List.of("WorkerType", "NumberOfWorkers"));
    job.withObject("Command").put("Name", "pythonshell");
    return this;
  }

  public Run argument(String key, String value) {
    job.withObject("DefaultArguments").put(key, value);
    return this;
  }

  public Run driver(String... events) {
    return log("error " + ID, events);
  }

  public Run driverOutput(String... events) {
    return log("output " + ID, events);
  }

  public Run executor(int number, String... events) {
    return log("error " + ID + "_g-" + number, events);
  }

  public Run executorOutput(int number, String... events) {
    return log("output " + ID + "_g-" + number, events);
  }

  public Run insights(String which, String... events) {
    return log("logs-v2 " + ID + "-job-insights-" + which + "-driver", events);
  }

  public Run minutesPass(int minutes) {
    clock += minutes * 60_000L;
    return this;
  }

  public Run script(String text, boolean changed) {
    parts.put(Script.class, new Script(text, changed));
    return this;
  }

  /**
   * The metric has this value so many minutes before the end, and a low one in the hour's others.
   */
  public Run metric(String name, double value, int minutesBefore) {
    parts.put(
        Metrics.class,
        new Metrics(
            Map.of(
                name,
                IntStream.iterate(59, minute -> minute >= 0, minute -> minute - 1)
                    .mapToObj(
                        minute ->
                            new Metrics.Point(
                                clock - minute * 60_000L,
                                minute == minutesBefore ? value : value / 3))
                    .toList())));
    return this;
  }

  /** Only then does a fix come with a command. */
  public Run safeToRerun() {
    parts.put(JobTags.class, new JobTags(Map.of(RerunSafety.TAG, "true")));
    return this;
  }

  public Run gap(Gap gap) {
    gaps.add(gap);
    return this;
  }

  public RunDetails details() {
    return RunDetails.from(run, job);
  }

  public Evidence evidence() {
    List<LogStream> scanned = new ArrayList<>();
    streams.forEach(
        (key, events) -> {
          String[] parts = key.split(" ", 2);
          scanned.add(
              new StreamScanner(
                      "/aws-glue/jobs/" + parts[0], parts[1], StreamNames.place(parts[1], ID))
                  .events(events)
                  .finish(gaps::add));
        });
    return new Evidence(
        new GlueEvent(
            "111122223333", region, Instant.ofEpochMilli(clock), name, ID, state, message),
        details(),
        scanned,
        parts,
        gaps);
  }

  public Alert alert() {
    Alert alert = new Triage("prod", () -> settings).assess(evidence());
    assertThat(alert.gaps()).noneMatch(gap -> gap.text().startsWith("The diagnosis failed"));
    return alert;
  }

  public Finding finding() {
    return alert().finding();
  }

  /** The kind and the confidence, as in "disk.full confirmed". */
  public String verdict() {
    Finding finding = finding();
    return finding.kind().id() + " " + finding.confidence().name().toLowerCase(Locale.ROOT);
  }

  /** A traceback from the top of the script. */
  public static String traceback(int line, String exception) {
    return "Traceback (most recent call last):\n  File \"/tmp/job.py\", line "
        + line
        + ", in <module>\n    step()\n"
        + exception
        + "\n";
  }

  private Run log(String stream, String... events) {
    for (String event : events) {
      clock += 2_000;
      streams.computeIfAbsent(stream, key -> new ArrayList<>()).add(new LogEvent(clock, event));
    }
    return this;
  }

  /** The alert with this line at fault and these fixes, and with no inspection. */
  public static Alert altered(Alert alert, Culprit culprit, FixList fixes) {
    Finding found = alert.finding();
    return new Alert(
        alert.subject(),
        new Diagnosis(
            new Finding(
                found.kind(),
                found.confidence(),
                found.words(),
                found.matches(),
                found.values(),
                new Finding.Where(found.firstError(), found.stage(), found.script(), culprit),
                found.explanation(),
                found.reasons()),
            alert.diagnosis().fingerprint(),
            alert.diagnosis().rerunSafety(),
            List.of(),
            alert.diagnosis().changes(),
            null,
            true),
        List.of(),
        fixes,
        alert.background(),
        alert.gaps());
  }

  /** As it is stored, with its JSON in place of the destinations' bodies. */
  public static RenderedAlert rendered(Alert alert) {
    return AlertRenderer.of(alert, alert.kind(), Map.of("json", JsonReport.of(alert).toString()));
  }
}
