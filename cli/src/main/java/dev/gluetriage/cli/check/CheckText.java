package dev.gluetriage.cli.check;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The findings for a template. Each reason and fix is given once, under all that it applies to. */
record CheckText(List<CheckResult> results) {
  record Found(String job, Problem problem) {}

  /** Findings with the same advice. */
  record Alike(Problem first, List<Found> found) {
    long jobCount() {
      return found.stream().map(Found::job).distinct().count();
    }

    List<Listed> listed() {
      return withJobs(found.stream().map(each -> Map.entry(each.problem().what(), each.job())));
    }
  }

  record Listed(String text, String names) {}

  List<Alike> alike() {
    Map<List<Object>, Alike> byAdvice = new LinkedHashMap<>();
    for (CheckResult result : results) {
      for (Problem problem : result.findings()) {
        List<Object> advice =
            List.of(problem.id(), problem.severity(), problem.reason(), problem.fix());
        Alike alike =
            byAdvice.computeIfAbsent(advice, key -> new Alike(problem, new ArrayList<>()));
        alike.found().add(new Found(result.job(), problem));
      }
    }
    Comparator<Alike> bySeverity = Comparator.comparing(alike -> alike.first().severity());
    return byAdvice.values().stream().sorted(bySeverity.reversed()).toList();
  }

  List<Listed> unread() {
    return withJobs(
        results.stream()
            .flatMap(result -> result.gaps().stream().map(gap -> Map.entry(gap, result.job()))));
  }

  String clean() {
    return results.stream()
        .filter(result -> result.findings().isEmpty() && result.gaps().isEmpty())
        .map(CheckResult::job)
        .collect(joining(", "));
  }

  /** Each text once, with the jobs that it is about. */
  private static List<Listed> withJobs(Stream<Map.Entry<String, String>> texts) {
    Map<String, String> jobs = new LinkedHashMap<>();
    texts.forEach(
        text -> jobs.merge(text.getKey(), text.getValue(), (all, job) -> all + ", " + job));
    return jobs.entrySet().stream()
        .map(text -> new Listed(text.getKey(), text.getValue()))
        .toList();
  }
}
