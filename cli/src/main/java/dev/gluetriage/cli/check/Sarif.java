package dev.gluetriage.cli.check;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.check.Problem.Severity;
import dev.gluetriage.support.Json;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The findings as a SARIF 2.1.0 log. */
final class Sarif {
  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

  private Sarif() {}

  static JsonNode of(List<CheckResult> checked) {
    ObjectNode log = Json.MAPPER.createObjectNode().put("$schema", SCHEMA).put("version", "2.1.0");
    ObjectNode run = log.putArray("runs").addObject();
    ObjectNode driver = run.withObject("/tool/driver").put("name", "glue-triage");
    Optional.ofNullable(Sarif.class.getPackage().getImplementationVersion())
        .ifPresent(version -> driver.put("version", version));
    ObjectNode invocation = run.withObject("/invocations/0").put("executionSuccessful", true);
    ArrayNode gaps = invocation.putArray("toolExecutionNotifications");
    ArrayNode results = run.putArray("results");
    for (CheckResult job : checked) {
      job.findings().forEach(problem -> describe(results.addObject(), job, problem));
      job.gaps().forEach(gap -> say(gaps.addObject(), "warning", job.job() + ": Not read: " + gap));
    }
    ArrayNode rules = driver.putArray("rules");
    results.findValuesAsText("ruleId").stream()
        .distinct()
        .forEach(id -> rules.addObject().put("id", id));
    return log;
  }

  private static void describe(ObjectNode result, CheckResult job, Problem problem) {
    say(
        result.put("ruleId", problem.id()),
        problem.severity() == Severity.INFO ? "note" : problem.severity().id(),
        "%s: %s\n%s\nFix: %s"
            .formatted(job.job(), problem.what(), problem.reason(), problem.fix()));
    Path file = problem.line() == null ? job.subject().jobFile() : job.subject().scriptFile();
    if (file != null && problem.module() != null) {
      file = new LocalModules(file).fileOf(problem.module()).orElse(null);
    }
    if (file != null) {
      ObjectNode place = result.withObject("/locations/0/physicalLocation");
      place.putObject("artifactLocation").put("uri", uri(file));
      place.putObject("region").put("startLine", requireNonNullElse(problem.line(), 1));
    }
    result.withObject("/locations/0/logicalLocations/0").put("name", job.job());
  }

  private static void say(ObjectNode entry, String level, String text) {
    entry.put("level", level).putObject("message").put("text", text);
  }

  /** Relative to the working folder if it is below it, which is how code hosts match files. */
  private static String uri(Path file) {
    URI here = Path.of("").toAbsolutePath().toUri();
    return here.relativize(file.toAbsolutePath().normalize().toUri()).toASCIIString();
  }
}
