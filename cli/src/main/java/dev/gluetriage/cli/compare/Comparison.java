package dev.gluetriage.cli.compare;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.changes.Changes;
import dev.gluetriage.cli.detail.RunDetail;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.script.Script;
import dev.gluetriage.store.Keys;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Words;
import dev.gluetriage.warnings.Risk;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whether a later run shows that a fix worked. */
public record Comparison(RunDetail before, RunDetail after) {
  /** The names are in the JSON, in lower case. */
  public enum Verdict {
    FIXED,
    SUCCEEDED_WITH_LESS,
    OTHER_INPUT,
    OTHER_JOB,
    SUCCEEDED_EARLIER,
    SAME_FAILURE,
    DIFFERENT_FAILURE,
    BROKE,
    BOTH_SUCCEEDED,
    UNFINISHED
  }

  /** A setting that differs, with its value in each run. A null value is one that is not set. */
  public record Change(String setting, @Nullable String a, @Nullable String b) {
    List<String> shown() {
      return List.of(requireNonNullElse(a, "not set"), requireNonNullElse(b, "not set"));
    }
  }

  Verdict verdict() {
    Finding first = before.alert().finding();
    Finding second = after.alert().finding();
    if (isUnfinished(before) || isUnfinished(after)) {
      return Verdict.UNFINISHED;
    }
    if (first == null) {
      return second == null ? Verdict.BOTH_SUCCEEDED : Verdict.BROKE;
    }
    if (second == null) {
      return ofSuccessAfterFailure();
    }
    return failure(before).equals(failure(after))
        ? Verdict.SAME_FAILURE
        : Verdict.DIFFERENT_FAILURE;
  }

  private static boolean isUnfinished(RunDetail run) {
    return run.alert().finding() == null && !run.alert().event().succeeded();
  }

  private static String failure(RunDetail run) {
    return run.alert().diagnosis().fingerprint().failure();
  }

  private Verdict ofSuccessAfterFailure() {
    if (!sameJob()) {
      return Verdict.OTHER_JOB;
    }
    if (wrongOrder()) {
      return Verdict.SUCCEEDED_EARLIER;
    }
    if (!input(before).isCoveredBy(input(after))) {
      return Verdict.OTHER_INPUT;
    }
    return fewer(Measure.WRITTEN) ? Verdict.SUCCEEDED_WITH_LESS : Verdict.FIXED;
  }

  private boolean sameJob() {
    return Keys.job(before.alert().event()).equals(Keys.job(after.alert().event()));
  }

  private boolean wrongOrder() {
    return before.alert().event().time().isAfter(after.alert().event().time());
  }

  /** Recordings also keep the job's defaults as they were, and those may name the input too. */
  private RunInput input(RunDetail run) {
    return bothKnown()
        ? RunInput.of(run.alert().run().arguments())
        : RunInput.of(run.alert().run());
  }

  public List<Change> changes() {
    Map<String, @Nullable String> was = settings(before.alert().run());
    Map<String, @Nullable String> now = settings(after.alert().run());
    List<Change> changes = new ArrayList<>();
    for (String name :
        Stream.concat(was.keySet().stream(), now.keySet().stream()).distinct().toList()) {
      boolean known = bothKnown() || (was.containsKey(name) && now.containsKey(name));
      if (known && !Objects.equals(was.get(name), now.get(name))) {
        changes.add(new Change(name, was.get(name), now.get(name)));
      }
    }
    Script first = before.script();
    Script second = after.script();
    if ((first != null
            && second != null
            && !first.text().lines().toList().equals(second.text().lines().toList()))
        || (before.alert().background().scriptChanged() && second != null)) {
      changes.add(new Change("Script", "", "edited"));
    }
    return changes;
  }

  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    for (Measure count : List.of(Measure.WRITTEN, Measure.READ)) {
      if (after.alert().event().succeeded() && fewer(count)) {
        String now = count.text(after).orElseThrow();
        String was = count.text(before).orElseThrow();
        warnings.add(Words.of("compare.fewer." + count.field, "now", now, "was", was));
      }
    }
    for (Risk risk : after.alert().risks()) {
      String key = after.alert().lacksOutput() ? "compare.lacks-output" : "compare.near-failure";
      warnings.add(Words.of(key, "risk", risk.text()));
    }
    if (verdict() == Verdict.FIXED && changes().isEmpty() && bothKnown()) {
      warnings.add(Words.of("compare.no-change"));
    }
    if (verdict() == Verdict.OTHER_INPUT) {
      warnings.add(Words.of("compare.inputs", "changes", input(before).changesTo(input(after))));
    }
    if (!sameJob()) {
      warnings.add(Words.of("compare.two-jobs"));
    } else if (wrongOrder() && verdict() != Verdict.SUCCEEDED_EARLIER) {
      warnings.add(Words.of("compare.wrong-order"));
    }
    return warnings;
  }

  /** What the figures cannot show. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (Measure.WRITTEN.of(before).isEmpty() || Measure.WRITTEN.of(after).isEmpty()) {
      notes.add(Words.of("compare.no-records"));
    } else if (before.alert().event().failed() && after.alert().event().succeeded()) {
      notes.add(Words.of("compare.counts-stop"));
    }
    if (lacksMetrics(before) || lacksMetrics(after)) {
      notes.add(Words.of("compare.no-metrics"));
    }
    if (after.alert().run().arguments().values().stream()
        .anyMatch(value -> value.contains(Redactor.MASK))) {
      notes.add(Words.of("compare.redacted"));
    }
    Instant edited = before.alert().run().jobModifiedOn();
    if (edited != null && edited.isAfter(before.alert().event().time())) {
      notes.add(Words.of("compare.job-edited"));
    }
    for (Gap gap : before.alert().gaps()) {
      notes.add(Words.of("compare.not-read", "run", "A", "gap", gap.text()));
    }
    for (Gap gap : after.alert().gaps()) {
      notes.add(Words.of("compare.not-read", "run", "B", "gap", gap.text()));
    }
    return notes;
  }

  private static boolean lacksMetrics(RunDetail run) {
    return Measure.DRIVER_HEAP.of(run).isEmpty() && !run.alert().run().pythonShell();
  }

  /** Whether a setting that is absent was not set, and not merely unread. */
  private boolean bothKnown() {
    return Stream.of(before, after)
        .map(run -> run.alert().run())
        .allMatch(run -> run.runKnown() && run.command() != null);
  }

  private boolean fewer(Measure measure) {
    return measure.of(after).filter(now -> now < measure.of(before).orElse(0.0)).isPresent();
  }

  private static Map<String, @Nullable String> settings(RunDetails run) {
    Map<String, @Nullable String> settings = new LinkedHashMap<>();
    settings.put("Workers", run.capacity());
    settings.put("Glue version", run.glueVersion());
    settings.put("Time-out", run.timeoutMinutes() == null ? null : run.timeoutMinutes() + " min");
    settings.put("Role", run.role() == null ? null : run.role().replaceFirst("^arn:[^/]*+/", ""));
    settings.put("Security configuration", run.securityConfiguration());
    settings.values().removeIf(Objects::isNull);
    settings.putAll(run.arguments());
    settings.keySet().removeAll(Changes.ALWAYS_DIFFER);
    settings.remove("--conf");
    settings.putAll(run.sparkConf());
    return settings;
  }
}
