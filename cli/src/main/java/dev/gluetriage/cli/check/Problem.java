package dev.gluetriage.cli.check;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.config.Prices;
import dev.gluetriage.config.Settings;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.Script;
import dev.gluetriage.redact.Redactor;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something to change in a job before it fails.
 *
 * @param id names the check
 * @param line of the script, or 0
 */
public record Problem(
    String id, Severity severity, int line, String what, String reason, String fix) {
  /** Least first. */
  public enum Severity {
    NONE,
    INFO,
    WARNING,
    ERROR
  }

  Problem(String id, Severity severity, String what, String reason, String fix) {
    this(id, severity, 0, what, reason, fix);
  }

  /** The most severe first. Nothing in them is unredacted. */
  public static List<Problem> in(JsonNode job, @Nullable Script script, Settings own) {
    RunDetails raw = RunDetails.from(MissingNode.getInstance(), job);
    Redactor redactor = Redactor.with(own.privacy()).knowing(raw.arguments());
    Prices prices = own.prices();
    RunDetails settings = raw.withText(redactor::text, redactor::argument);
    boolean spark = !settings.pythonShell() && !"glueray".equals(settings.command());
    return Stream.of(
            new SettingChecks(settings, job.at("/Command/PythonVersion").asText(), spark, prices)
                .run(),
            spark ? ConfChecks.run(settings.arguments()) : List.<Problem>of(),
            spark && script != null
                ? ScriptChecks.run(
                    redactor.script(script.text()),
                    "scala".equals(settings.arguments().get("--job-language")))
                : List.<Problem>of())
        .flatMap(List::stream)
        .sorted(Comparator.comparing(Problem::severity).reversed())
        .toList();
  }
}
