package dev.gluetriage.cli.check;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.cli.live.LiveGlue;
import dev.gluetriage.cli.recording.RecordingFiles;
import dev.gluetriage.cli.savedlogs.JsonDocument;
import dev.gluetriage.cli.savedlogs.TextFiles;
import dev.gluetriage.cli.terminal.ProgressMeter;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.parts.ModuleFiles;
import dev.gluetriage.parts.ScriptFiles;
import dev.gluetriage.script.Modules;
import dev.gluetriage.script.Script;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Gap;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A job or a bare script to check, and how to get the script and its modules' texts by path.
 *
 * @param job a missing node for a bare script
 * @param jobFile null if the job is not in a file; likewise {@code scriptFile}
 */
record CheckInput(
    String name,
    JsonNode job,
    Function<Consumer<Gap>, Optional<Script>> script,
    Function<Consumer<Gap>, Map<String, String>> modules,
    @Nullable Path jobFile,
    @Nullable Path scriptFile) {

  static CheckInput bare(Path script) {
    LocalModules local = new LocalModules(script);
    return new CheckInput(
        script.toString(),
        MissingNode.getInstance(),
        reading(script),
        gaps -> local.over(Map.of()),
        null,
        script);
  }

  static CheckInput live(JsonNode job, LiveGlue glue) {
    return ofJob(job, gaps -> glue.script(job, gaps), gaps -> glue.modules(job, gaps), null, null);
  }

  /** What a script, a recording or a file of jobs holds. */
  static Stream<CheckInput> saved(Path path, ProgressMeter meter) {
    boolean folder = Files.isDirectory(path);
    if (!folder && path.toString().matches("(?is).*\\.(?:py|scala)")) {
      return Stream.of(bare(path));
    }
    Path file = folder ? path.resolve("job.json") : path;
    RecordingFiles files = new RecordingFiles(path, meter);
    List<Gap> unnamed = List.of(Gap.worded("unread.script.unnamed"));
    Path script =
        Stream.of("script.py", "script.scala")
            .map(path::resolve)
            .filter(Files::exists)
            .findFirst()
            .orElse(null);
    return JsonDocument.parse(file, CheckInput::jobsIn).stream()
        .map(
            job ->
                ofJob(
                    job,
                    gaps -> ScriptFiles.load(files, gaps, unnamed),
                    gaps -> ModuleFiles.load(files, gaps).map(Modules::texts).orElse(Map.of()),
                    file,
                    script));
  }

  private static List<JsonNode> jobsIn(JsonNode json) {
    JsonNode held =
        json.has("Jobs") ? json.path("Jobs") : json.has("Job") ? json.path("Job") : json;
    List<JsonNode> jobs = held.isArray() ? held.valueStream().toList() : List.of(held);
    if (!jobs.stream().allMatch(job -> job.path("Command").hasNonNull("Name"))) {
      throw new BadInputException("holds no Glue job; save the whole output of aws glue get-job");
    }
    // It refuses a field of the wrong form, and here the file is still known.
    jobs.forEach(job -> RunDetails.from(MissingNode.getInstance(), job));
    return jobs;
  }

  CheckInput withScript(Path file) {
    LocalModules local = new LocalModules(file);
    return new CheckInput(
        name, job, reading(file), gaps -> local.over(modules.apply(gaps)), jobFile, file);
  }

  private static Function<Consumer<Gap>, Optional<Script>> reading(Path file) {
    return gaps -> Script.withinLimit(TextFiles.start(file, Script.MAX_BYTES + 1), false, gaps);
  }

  private static CheckInput ofJob(
      JsonNode job,
      Function<Consumer<Gap>, Optional<Script>> script,
      Function<Consumer<Gap>, Map<String, String>> modules,
      @Nullable Path jobFile,
      @Nullable Path scriptFile) {
    boolean spark = job.at("/Command/Name").asText().matches("glueetl|gluestreaming");
    String name = job.path("Name").asText("unnamed job");
    return new CheckInput(
        name, job, spark ? script : gaps -> Optional.empty(), modules, jobFile, scriptFile);
  }
}
