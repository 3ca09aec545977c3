package dev.gluetriage.render;

import static dev.gluetriage.render.Wording.oneLine;

import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.warnings.MissingOutput;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The sentences under the headline of a warning. */
final class WarningLead {
  private WarningLead() {}

  static List<String> of(Alert alert) {
    if (alert.lacksOutput()) {
      return missingOutput(alert);
    }
    if (!alert.source().succeeded()) {
      return List.of(
          "Warning: it is still running, and may yet succeed.", alert.risks().get(0).text());
    }
    if (alert.source().crawler()) {
      return List.of(
          "Warning: the crawl may have left something out.", oneLine(alert.risks().get(0).text()));
    }
    return Stream.concat(
            Stream.of("Warning: nothing has failed yet, but a later run may."),
            alert.risks().stream().map(risk -> risk.text() + trend(risk.trend())))
        .toList();
  }

  private static List<String> missingOutput(Alert alert) {
    String text = oneLine(alert.risks().get(0).text());
    MissingOutput.FailedWrite write = alert.failedWrite().orElse(null);
    if (write == null) {
      return List.of("Warning: Glue shows a success, but its output may be empty or stale.", text);
    }
    return Stream.of(
            "Warning: Glue shows a success, but output is missing. Do not just rerun it.",
            text,
            write.code() == null ? "" : "Line " + write.line() + ": " + oneLine(write.code()),
            "The error: " + Clip.to(240, oneLine(write.error())))
        .filter(line -> !line.isEmpty())
        .toList();
  }

  private static String trend(List<Double> shares) {
    return shares.size() < 2
        ? " There is no earlier run to compare it with."
        : " The last "
            + shares.size()
            + " runs, oldest first: "
            + shares.stream().map(Sizes::percent).collect(Collectors.joining(" → "))
            + ".";
  }
}
