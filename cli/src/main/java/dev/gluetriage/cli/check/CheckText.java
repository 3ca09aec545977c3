package dev.gluetriage.cli.check;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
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
    Stream<Found> all =
        results.stream()
            .flatMap(
                result -> result.findings().stream().map(each -> new Found(result.job(), each)))
            .sorted(Comparator.comparing((Found found) -> found.problem().severity()).reversed());
    Function<Problem, List<Object>> advice =
        problem -> List.of(problem.id(), problem.severity(), problem.reason(), problem.fix());
    return all
        .collect(groupingBy(advice.compose(Found::problem), LinkedHashMap::new, toList()))
        .values()
        .stream()
        .map(same -> new Alike(same.get(0).problem(), same))
        .toList();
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
