package dev.gluetriage.advice;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.support.PythonPackages;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fixes that add a library to those that the job already loads. */
final class LibraryFixes {
  private static final String MODULES = "--additional-python-modules";
  private static final String FORMATS = "--datalake-formats";

  private static final String OWN_FILES = "--extra-py-files";

  private LibraryFixes() {}

  static Stream<Fix> addPythonModule(@Nullable String module, Job job) {
    String top = module == null ? "" : module.replaceFirst("\\..*", "");
    if (top.matches("awsgluedq|awsglueml|awsgluedi")) {
      return Stream.of(
          new Fix(
              job.run().glueAtLeast(3) && !job.run().pythonShell()
                  ? "Move to the latest Glue version, or correct the import of " + module
                  : "Run this script as a Spark job on Glue 3.0 or later",
              "Glue supplies "
                  + top
                  + " itself, but not in every version, nor to a Python shell or a local image. It is not on PyPI."));
    }
    if (top.matches("pyspark|awsglue")) {
      return Stream.of(
          job.run().pythonShell()
              ? new Fix(
                  "Run this script as a Spark job, or drop the import",
                  "A Python shell has no Spark, and of awsglue only awsglue.utils.")
              : new Fix(
                  "Correct the import of " + module,
                  "Glue supplies "
                      + top
                      + " itself, so the name is misspelt, or belongs to another version."));
    }
    Optional<String> shipped =
        listed(job.run(), OWN_FILES).stream()
            .map(path -> path.replaceFirst(".*/", ""))
            .filter(
                file ->
                    !top.isEmpty()
                        && normal(file).matches(Pattern.quote(normal(top)) + "(?:\\.|-\\d).*"))
            .findFirst();
    Optional<String> known =
        module == null || shipped.isPresent()
            ? Optional.empty()
            : PythonPackages.providing(module)
                .or(() -> Optional.of(top).filter(name -> isListed(name, job.run())));

    return known.isPresent()
        ? Stream.of(installPackage(requireNonNull(module), known.get(), job))
        : Stream.of(
            shipOwnModule(top, shipped, job.run()),
            new Fix(
                "If it is a public package, look up its name before you add it to " + MODULES,
                "A package's name often differs from its module's, and anyone can publish one under a name that is free."));
  }

  private static Fix shipOwnModule(String top, Optional<String> shipped, RunDetails run) {
    String name = top.isEmpty() ? "the module" : top;
    String layout =
        "A zip must have "
            + (top.isEmpty()
                ? "the package's folder, with its __init__.py,"
                : top + "/__init__.py or " + top + ".py")
            + " at its root, with no folder such as src/ above it.";
    if (shipped.isPresent()) {
      return new Fix(
          "Check the layout of " + shipped.get() + ", which is in " + OWN_FILES,
          layout + " unzip -l lists what it has.");
    }
    List<String> zips =
        listed(run, OWN_FILES).stream()
            .filter(path -> path.endsWith(".zip"))
            .map(path -> path.replaceFirst(".*/", ""))
            .toList();
    if (!zips.isEmpty() && !top.isEmpty()) {
      return new Fix(
          "If "
              + top
              + " is your own code, check that "
              + String.join(" or ", zips)
              + " has it at its root",
          layout
              + " unzip -l lists what it has. Check too that "
              + OWN_FILES
              + " points to the latest build.");
    }
    return new Fix(
        "If " + name + " is your own code, ship it in " + OWN_FILES,
        (listed(run, OWN_FILES).isEmpty()
                ? "List its file's S3 path there. "
                : "Add its file's S3 path after a comma, with no space; or see whether a file that is listed should have it. ")
            + layout);
  }

  private static Fix installPackage(String module, String name, Job job) {
    List<String> present = listed(job.run(), MODULES);
    if (present.stream().anyMatch(entry -> entry.endsWith(".txt"))) {
      return new Fix(
          "Add " + name + " to the job's requirements file",
          MODULES + " points to " + present.get(0) + ". Pin its version with ==.");
    }
    if (isListed(name, job.run())) {
      return new Fix(
          "Find out why " + name + " was not installed",
          "It is already in "
              + MODULES
              + ". Read pip's output at the start of the log, and check that the version listed has "
              + module
              + ".");
    }
    return new TrialRun(job)
        .argument(MODULES, merged(present, name))
        .fix(
            "Add " + name + " to " + MODULES,
            "Pin its version with == when you add it to the job.");
  }

  private static boolean isListed(String name, RunDetails run) {
    return listed(run, MODULES).stream()
        .map(entry -> normal(entry.replaceFirst(".*/", "")))
        .anyMatch(entry -> entry.matches(Pattern.quote(normal(name)) + "(?:[^a-z-].*|-\\d.*)?"));
  }

  static Optional<Fix> addLakeFormat(@Nullable String named, Job job) {
    RunDetails run = job.run();
    String format = named == null ? StartCommand.BLANK : named.toLowerCase(Locale.ROOT);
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
        new TrialRun(job)
            .argument(FORMATS, merged(present, format))
            .fix(
                "Add " + format + " to " + FORMATS,
                "Glue then loads the libraries that fit its version."));
  }

  static List<String> listed(RunDetails run, String argument) {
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
