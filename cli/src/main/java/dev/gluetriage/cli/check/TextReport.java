package dev.gluetriage.cli.check;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.gluetriage.cli.terminal.Console;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The findings as text. Each reason and fix is given once, under all that it applies to. */
final class TextReport {
  private record Found(String job, Problem problem) {}

  private final Console console;
  private final List<String> lines = new ArrayList<>();

  private TextReport(Console console) {
    this.console = console;
  }

  static String of(List<CheckResult> results, Console console) {
    TextReport report = new TextReport(console);
    if (results.size() == 1) {
      report.oneJob(results.get(0));
    } else {
      report.manyJobs(results);
    }
    return String.join("\n", report.lines);
  }

  private void oneJob(CheckResult result) {
    boolean unread = result.subject().job().isMissingNode() && !result.gaps().isEmpty();
    lines.add(result.job() + (result.findings().isEmpty() && !unread ? ": nothing found" : ""));
    for (List<Found> alike : alike(List.of(result))) {
      for (Found found : alike) {
        Problem problem = found.problem();
        add("  ", problem.severity().id() + ": " + problem.what() + " [" + problem.id() + "]");
      }
      advise("    ", alike);
    }
    result.gaps().forEach(gap -> add("  ", "Not read: " + gap));
    lines.add("");
  }

  private void manyJobs(List<CheckResult> results) {
    for (List<Found> alike : alike(results)) {
      Problem first = alike.get(0).problem();
      long jobs = alike.stream().map(Found::job).distinct().count();
      add(
          "",
          "%s: %s, in %s of %s jobs"
              .formatted(first.severity().id(), first.id(), jobs, results.size()));
      grouped(alike.stream(), found -> found.problem().what())
          .forEach((what, same) -> list("  ", what, same.stream().map(Found::job)));
      advise("  ", alike);
      lines.add("");
    }
    grouped(
            results.stream()
                .flatMap(result -> result.gaps().stream().map(gap -> Map.entry(gap, result.job()))),
            Map.Entry::getKey)
        .forEach(
            (gap, jobs) -> list("", "Not read: " + gap, jobs.stream().map(Map.Entry::getValue)));
    List<String> clean =
        results.stream()
            .filter(result -> result.findings().isEmpty() && result.gaps().isEmpty())
            .map(CheckResult::job)
            .toList();
    if (!clean.isEmpty()) {
      list("", "Nothing found:", clean.stream());
    }
  }

  private static List<List<Found>> alike(List<CheckResult> results) {
    Stream<Found> all =
        results.stream()
            .flatMap(
                result -> result.findings().stream().map(each -> new Found(result.job(), each)))
            .sorted(Comparator.comparing((Found found) -> found.problem().severity()).reversed());
    Function<Problem, List<Object>> advice =
        problem -> List.of(problem.id(), problem.severity(), problem.reason(), problem.fix());
    return List.copyOf(grouped(all, advice.compose(Found::problem)).values());
  }

  private static <T, K> Map<K, List<T>> grouped(Stream<T> items, Function<T, K> key) {
    return items.collect(groupingBy(key, LinkedHashMap::new, toList()));
  }

  private void list(String indent, String title, Stream<String> jobs) {
    add(indent, title);
    add(indent + "    ", jobs.collect(joining(", ")));
  }

  private void advise(String indent, List<Found> alike) {
    add(indent, alike.get(0).problem().reason());
    add(indent, "Fix: " + alike.get(0).problem().fix());
  }

  private void add(String indent, String text) {
    lines.add(console.wrapped(indent, text));
  }
}
