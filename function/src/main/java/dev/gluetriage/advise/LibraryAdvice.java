package dev.gluetriage.advise;

import dev.gluetriage.evidence.RunDetails;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fixes that add a library to those that the job already loads. */
final class LibraryAdvice {
  private static final String MODULES = "--additional-python-modules";
  private static final String FORMATS = "--datalake-formats";

  /** Packages that are installed under another name than they are imported by. */
  private static final Map<String, String> PACKAGES =
      Stream.of(
              "yaml=PyYAML",
              "sklearn=scikit-learn",
              "cv2=opencv-python-headless",
              "PIL=Pillow",
              "bs4=beautifulsoup4",
              "psycopg2=psycopg2-binary",
              "dateutil=python-dateutil",
              "Crypto=pycryptodome",
              "snowflake=snowflake-connector-python",
              "mysql=mysql-connector-python",
              "MySQLdb=mysqlclient",
              "dotenv=python-dotenv",
              "jwt=PyJWT",
              "delta=delta-spark",
              "kafka=kafka-python",
              "OpenSSL=pyOpenSSL",
              "docx=python-docx",
              "gnupg=python-gnupg",
              "opensearchpy=opensearch-py",
              "googleapiclient=google-api-python-client")
          .collect(
              Collectors.toUnmodifiableMap(
                  pair -> pair.substring(0, pair.indexOf('=')),
                  pair -> pair.substring(pair.indexOf('=') + 1)));

  private LibraryAdvice() {}

  static Optional<Fix> addPythonModule(@Nullable String module, Job job) {
    RunDetails run = job.run();
    if (module == null) {
      return Optional.of(
          new Fix(
              "Add the module to " + MODULES,
              "The value is a list of packages, separated by commas."));
    }
    String top = module.replaceFirst("\\..*", "");
    if (top.matches("pyspark|awsglue")) {
      return Optional.of(
          run.pythonShell()
              ? new Fix(
                  "Run this script as a Spark job, or drop the import",
                  "A Python shell has no Spark, and of awsglue only awsglue.utils.")
              : new Fix(
                  "Correct the import of " + module,
                  "Glue supplies "
                      + top
                      + " itself, so the name is misspelt, or belongs to another version."));
    }
    String name =
        top.matches("google|azure") ? module.replace('.', '-') : PACKAGES.getOrDefault(top, top);
    List<String> present = listed(run, MODULES);
    if (present.stream().anyMatch(entry -> entry.endsWith(".txt"))) {
      return Optional.of(
          new Fix(
              "Add " + name + " to the job's requirements file",
              MODULES
                  + " points to "
                  + present.get(0)
                  + ". Check that this is the package you mean, and pin its version with ==."));
    }
    if (present.stream()
        .anyMatch(
            entry ->
                normal(entry.replaceFirst(".*/", ""))
                    .matches(Pattern.quote(normal(name)) + "(?:[^a-z-].*|-\\d.*)?"))) {
      return Optional.of(
          new Fix(
              "Find out why " + name + " was not installed",
              "It is already in "
                  + MODULES
                  + ". Read pip's output at the start of the log, and check that the version listed has "
                  + module
                  + "."));
    }
    return Optional.of(
        new Trial(job)
            .argument(MODULES, merged(present, name))
            .fix(
                "Add " + name + " to " + MODULES,
                "Check that this is the package you mean, and pin its version with ==."));
  }

  static Optional<Fix> addLakeFormat(@Nullable String named, Job job) {
    RunDetails run = job.run();
    String format = named == null ? "<format>" : named.toLowerCase(Locale.ROOT);
    List<String> present = listed(run, FORMATS);
    if (present.contains(format)) {
      return Optional.of(
          new Fix(
              "Check the class names in --conf",
              FORMATS
                  + " already has "
                  + format
                  + ". Look for a typo or a stray quote in the class that the error names, or for another copy in --extra-jars."));
    }
    if (run.pythonShell() || (run.glueAtLeast(0) && !run.glueAtLeast(3))) {
      return Optional.of(
          new Fix(
              "Move to a Spark job on Glue 3.0 or later",
              "Those load " + format + " with " + FORMATS + "."));
    }
    return Optional.of(
        new Trial(job)
            .argument(FORMATS, merged(present, format))
            .fix(
                "Add " + format + " to " + FORMATS,
                "Glue then loads the libraries that fit its version."));
  }

  private static List<String> listed(RunDetails run, String argument) {
    return run.argument(argument).stream()
        .flatMap(value -> Stream.of(value.split(",")))
        .map(String::strip)
        .filter(entry -> !entry.isEmpty())
        .toList();
  }

  private static String merged(List<String> present, String added) {
    return Stream.concat(present.stream(), Stream.of(added)).collect(Collectors.joining(","));
  }

  private static String normal(String name) {
    return name.toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
