package dev.gluetriage.evidence;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The run's settings and outcome, merged from GetJobRun and GetJob. Null is "not known". */
public record RunDetails(
    @Nullable String command,
    @Nullable String role,
    @Nullable String glueVersion,
    @Nullable String workerType,
    @Nullable Integer workers,
    @Nullable Double maxCapacity,
    @Nullable Integer timeoutMinutes,
    boolean flex,
    @Nullable String securityConfiguration,
    @Nullable String logGroupPrefix,
    @Nullable Instant startedOn,
    @Nullable Integer executionSeconds,
    @Nullable Double dpuSeconds,
    @Nullable String errorMessage,
    Map<String, String> arguments) {

  public static final RunDetails UNKNOWN =
      from(MissingNode.getInstance(), MissingNode.getInstance());

  /** Takes the {@code JobRun} and {@code Job} objects of Glue's API; either may be missing. */
  public static RunDetails from(JsonNode run, JsonNode job) {
    // The job is today's definition, so the run wins wherever both speak.
    Function<String, JsonNode> either =
        field -> run.hasNonNull(field) ? run.path(field) : job.path(field);
    Map<String, String> arguments = new TreeMap<>();
    for (JsonNode layer :
        List.of(
            job.path("DefaultArguments"),
            run.path("Arguments"),
            job.path("NonOverridableArguments"))) {
      layer
          .properties()
          .forEach(argument -> arguments.put(argument.getKey(), argument.getValue().asText("")));
    }
    return new RunDetails(
        text(job.path("Command").path("Name")),
        text(job.path("Role")),
        text(either.apply("GlueVersion")),
        text(either.apply("WorkerType")),
        whole(either.apply("NumberOfWorkers")),
        number(either.apply("MaxCapacity")),
        whole(either.apply("Timeout")),
        "FLEX".equals(text(either.apply("ExecutionClass"))),
        text(either.apply("SecurityConfiguration")),
        text(run.path("LogGroupName")),
        time(run.path("StartedOn")),
        whole(run.path("ExecutionTime")),
        number(run.path("DPUSeconds")),
        text(run.path("ErrorMessage")),
        Collections.unmodifiableMap(arguments));
  }

  public boolean pythonShell() {
    return command == null
        ? logGroupPrefix != null && logGroupPrefix.startsWith("/aws-glue/python-jobs")
        : command.equals("pythonshell");
  }

  /** False when the version is unknown, or is the job's {@code auto}. */
  public boolean glueAtLeast(int major) {
    return glueVersion != null
        && glueVersion.matches("\\d{1,3}\\.\\d{1,3}")
        && Double.parseDouble(glueVersion) >= major;
  }

  /** Glue refused the run before it started, so there are no logs to wait for. */
  public boolean neverLaunched() {
    return executionSeconds != null && executionSeconds == 0;
  }

  /** The argument's value, unless it is absent or blank. */
  public Optional<String> argument(String name) {
    return Optional.ofNullable(arguments.get(name))
        .map(String::strip)
        .filter(value -> !value.isEmpty());
  }

  /** The settings chained in the one {@code --conf} argument: {@code a=1 --conf b=2}. */
  public Map<String, String> sparkConf() {
    Map<String, String> conf = new LinkedHashMap<>();
    for (String setting : arguments.getOrDefault("--conf", "").split("--conf\\s", -1)) {
      int equals = setting.indexOf('=');
      if (equals > 0) {
        conf.put(setting.substring(0, equals).strip(), setting.substring(equals + 1).strip());
      }
    }
    return conf;
  }

  public RunDetails withText(@Nullable String message, Map<String, String> newArguments) {
    return new RunDetails(
        command,
        role,
        glueVersion,
        workerType,
        workers,
        maxCapacity,
        timeoutMinutes,
        flex,
        securityConfiguration,
        logGroupPrefix,
        startedOn,
        executionSeconds,
        dpuSeconds,
        message,
        newArguments);
  }

  private static @Nullable String text(JsonNode node) {
    return node.asText("").isBlank() ? null : node.asText();
  }

  private static @Nullable Integer whole(JsonNode node) {
    return node.isNumber() ? node.intValue() : null;
  }

  private static @Nullable Double number(JsonNode node) {
    return node.isNumber() ? node.doubleValue() : null;
  }

  /** Version 1 of the AWS CLI prints epoch seconds, version 2 prints ISO 8601. */
  private static @Nullable Instant time(JsonNode node) {
    if (node.isNumber()) {
      return Instant.ofEpochMilli(Math.round(node.doubleValue() * 1000));
    }
    try {
      return node.isTextual() ? OffsetDateTime.parse(node.asText()).toInstant() : null;
    } catch (DateTimeParseException e) {
      throw new BadInputException(
          "\"StartedOn\" is " + node.asText() + ", not a time like 2026-12-01T03:00:00Z", e);
    }
  }
}
