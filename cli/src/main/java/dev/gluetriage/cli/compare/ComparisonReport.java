package dev.gluetriage.cli.compare;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.detail.RunDetail;
import dev.gluetriage.render.JsonReport;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code compare} prints. */
record ComparisonReport(
    String verdict,
    String summary,
    ObjectNode a,
    ObjectNode b,
    List<Comparison.Change> changes,
    List<String> warnings,
    List<String> notes,
    @JsonIgnore Comparison runs) {
  record Outcome(String id, String state, @Nullable String kind) {}

  record Figure(String label, Optional<String> first, Optional<String> second) {}

  static ComparisonReport of(Comparison runs) {
    String verdict = Words.id(runs.verdict());
    return new ComparisonReport(
        verdict,
        Words.of("compare.verdict." + verdict),
        side(runs.before()),
        side(runs.after()),
        runs.changes(),
        runs.warnings(),
        runs.notes(),
        runs);
  }

  List<Outcome> outcomes() {
    return Stream.of(a, b)
        .map(
            run ->
                new Outcome(
                    Clip.to(16, run.path("runId").asText()),
                    run.path("state").asText(),
                    run.path("kind").textValue()))
        .toList();
  }

  List<Figure> figures() {
    return Stream.of(Measure.values())
        .map(
            measure ->
                new Figure(
                    Words.of("compare.measure." + measure.field),
                    measure.text(runs.before()),
                    measure.text(runs.after())))
        .filter(figure -> figure.first().isPresent() || figure.second().isPresent())
        .toList();
  }

  private static ObjectNode side(RunDetail run) {
    ObjectNode json = JsonReport.of(run.alert()).retain("job", "runId", "state", "kind", "cause");
    for (Measure measure : Measure.values()) {
      json.put(measure.field, measure.of(run).map(Measure::rounded).orElse(null));
    }
    return json;
  }
}
