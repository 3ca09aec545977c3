package dev.gluetriage.advice.setup;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.Job;
import dev.gluetriage.advice.TrialRun;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.support.PythonPackages;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fixes that add a library to those that the job already loads. */
public final class LibraryFixes {
  private static final String MODULES = "--additional-python-modules";
  private static final String FORMATS = "--datalake-formats";

  private static final String OWN_FILES = "--extra-py-files";

  private LibraryFixes() {}

  public static Stream<Fix> addPythonModule(@Nullable String module, Job job) {
    RunDetails run = job.run();
    String top = module == null ? "" : module.replaceFirst("\\..*", "");
    if (top.matches("awsglue(?:dq|ml|di)?|pyspark")) {
      String key =
          top.matches("awsglue|pyspark")
              ? run.pythonShell() ? "needs-spark" : "misspelt"
              : run.glueAtLeast(3) && !run.pythonShell() ? "newer-glue" : "needs-glue-3";
      return Stream.of(Fix.worded("library-fixes.python." + key, "module", module, "top", top));
    }
    Optional<String> shipped =
        fileNames(run, OWN_FILES).stream()
            .filter(file -> normal(file).matches(Pattern.quote(normal(top)) + "(?:\\.|-\\d).*"))
            .findFirst();
    if (module != null && shipped.isEmpty()) {
      Optional<String> known =
          PythonPackages.providing(module)
              .or(() -> Optional.of(top).filter(name -> isListed(name, run)));
      if (known.isPresent()) {
        return Stream.of(installPackage(module, known.get(), job));
      }
    }
    return Stream.of(shipOwnModule(top, shipped, run), Fix.worded("library-fixes.python.look-up"));
  }

  /** Glue brings NumPy 2 from 5.1. Before 4.0 its Python is too old for NumPy 2. */
  public static Fix matchingNumpy(RunDetails run) {
    boolean byGlueVersion = run.glueAtLeast(0) && !run.pythonShell();
    if (byGlueVersion && !run.glueAtLeast(4)) {
      return Fix.worded("library-fixes.numpy.newer");
    }
    return byGlueVersion && (run.glueAtLeast(6) || "5.1".equals(run.glueVersion()))
        ? Fix.worded("library-fixes.numpy.stay-on-2")
        : Fix.worded("library-fixes.numpy.stay-on-1");
  }

  private static Fix shipOwnModule(String top, Optional<String> shipped, RunDetails run) {
    String layout = Words.of("library-fixes.python.layout", "top", top);
    if (shipped.isPresent()) {
      return Fix.worded("library-fixes.python.shipped", "file", shipped.get(), "layout", layout);
    }
    List<String> files = fileNames(run, OWN_FILES);
    String zips = String.join(" or ", files.stream().filter(own -> own.endsWith(".zip")).toList());
    String beside = zips.isEmpty() || top.isEmpty() ? "ship-another" : "in-a-zip";
    String key = files.isEmpty() ? "ship-first" : beside;
    return Fix.worded("library-fixes.python." + key, "top", top, "zips", zips, "layout", layout);
  }

  private static Fix installPackage(String module, String name, Job job) {
    if ("glueray".equals(job.run().command())) {
      return Fix.worded("library-fixes.python.install-on-ray", "name", name);
    }
    List<String> present = listed(job.run(), MODULES);
    if (present.stream().anyMatch(entry -> entry.endsWith(".txt"))) {
      return Fix.worded("library-fixes.python.requirements", "name", name, "file", present.get(0));
    }
    return isListed(name, job.run())
        ? Fix.worded("library-fixes.python.not-installed", "name", name, "module", module)
        : adding(name, MODULES, job).of(Fix.worded("library-fixes.python.install", "name", name));
  }

  private static boolean isListed(String name, RunDetails run) {
    return fileNames(run, MODULES).stream()
        .map(LibraryFixes::normal)
        .anyMatch(entry -> entry.matches(Pattern.quote(normal(name)) + "(?:[^a-z-].*|-\\d.*)?"));
  }

  public static Optional<Fix> addLakeFormat(@Nullable String named, Job job) {
    RunDetails run = job.run();
    String format = named == null ? TrialRun.BLANK : named.toLowerCase(Locale.ROOT);
    if (listed(run, FORMATS).contains(format)) {
      return Optional.of(Fix.worded("library-fixes.format.listed", "format", format));
    }
    return run.pythonShell() || (run.glueAtLeast(0) && !run.glueAtLeast(3))
        ? Optional.of(Fix.worded("library-fixes.format.needs-glue-3", "format", format))
        : adding(format, FORMATS, job).fix("library-fixes.format.add", "format", format);
  }

  static List<String> fileNames(RunDetails run, String argument) {
    return listed(run, argument).stream().map(path -> path.replaceFirst(".*/", "")).toList();
  }

  static List<String> listed(RunDetails run, String argument) {
    return run.argument(argument).stream()
        .flatMap(value -> Stream.of(value.split(",")))
        .map(String::strip)
        .filter(entry -> !entry.isEmpty())
        .toList();
  }

  private static TrialRun adding(String entry, String argument, Job job) {
    Stream<String> entries = Stream.concat(listed(job.run(), argument).stream(), Stream.of(entry));
    return new TrialRun(job).argument(argument, entries.collect(Collectors.joining(",")));
  }

  private static String normal(String name) {
    return name.toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
