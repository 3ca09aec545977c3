package dev.gluetriage.cli.check;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gluetriage.cli.check.Problem.Severity;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The findings as a SARIF 2.1.0 log. */
record Sarif(@JsonProperty("$schema") String schema, String version, List<Run> runs) {
  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

  record Run(Tool tool, List<Invocation> invocations, List<Result> results) {}

  record Tool(Driver driver) {}

  @JsonInclude(Include.NON_NULL)
  record Driver(String name, @Nullable String version, List<Rule> rules) {}

  record Rule(String id) {}

  record Invocation(boolean executionSuccessful, List<Notification> toolExecutionNotifications) {}

  record Notification(String level, Message message) {}

  record Result(String ruleId, String level, Message message, List<Location> locations) {}

  record Message(String text) {}

  @JsonInclude(Include.NON_NULL)
  record Location(@Nullable Physical physicalLocation, List<Logical> logicalLocations) {}

  record Physical(Artifact artifactLocation, Region region) {}

  record Artifact(String uri) {}

  record Region(int startLine) {}

  record Logical(String name) {}

  static Sarif of(List<CheckResult> checked) {
    List<Result> results =
        checked.stream()
            .flatMap(job -> job.findings().stream().map(problem -> result(job, problem)))
            .toList();
    List<Notification> gaps =
        checked.stream()
            .flatMap(job -> job.gaps().stream().map(gap -> job.job() + ": Not read: " + gap))
            .map(text -> new Notification("warning", new Message(text)))
            .toList();
    List<Rule> rules = results.stream().map(Result::ruleId).distinct().map(Rule::new).toList();
    Driver driver =
        new Driver("glue-triage", Sarif.class.getPackage().getImplementationVersion(), rules);
    Run run = new Run(new Tool(driver), List.of(new Invocation(true, gaps)), results);
    return new Sarif(SCHEMA, "2.1.0", List.of(run));
  }

  private static Result result(CheckResult job, Problem problem) {
    Integer line = problem.line();
    Path file = line == null ? job.subject().jobFile() : job.subject().scriptFile();
    Physical place =
        file == null ? null : new Physical(artifact(file), new Region(line == null ? 1 : line));
    return new Result(
        problem.id(),
        problem.severity() == Severity.INFO ? "note" : problem.severity().id(),
        new Message(
            "%s: %s\n%s\nFix: %s"
                .formatted(job.job(), problem.what(), problem.reason(), problem.fix())),
        List.of(new Location(place, List.of(new Logical(job.job())))));
  }

  /** Relative to the working folder if it is below it, which is how code hosts match files. */
  private static Artifact artifact(Path file) {
    URI here = Path.of("").toAbsolutePath().toUri();
    return new Artifact(here.relativize(file.toAbsolutePath().normalize().toUri()).toASCIIString());
  }
}
