package dev.gluetriage.advice;

import dev.gluetriage.evidence.RunDetails;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fixes for code in the JVM that does not fit the job. */
final class JarFixes {
  private static final String JARS = "--extra-jars";
  private static final String VECTORIZED = "spark.sql.iceberg.vectorization.enabled";
  private static final Pattern SCALA = Pattern.compile("[_-](2\\.1[0-3])(?:[-_]|\\.jar)");
  private static final Pattern SPARK =
      Pattern.compile("spark-?(?:runtime-)?([234]\\.\\d)(?:[-_]|\\.jar)");

  /** What a major version of Glue comes with. */
  private record Platform(String scala, String spark) {}

  private static final Map<String, Platform> PLATFORMS =
      Map.of(
          "2", new Platform("2.11", "2.4"),
          "3", new Platform("2.12", "3.1"),
          "4", new Platform("2.12", "3.3"),
          "5", new Platform("2.12", "3.5"),
          "6", new Platform("2.13", "4.1"));

  private JarFixes() {}

  /** Takes the jar whose code made the failing call, if the trace names it. */
  static Optional<Fix> clashingJar(@Nullable String caller, Job job) {
    RunDetails run = job.run();
    List<String> jars =
        LibraryFixes.listed(run, JARS).stream().map(path -> path.replaceFirst(".*/", "")).toList();
    Platform platform = PLATFORMS.get(String.valueOf(run.glueVersion()).replaceFirst("\\..*", ""));
    Stream<Fix> misfits =
        platform == null
            ? Stream.empty()
            : Stream.concat(
                jars.stream().flatMap(jar -> builtForOther(jar, "Scala", SCALA, platform.scala())),
                jars.stream().flatMap(jar -> builtForOther(jar, "Spark", SPARK, platform.spark())));
    Stream<Fix> doubled =
        LibraryFixes.listed(run, "--datalake-formats").stream()
            .flatMap(
                format ->
                    jars.stream()
                        .filter(jar -> jar.startsWith(format + "-"))
                        .map(
                            jar ->
                                new Fix(
                                    "Remove " + jar + " from " + JARS,
                                    "--datalake-formats loads Glue's own "
                                        + format
                                        + " too. To keep your version, remove "
                                        + format
                                        + " there instead.")));
    Stream<Fix> calling =
        jars.stream()
            .filter(jar -> jar.equals(caller))
            .map(
                jar ->
                    new Fix(
                        "Give " + jar + " the versions of its libraries that it was built with",
                        "It made the call that failed. Add those to "
                            + JARS
                            + " and set --user-jars-first to true, or use a build of it that shades them."));
    return Stream.of(misfits, doubled, calling).flatMap(Function.identity()).findFirst();
  }

  private static Stream<Fix> builtForOther(String jar, String what, Pattern inName, String needed) {
    return inName
        .matcher(jar)
        .results()
        .limit(1)
        .filter(version -> !version.group(1).equals(needed))
        .map(
            version ->
                new Fix(
                    "Replace %s by its build for %s %s".formatted(jar, what, needed),
                    "Its name says %s %s, which this Glue version does not have."
                        .formatted(what, version.group(1))));
  }

  /** Iceberg's vectorized reader works on memory outside the heap, where a fault kills the JVM. */
  static Optional<Fix> noVectorizedIceberg(Job job) {
    RunDetails run = job.run();
    boolean usesIceberg =
        run.arguments().values().stream().anyMatch(value -> value.contains("iceberg"))
            || job.script()
                .flow()
                .filter(flow -> flow.hasStringWith(Pattern.compile("(?i)iceberg")))
                .isPresent();
    return !usesIceberg || "false".equals(run.sparkConf().get(VECTORIZED))
        ? Optional.empty()
        : Optional.of(
            new TrialRun(job)
                .conf(VECTORIZED, false)
                .fix(
                    "Turn off Iceberg's vectorized reader",
                    "It reads the same rows, more slowly, without the native memory in which such crashes often start."));
  }
}
