package dev.gluetriage.suggest.brief;

import static java.util.function.Predicate.not;

import dev.gluetriage.cause.Culprit;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.rooterror.HelperLine;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.suggest.review.JobFiles;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The job's code, numbered. If it does not all fit, the lines nearest to the failure are kept:
 * first those around it, then those around the steps that flow into it, then those around other
 * steps.
 */
final class CodeExcerpt {
  /** How far from the failure a line counts as being. Each line further away adds one. */
  private static final int AT_FAILURE = 0;

  private static final int FLOWS_INTO_IT = 15;
  private static final int OTHER_STEP = 40;
  private static final int WIDEST_LINE = 1_000;
  private static final int HEADING_BYTES = 50;
  private static final Set<Operation> ASIDE = Set.of(Operation.LOG, Operation.CALL, Operation.FAIL);

  private record Line(String file, int number, int distance) {}

  private final Map<String, List<String>> files = new LinkedHashMap<>();
  private final Queue<Line> nearest = new PriorityQueue<>(Comparator.comparingInt(Line::distance));

  CodeExcerpt(JobFiles job, @Nullable Finding finding) {
    job.texts().forEach((name, text) -> files.put(name, text.lines().toList()));
    mark(JobFiles.SCRIPT, 1, FLOWS_INTO_IT);
    List<Integer> lines = finding == null ? List.of() : linesOf(finding);
    lines.forEach(line -> mark(JobFiles.SCRIPT, line, AT_FAILURE));
    HelperLine helper = finding == null ? null : finding.helper();
    if (helper != null) {
      job.find(helper.file()).ifPresent(file -> mark(file, helper.line(), AT_FAILURE));
    }
    job.reading().flow().ifPresent(flow -> mark(flow, lines));
  }

  /** Spreads outwards from the marked lines, until so many bytes are used. Call it once. */
  List<String> lines(int room) {
    Map<String, SortedMap<Integer, String>> chosen = new LinkedHashMap<>();
    for (int left = room; left > 0 && !nearest.isEmpty(); ) {
      Line line = nearest.remove();
      left -= chosen.containsKey(line.file) ? 0 : Page.bytes(line.file) + HEADING_BYTES;
      String text =
          line.number + "|" + Clip.to(WIDEST_LINE, textOf(line.file).get(line.number - 1));
      if (chosen.computeIfAbsent(line.file, file -> new TreeMap<>()).put(line.number, text)
          == null) {
        left -= Page.bytes(text) + 1;
        mark(line.file, line.number - 1, line.distance + 1);
        mark(line.file, line.number + 1, line.distance + 1);
      }
    }
    List<String> shown = new ArrayList<>();
    chosen.forEach(
        (name, lines) -> {
          int missing = textOf(name).size() - lines.size();
          shown.add(Words.of("brief.file", "name", name, "missing", missing > 0 ? missing : null));
          shown.addAll(lines.values());
        });
    List<String> leftOut = files.keySet().stream().filter(not(chosen::containsKey)).toList();
    if (!leftOut.isEmpty()) {
      shown.add(Clip.to(400, Words.of("brief.files-left-out", "names", Words.list(leftOut, 8))));
    }
    return shown;
  }

  private List<String> textOf(String file) {
    return files.getOrDefault(file, List.of());
  }

  private static List<Integer> linesOf(Finding finding) {
    List<Integer> lines = new ArrayList<>();
    Optional.ofNullable(finding.script()).ifPresent(failed -> lines.add(failed.line()));
    Optional<Culprit> culprit = Optional.ofNullable(finding.culprit());
    culprit.map(Culprit::line).ifPresent(lines::add);
    culprit.map(Culprit::otherLines).ifPresent(lines::addAll);
    return lines;
  }

  private void mark(Flow flow, List<Integer> failedLines) {
    flow.files().forEach(file -> mark(JobFiles.nameOf(file), 1, 2 * OTHER_STEP));
    List<Step> work =
        flow.stepsOfRun().stream().filter(s -> !ASIDE.contains(s.operation())).toList();
    work.forEach(step -> mark(step, OTHER_STEP));
    work.stream()
        .filter(step -> failedLines.stream().anyMatch(step.site()::isAtLine))
        .limit(100)
        .flatMap(step -> step.lineage().stream())
        .distinct()
        .forEach(step -> mark(step, FLOWS_INTO_IT));
  }

  private void mark(Step step, int distance) {
    step.site().path().forEach(site -> mark(JobFiles.nameOf(site.file()), site.line(), distance));
  }

  private void mark(String file, int number, int distance) {
    if (number >= 1 && number <= textOf(file).size()) {
      nearest.add(new Line(file, number, distance));
    }
  }
}
