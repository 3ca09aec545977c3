package dev.gluetriage.cli.compare;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.detail.RunDetail;
import dev.gluetriage.render.JsonReport;
import dev.gluetriage.slowdown.Timing;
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
    Timing.@Nullable Slowdown slowdown,
    @JsonIgnore @Nullable Timing timing,
    @JsonIgnore Comparison runs) {
  record Outcome(String id, String state, @Nullable String kind) {}

  record Figure(String label, Optional<String> first, Optional<String> second) {}

  static ComparisonReport of(Comparison runs, Optional<Timing> timing) {
    String verdict = Words.id(runs.verdict());
    return new ComparisonReport(
        verdict,
        Words.of("compare.verdict." + verdict),
        side(runs.before()),
        side(runs.after()),
        runs.changes(),
        runs.warnings(),
        runs.notes(),
        timing.map(Timing::slowdown).orElse(null),
        timing.orElse(null),
        runs);
  }

  List<Outcome> outcomes() {
    return List.of(outcome(a), outcome(b));
  }

  private static Outcome outcome(ObjectNode run) {
    String id = Clip.to(16, run.path("runId").asText());
    return new Outcome(id, run.path("state").asText(), run.path("kind").textValue());
  }

  List<Figure> figures() {
    return Stream.of(Measure.values())
        .map(this::figure)
        .filter(figure -> figure.first().isPresent() || figure.second().isPresent())
        .toList();
  }

  private Figure figure(Measure measure) {
    String label = Words.of("compare.measure." + measure.field);
    return new Figure(label, measure.text(runs.before()), measure.text(runs.after()));
  }

  private static ObjectNode side(RunDetail run) {
    ObjectNode json = JsonReport.of(run.alert()).retain("job", "runId", "state", "kind", "cause");
    for (Measure measure : Measure.values()) {
      json.put(measure.field, measure.of(run).map(Measure::rounded).orElse(null));
    }
    return json;
  }
}
