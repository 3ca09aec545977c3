package dev.gluetriage.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.evidence.BadInputException;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.LogStream;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.evidence.PastRun;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.Script;
import dev.gluetriage.evidence.Supplements;
import dev.gluetriage.spark.SparkEventLog;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Reads a recording's event log, metrics, script and earlier runs. */
final class RecordedSupplements {
  private RecordedSupplements() {}

  static Supplements read(
      Path folder, GlueEvent event, RunDetails run, Meter meter, Consumer<Gap> gaps) {
    Optional<Path> scriptFile = scriptIn(folder);
    if (scriptFile.isEmpty() && run.scriptLocation() != null && !run.neverLaunched()) {
      gaps.accept(Script.MISSING);
    }
    Script script = scriptFile.flatMap(file -> script(file, gaps)).orElse(null);
    Path runsFile = folder.resolve("job-runs.json");
    JsonNode runs = Recording.inFile(runsFile, () -> optional(runsFile, "JobRuns").path("JobRuns"));
    RunDetails lastSuccess =
        Recording.inFile(
                runsFile, () -> Supplements.lastSuccessIn(runs, event, run).map(RunDetails::ofRun))
            .orElse(null);
    Path metrics = folder.resolve("metrics.json");
    return new Supplements(
        eventLog(folder.resolve("spark-events"), event, run, meter, gaps),
        Recording.inFile(metrics, () -> Metrics.from(optional(metrics, "MetricDataResults"))),
        script,
        lastSuccess,
        tags(folder.resolve("tags.json")),
        PastRun.before(runs, event, run));
  }

  private static Map<String, String> tags(Path file) {
    return Files.exists(file)
        ? Recording.inFile(file, () -> Recording.json(file))
            .path("Tags")
            .propertyStream()
            .collect(Collectors.toMap(Map.Entry::getKey, tag -> tag.getValue().asText()))
        : Map.of();
  }

  private static JsonNode optional(Path file, String list) {
    if (!Files.exists(file)) {
      return MissingNode.getInstance();
    }
    JsonNode json = Recording.json(file);
    if (!json.path(list).isArray()) {
      throw new BadInputException(
          "has no \"" + list + "\" list; save the whole output of the AWS CLI");
    }
    return json;
  }

  static Optional<Path> scriptIn(Path folder) {
    return Stream.of("script.py", "script.scala")
        .map(folder::resolve)
        .filter(Files::exists)
        .findFirst();
  }

  static Optional<Script> script(Path file, Consumer<Gap> gaps) {
    try (Reader text = TextFiles.open(file)) {
      if (Files.size(file) > Script.MAX_BYTES) {
        gaps.accept(Script.TOO_LARGE);
        return Optional.empty();
      }
      return Optional.of(new Script(IOUtils.toString(text), false));
    } catch (IOException e) {
      throw new BadInputException(file + ": " + TextFiles.problem(e), e);
    }
  }

  /** As in the Lambda, an event log that cannot be read costs only what it would have told. */
  private static @Nullable LogStream eventLog(
      Path folder, GlueEvent event, RunDetails run, Meter meter, Consumer<Gap> gaps) {
    List<String> files =
        SparkEventLog.select(
            TextFiles.under(folder).stream()
                .map(file -> folder.relativize(file).toString())
                .toList(),
            event.runId());
    if (files.isEmpty()) {
      if (run.writesEventLog() && !run.neverLaunched()) {
        gaps.accept(SparkEventLog.MISSING);
      }
      return null;
    }
    SparkEventLog log = new SparkEventLog();
    for (String file : files) {
      try (InputStream bytes = TextFiles.bytes(folder.resolve(file), meter)) {
        log.read(bytes);
      } catch (IOException | BadInputException e) {
        gaps.accept(
            Gap.of(
                "The Spark event log: "
                    + (e instanceof IOException io ? TextFiles.problem(io) : e.getMessage())
                    + "."));
        return null;
      }
    }
    return log.finish(gaps);
  }
}
