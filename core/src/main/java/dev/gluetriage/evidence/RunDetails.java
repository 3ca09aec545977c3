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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The run's settings and outcome, read from the replies of GetJobRun and GetJob. Null is "not
 * known".
 *
 * @param runJson Glue's {@code JobRun}, or a missing node; likewise {@code jobJson}
 */
public record RunDetails(JsonNode runJson, JsonNode jobJson) {
  public static final RunDetails UNKNOWN =
      from(MissingNode.getInstance(), MissingNode.getInstance());

  /** Refuses a malformed time here, where the caller can name the file that it came from. */
  public static RunDetails from(JsonNode run, JsonNode job) {
    time(run.path("StartedOn"));
    time(job.path("LastModifiedOn"));
    return new RunDetails(run, job);
  }

  /** A run by itself. Its job's definition may since have changed, so it is not consulted. */
  public static RunDetails ofRun(JsonNode run) {
    return from(run, MissingNode.getInstance());
  }

  public @Nullable String command() {
    return text(jobJson.path("Command").path("Name"));
  }

  public @Nullable String role() {
    return text(jobJson.path("Role"));
  }

  public @Nullable String glueVersion() {
    return text(either("GlueVersion"));
  }

  public @Nullable String workerType() {
    return text(either("WorkerType"));
  }

  public @Nullable Integer workers() {
    return whole(either("NumberOfWorkers"));
  }

  public @Nullable Double maxCapacity() {
    return number(either("MaxCapacity"));
  }

  public @Nullable Integer timeoutMinutes() {
    return whole(either("Timeout"));
  }

  public @Nullable String securityConfiguration() {
    return text(either("SecurityConfiguration"));
  }

  @Nullable String logGroupPrefix() {
    return text(runJson.path("LogGroupName"));
  }

  public @Nullable Instant startedOn() {
    return time(runJson.path("StartedOn"));
  }

  public @Nullable Instant jobModifiedOn() {
    return time(jobJson.path("LastModifiedOn"));
  }

  public @Nullable Integer executionSeconds() {
    return whole(runJson.path("ExecutionTime"));
  }

  public @Nullable Double dpuSeconds() {
    return number(runJson.path("DPUSeconds"));
  }

  @Nullable String errorMessage() {
    return text(runJson.path("ErrorMessage"));
  }

  public @Nullable Integer maxRetries() {
    return whole(jobJson.path("MaxRetries"));
  }

  public boolean flex() {
    return either("ExecutionClass").asText().equals("FLEX");
  }

  /** Those in force, from the job and the run. */
  public Map<String, String> arguments() {
    Map<String, String> arguments = new TreeMap<>(texts(jobJson.path("DefaultArguments")));
    arguments.putAll(ownArguments());
    arguments.putAll(texts(jobJson.path("NonOverridableArguments")));
    return arguments;
  }

  /** Those that the run was started with. */
  public Map<String, String> ownArguments() {
    return texts(runJson.path("Arguments"));
  }

  /** The names of the arguments that no run can override. */
  public Set<String> lockedArguments() {
    return texts(jobJson.path("NonOverridableArguments")).keySet();
  }

  /** The script's file name, or empty. */
  public String scriptName() {
    String location = scriptLocation();
    return location == null ? "" : location.replaceFirst(".*/", "");
  }

  public @Nullable String scriptLocation() {
    return arguments()
        .getOrDefault("--scriptLocation", text(jobJson.path("Command").path("ScriptLocation")));
  }

  /** "3 × G.1X", or "0.0625 DPU". */
  public @Nullable String capacity() {
    if (workerType() != null && workers() != null) {
      return workers() + " × " + workerType() + (flex() ? " Flex" : "");
    }
    return maxCapacity() == null
        ? null
        : maxCapacity().toString().replaceFirst("\\.0$", "") + " DPU";
  }

  /** Only a failure is retried, never a time-out. If the job could not be read, this is false. */
  public boolean willRetry(RunSource source) {
    return source instanceof GlueEvent event
        && event.state().equals("FAILED")
        && maxRetries() != null
        && event.attempt() <= maxRetries();
  }

  public boolean runKnown() {
    return runJson.isObject();
  }

  public boolean jobKnown() {
    return command() != null;
  }

  public boolean isScala() {
    return String.valueOf(scriptLocation()).endsWith(".scala");
  }

  public boolean streaming() {
    return "gluestreaming".equals(command());
  }

  /** What the job puts in front of its log streams' names. */
  public List<String> streamPrefixes() {
    return Stream.of("--custom-logStream-prefix", "--continuous-log-logStreamPrefix")
        .flatMap(name -> argument(name).stream())
        .toList();
  }

  public boolean usesBookmarks() {
    return argument("--job-bookmark-option").orElse("").equals("job-bookmark-enable");
  }

  public boolean writesEventLog() {
    return Stream.of("--enable-spark-ui", "--enable-spark-ui-legacy-path")
            .anyMatch(flag -> "true".equalsIgnoreCase(arguments().get(flag)))
        && argument("--spark-event-logs-path").isPresent()
        && !pythonShell();
  }

  public boolean pythonShell() {
    return command() == null
        ? logGroupPrefix() != null && logGroupPrefix().startsWith("/aws-glue/python-jobs")
        : command().equals("pythonshell");
  }

  /** False when the version is unknown, or is the job's {@code auto}. */
  public boolean glueAtLeast(int major) {
    return glueVersion() != null
        && glueVersion().matches("\\d{1,3}\\.\\d{1,3}")
        && Double.parseDouble(glueVersion()) >= major;
  }

  public @Nullable Instant completedOn() {
    return time(runJson.path("CompletedOn"));
  }

  /** Glue refused the run before it started, so there are no logs to wait for. */
  public boolean neverLaunched() {
    return executionSeconds() != null && executionSeconds() == 0 && !isRunning();
  }

  public boolean isRunning() {
    return runJson.path("JobRunState").asText().equals(GlueEvent.RUNNING);
  }

  /** With the time so far, which Glue may not report until the run ends. */
  RunDetails asOf(Instant now) {
    if (!isRunning() || startedOn() == null || requireNonNullElse(executionSeconds(), 0) > 0) {
      return this;
    }
    return from(
        runJson
            .<ObjectNode>deepCopy()
            .put("ExecutionTime", Duration.between(startedOn(), now).toSeconds()),
        jobJson);
  }

  /** The argument's value, unless it is absent or blank. */
  public Optional<String> argument(String name) {
    return Optional.ofNullable(arguments().get(name))
        .map(String::strip)
        .filter(value -> !value.isEmpty());
  }

  /** The settings chained in the one {@code --conf} argument: {@code a=1 --conf b=2}. */
  public Map<String, String> sparkConf() {
    return sparkConf(arguments().getOrDefault("--conf", ""));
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

  /** The run's other settings that differ from the job's, as options of start-job-run. */
  public Map<String, String> overrides() {
    Map<String, String> overrides = new TreeMap<>();
    for (String field :
        List.of(
            "Timeout", "ExecutionClass", "SecurityConfiguration", "ExecutionRoleSessionPolicy")) {
      if (runJson.hasNonNull(field) && !setting(runJson, field).equals(setting(jobJson, field))) {
        String option = field.replaceAll("(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
        overrides.put("-" + option, setting(runJson, field));
      }
    }
    if (!runJson.hasNonNull("WorkerType")
        && runJson.path("MaxCapacity").isNumber()
        && runJson.path("MaxCapacity").asDouble() != jobJson.path("MaxCapacity").asDouble()) {
      overrides.put("--max-capacity", String.valueOf(runJson.path("MaxCapacity").asDouble()));
    }
    return Collections.unmodifiableMap(overrides);
  }

  /** The job is today's definition, so the run wins wherever both speak. */
  private JsonNode either(String field) {
    return runJson.hasNonNull(field) ? runJson.path(field) : jobJson.path(field);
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
