package dev.gluetriage.evidence;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.support.BadInputException;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The run's settings and outcome, merged from GetJobRun and GetJob. Null is "not known".
 *
 * @param arguments those in force, from the job and the run
 * @param ownArguments those that the run was started with
 * @param lockedArguments the names of those that no run can override
 * @param overrides the run's other settings that differ from the job's, as start-job-run's options
 * @param runJson Glue's {@code JobRun}, or a missing node; likewise {@code jobJson}
 */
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
    Map<String, String> arguments,
    Map<String, String> ownArguments,
    Set<String> lockedArguments,
    Map<String, String> overrides,
    @Nullable String scriptLocation,
    @Nullable Instant jobModifiedOn,
    @Nullable Integer maxRetries,
    JsonNode runJson,
    JsonNode jobJson) {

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
      arguments.putAll(texts(layer));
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
        Collections.unmodifiableMap(arguments),
        texts(run.path("Arguments")),
        texts(job.path("NonOverridableArguments")).keySet(),
        overrides(run, job),
        arguments.getOrDefault(
            "--scriptLocation", text(job.path("Command").path("ScriptLocation"))),
        time(job.path("LastModifiedOn")),
        whole(job.path("MaxRetries")),
        run,
        job);
  }

  /** A run by itself. Its job's definition may since have changed, so it is not consulted. */
  public static RunDetails ofRun(JsonNode run) {
    return from(run, MissingNode.getInstance());
  }

  /** "3 × G.1X", or "0.0625 DPU". */
  public @Nullable String capacity() {
    if (workerType != null && workers != null) {
      return workers + " × " + workerType + (flex ? " Flex" : "");
    }
    return maxCapacity == null ? null : maxCapacity.toString().replaceFirst("\\.0$", "") + " DPU";
  }

  /** Only a failure is retried, never a time-out. If the job could not be read, this is false. */
  public boolean willRetry(RunSource source) {
    return source instanceof GlueEvent event
        && event.state().equals("FAILED")
        && maxRetries != null
        && event.attempt() <= maxRetries;
  }

  public boolean runKnown() {
    return runJson.isObject();
  }

  public boolean jobKnown() {
    return command != null;
  }

  public boolean isScala() {
    return String.valueOf(scriptLocation).endsWith(".scala");
  }

  public boolean streaming() {
    return "gluestreaming".equals(command);
  }

  /** What the job puts in front of its log streams' names. */
  public List<String> streamPrefixes() {
    return Stream.of("--custom-logStream-prefix", "--continuous-log-logStreamPrefix")
        .flatMap(name -> argument(name).stream())
        .toList();
  }

  public boolean writesEventLog() {
    return "true".equalsIgnoreCase(arguments.get("--enable-spark-ui"))
        && argument("--spark-event-logs-path").isPresent()
        && !pythonShell();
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

  public @Nullable Instant completedOn() {
    return time(runJson.path("CompletedOn"));
  }

  /** Glue refused the run before it started, so there are no logs to wait for. */
  public boolean neverLaunched() {
    return executionSeconds != null && executionSeconds == 0 && !isRunning();
  }

  public boolean isRunning() {
    return runJson.path("JobRunState").asText().equals(GlueEvent.RUNNING);
  }

  /** With the time so far, which Glue may not report until the run ends. */
  public RunDetails asOf(Instant now) {
    if (!isRunning() || startedOn == null || requireNonNullElse(executionSeconds, 0) > 0) {
      return this;
    }
    return from(
        runJson
            .<ObjectNode>deepCopy()
            .put("ExecutionTime", Duration.between(startedOn, now).toSeconds()),
        jobJson);
  }

  /** The argument's value, unless it is absent or blank. */
  public Optional<String> argument(String name) {
    return Optional.ofNullable(arguments.get(name))
        .map(String::strip)
        .filter(value -> !value.isEmpty());
  }

  /** The settings chained in the one {@code --conf} argument: {@code a=1 --conf b=2}. */
  public Map<String, String> sparkConf() {
    return sparkConf(arguments.getOrDefault("--conf", ""));
  }

  public static Map<String, String> sparkConf(String chained) {
    Map<String, String> conf = new LinkedHashMap<>();
    for (String setting : chained.split("--conf\\s", -1)) {
      int equals = setting.indexOf('=');
      if (equals > 0) {
        conf.put(setting.substring(0, equals).strip(), setting.substring(equals + 1).strip());
      }
    }
    return conf;
  }

  public static Map<String, String> texts(JsonNode object) {
    Map<String, String> texts = new TreeMap<>();
    object.properties().forEach(field -> texts.put(field.getKey(), field.getValue().asText("")));
    return Collections.unmodifiableMap(texts);
  }

  private static Map<String, String> overrides(JsonNode run, JsonNode job) {
    Map<String, String> overrides = new TreeMap<>();
    for (String field :
        List.of(
            "Timeout", "ExecutionClass", "SecurityConfiguration", "ExecutionRoleSessionPolicy")) {
      if (run.hasNonNull(field) && !setting(run, field).equals(setting(job, field))) {
        String option = field.replaceAll("(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
        overrides.put("-" + option, setting(run, field));
      }
    }
    if (!run.hasNonNull("WorkerType")
        && run.path("MaxCapacity").isNumber()
        && run.path("MaxCapacity").asDouble() != job.path("MaxCapacity").asDouble()) {
      overrides.put("--max-capacity", String.valueOf(run.path("MaxCapacity").asDouble()));
    }
    return Collections.unmodifiableMap(overrides);
  }

  private static String setting(JsonNode json, String field) {
    JsonNode value = json.path(field);
    return value.isNumber()
        ? String.valueOf(value.intValue())
        : value.asText(field.equals("ExecutionClass") ? "STANDARD" : "");
  }

  private static @Nullable String text(JsonNode node) {
    return node.asText("").isBlank() ? null : node.asText();
  }

  private static @Nullable Integer whole(JsonNode node) {
    Double number = number(node);
    return number == null ? null : number.intValue();
  }

  private static @Nullable Double number(JsonNode node) {
    // A template or a spreadsheet may have put it in quotes.
    return node.isNumber() || node.asText().matches("\\d{1,9}(?:\\.\\d{1,9})?")
        ? node.asDouble()
        : null;
  }

  /** Version 1 of the AWS CLI prints epoch seconds, version 2 prints ISO 8601. */
  public static @Nullable Instant time(JsonNode node) {
    if (node.isNumber()) {
      return Instant.ofEpochMilli(Math.round(node.doubleValue() * 1000));
    }
    try {
      return node.isTextual() ? OffsetDateTime.parse(node.asText()).toInstant() : null;
    } catch (DateTimeParseException e) {
      throw new BadInputException(
          "\"" + node.asText() + "\" is not a time like 2026-12-01T03:00:00Z", e);
    }
  }
}
