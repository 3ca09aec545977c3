package dev.gluetriage.advice.setup;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.Job;
import dev.gluetriage.advice.TrialRun;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.support.Captures;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Fixes for code in the JVM that does not fit the job. */
public final class JarFixes {

  private static final String VECTORIZED = "spark.sql.iceberg.vectorization.enabled";
  private static final Pattern ICEBERG = Pattern.compile("(?i)iceberg");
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
  public static Optional<Fix> clashingJar(@Nullable String caller, Job job) {
    RunDetails run = job.run();
    List<String> jars = LibraryFixes.fileNames(run, "--extra-jars");
    Platform platform = PLATFORMS.get(String.valueOf(run.glueVersion()).replaceFirst("\\..*", ""));
    List<Fix> fixes = new ArrayList<>();
    if (platform != null) {
      jars.forEach(
          jar -> builtForOther(jar, "Scala", SCALA, platform.scala()).ifPresent(fixes::add));
      jars.forEach(
          jar -> builtForOther(jar, "Spark", SPARK, platform.spark()).ifPresent(fixes::add));
    }
    for (String format : LibraryFixes.listed(run, "--datalake-formats")) {
      jars.stream()
          .filter(jar -> jar.startsWith(format + "-"))
          .map(jar -> Fix.worded("library-fixes.jar.doubled", "jar", jar, "format", format))
          .forEach(fixes::add);
    }
    if (caller != null && jars.contains(caller)) {
      fixes.add(Fix.worded("library-fixes.jar.caller", "jar", caller));
    }
    return fixes.stream().findFirst();
  }

  private static Optional<Fix> builtForOther(
      String jar, String what, Pattern inName, String needed) {
    String key = "library-fixes.jar.other-build";
    return Captures.first(inName, jar)
        .filter(named -> !named.equals(needed))
        .map(named -> Fix.worded(key, "jar", jar, "what", what, "needed", needed, "named", named));
  }

  /** Iceberg's vectorized reader works on memory outside the heap, where a fault kills the JVM. */
  public static Optional<Fix> noVectorizedIceberg(Job job) {
    RunDetails run = job.run();
    boolean usesIceberg =
        run.arguments().values().stream().anyMatch(value -> value.contains("iceberg"))
            || job.script().flow().filter(flow -> flow.hasStringWith(ICEBERG)).isPresent();
    return !usesIceberg || "false".equals(run.sparkConf().get(VECTORIZED))
        ? Optional.empty()
        : new TrialRun(job).conf(VECTORIZED, false).fix("settings-fixes.iceberg");
  }
}
