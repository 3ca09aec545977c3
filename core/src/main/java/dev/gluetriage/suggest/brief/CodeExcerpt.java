package dev.gluetriage.suggest.brief;

import dev.gluetriage.cause.Culprit;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.rooterror.HelperLine;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Site;
import dev.gluetriage.script.Step;
import dev.gluetriage.suggest.review.JobFiles;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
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
  private static final int FAR = 1_000_000;
  private static final int WIDEST_LINE = 1_000;

  @SuppressWarnings("ArrayRecordComponent") // Files are never compared.
  private record File(List<String> lines, int[] distances) {}

  private final Map<String, File> files = new LinkedHashMap<>();

  CodeExcerpt(JobFiles job, @Nullable Finding finding) {
    job.texts()
        .forEach(
            (name, text) -> {
              int[] distances = new int[(int) text.lines().count()];
              Arrays.fill(distances, FAR);
              files.put(name, new File(text.lines().toList(), distances));
            });
    mark(JobFiles.SCRIPT, 1, FLOWS_INTO_IT);
    List<Integer> lines = finding == null ? List.of() : linesOf(finding);
    lines.forEach(line -> mark(JobFiles.SCRIPT, line, AT_FAILURE));
    HelperLine helper = finding == null ? null : finding.helper();
    if (helper != null) {
      job.find(helper.file()).ifPresent(file -> mark(file, helper.line(), AT_FAILURE));
    }
    job.flow().ifPresent(flow -> mark(flow, lines));
    for (File file : files.values()) {
      int[] distances = file.distances();
      for (int i = 1; i < distances.length; i++) {
        distances[i] = Math.min(distances[i], distances[i - 1] + 1);
      }
      for (int i = distances.length - 2; i >= 0; i--) {
        distances[i] = Math.min(distances[i], distances[i + 1] + 1);
      }
    }
  }

  /** The widest choice that fits in so many bytes. */
  List<String> lines(int room) {
    int fits = 0;
    for (int step = FAR / 2; step > 0; step /= 2) {
      fits += fit(fits + step, room) ? step : 0;
    }
    return within(fits);
  }

  private boolean fit(int distance, int room) {
    return within(distance).stream().mapToLong(line -> Page.bytes(line) + 1).sum() <= room;
  }

  private List<String> within(int distance) {
    List<String> shown = new ArrayList<>();
    List<String> leftOut = new ArrayList<>();
    files.forEach(
        (name, file) -> {
          if (Arrays.stream(file.distances()).allMatch(away -> away > distance)) {
            leftOut.add(Clip.to(80, name));
            return;
          }
          shown.add(Words.of("brief.file", "name", name));
          for (int i = 0; i < file.lines().size(); i++) {
            if (file.distances()[i] <= distance) {
              shown.add((i + 1) + "|" + Clip.to(WIDEST_LINE, file.lines().get(i)));
            } else if (i == 0 || file.distances()[i - 1] <= distance) {
              shown.add(Words.of("brief.lines-left-out"));
            }
          }
        });
    if (!leftOut.isEmpty()) {
      shown.add(Words.of("brief.files-left-out", "names", Words.list(leftOut, 8)));
    }
    return shown;
  }

  private static List<Integer> linesOf(Finding finding) {
    Optional<Culprit> culprit = Optional.ofNullable(finding.culprit());
    return Stream.of(
            Stream.ofNullable(finding.script()).map(failed -> failed.line()),
            culprit.map(Culprit::line).stream(),
            culprit.stream().flatMap(found -> found.otherLines().stream()))
        .flatMap(some -> some)
        .toList();
  }

  private void mark(Flow flow, List<Integer> failedLines) {
    flow.files().forEach(file -> mark(JobFiles.nameOf(file), 1, 2 * OTHER_STEP));
    List<Step> work =
        flow.stepsOfRun().stream().filter(s -> s.operation() != Operation.LOG).toList();
    work.forEach(step -> mark(step, OTHER_STEP));
    work.stream()
        .filter(step -> failedLines.stream().anyMatch(step.site()::isAtLine))
        .limit(100)
        .flatMap(step -> step.lineage().stream())
        .distinct()
        .forEach(step -> mark(step, FLOWS_INTO_IT));
  }

  private void mark(Step step, int distance) {
    for (Site site : step.site().path()) {
      mark(JobFiles.nameOf(site.file()), site.line(), distance);
    }
  }

  private void mark(String name, int line, int distance) {
    File file = files.get(name);
    if (file != null && line >= 1 && line <= file.lines().size()) {
      file.distances()[line - 1] = Math.min(file.distances()[line - 1], distance);
    }
  }
}
