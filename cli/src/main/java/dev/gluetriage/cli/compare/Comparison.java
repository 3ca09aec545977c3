package dev.gluetriage.cli.compare;

import dev.gluetriage.changes.Changes;
import dev.gluetriage.cli.detail.RunDetail;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.script.Script;
import dev.gluetriage.store.Keys;
import dev.gluetriage.warnings.Risk;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whether a later run shows that a fix worked. */
public record Comparison(RunDetail before, RunDetail after) {
  /** The names are in the JSON, in lower case. */
  public enum Verdict {
    FIXED("The fix worked: A failed, and B succeeded."),
    SUCCEEDED_WITH_LESS(
        "B succeeded where A failed, but it wrote fewer records. Reconcile them before you trust it."),
    OTHER_INPUT("B succeeded, but with other arguments than A. A's input has not been rerun."),
    OTHER_JOB("B succeeded, but it is a run of another job than A. A's input has not been rerun."),
    SUCCEEDED_EARLIER(
        "B succeeded before A failed, so it shows no fix. Name the earlier run first."),
    SAME_FAILURE("The fix did not work: B failed in the same way as A."),
    DIFFERENT_FAILURE("B failed too, but in another way than A."),
    BROKE("B failed where A succeeded."),
    BOTH_SUCCEEDED("Both runs succeeded."),
    UNFINISHED("There is no verdict, since one of the runs neither succeeded nor failed.");

    public final String sentence;

    Verdict(String sentence) {
      this.sentence = sentence;
    }
  }

  /** A setting that differs, with its value in each run. A null value is one that is not set. */
  public record Change(String setting, @Nullable String a, @Nullable String b) {}

  public Verdict verdict() {
    Finding first = before.alert().finding();
    Finding second = after.alert().finding();
    if (Stream.of(before, after)
        .anyMatch(run -> run.alert().finding() == null && !run.alert().event().succeeded())) {
      return Verdict.UNFINISHED;
    }
    if (first == null) {
      return second == null ? Verdict.BOTH_SUCCEEDED : Verdict.BROKE;
    }
    if (second == null) {
      return ofSuccessAfterFailure();
    }
    return before.alert().fingerprint().failure().equals(after.alert().fingerprint().failure())
        ? Verdict.SAME_FAILURE
        : Verdict.DIFFERENT_FAILURE;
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
    List<Change> changes =
        Stream.concat(was.keySet().stream(), now.keySet().stream())
            .distinct()
            .filter(
                name ->
                    !Objects.equals(was.get(name), now.get(name))
                        && (bothKnown() || (was.containsKey(name) && now.containsKey(name))))
            .map(name -> new Change(name, was.get(name), now.get(name)))
            .collect(Collectors.toCollection(ArrayList::new));
    Script first = before.script();
    Script second = after.script();
    if ((first != null
            && second != null
            && !first.text().lines().toList().equals(second.text().lines().toList()))
        || (before.alert().scriptChanged() && second != null)) {
      changes.add(new Change("Script", "", "edited"));
    }
    return changes;
  }

  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (after.alert().event().succeeded() && fewer(Measure.WRITTEN)) {
      warnings.add(shortfall("wrote", Measure.WRITTEN) + " Check that the change drops no rows.");
    }
    if (after.alert().event().succeeded() && fewer(Measure.READ)) {
      warnings.add(
          shortfall("read", Measure.READ)
              + " It may have had less input, which would prove little.");
    }
    for (Risk risk : after.alert().risks()) {
      warnings.add(
          (risk.missing() == null ? "B came close to failing. " : "B lacks output. ")
              + risk.text());
    }
    if (verdict() == Verdict.FIXED && changes().isEmpty() && bothKnown()) {
      warnings.add(
          "No change of setting or script shows. Unless a secret, a permission or the data was changed, the failure may come back.");
    }
    if (verdict() == Verdict.OTHER_INPUT) {
      warnings.add("What differs: " + input(before).changesTo(input(after)) + ".");
    }
    if (!sameJob()) {
      warnings.add("These are runs of different jobs.");
    } else if (wrongOrder() && verdict() != Verdict.SUCCEEDED_EARLIER) {
      warnings.add("A ended after B. Name the earlier run first.");
    }
    return warnings;
  }

  /** What the figures cannot show. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (Measure.WRITTEN.of(before).isEmpty() || Measure.WRITTEN.of(after).isEmpty()) {
      notes.add(
          "Records were not compared: that needs the Spark event log of both runs (--enable-spark-ui).");
    } else if (before.alert().event().failed() && after.alert().event().succeeded()) {
      notes.add(
          "A's counts stop where it failed. To be sure that B is whole, compare it with the last success too.");
    }
    if (Stream.of(before, after)
        .anyMatch(
            run -> Measure.DRIVER_HEAP.of(run).isEmpty() && !run.alert().run().pythonShell())) {
      notes.add("Heap as a share of its limit needs metrics (--enable-metrics).");
    }
    if (after.alert().run().arguments().values().stream()
        .anyMatch(value -> value.contains(Redactor.MASK))) {
      notes.add("Secret values are redacted, so a change to one does not show.");
    }
    Instant edited = before.alert().run().jobModifiedOn();
    if (edited != null && edited.isAfter(before.alert().event().time())) {
      notes.add(
          "The job was edited after A. Glue keeps only today's default arguments, so a change to them does not show.");
    }
    before.alert().gaps().forEach(gap -> notes.add("Not read for A: " + gap.text()));
    after.alert().gaps().forEach(gap -> notes.add("Not read for B: " + gap.text()));
    return notes;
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

  private String shortfall(String verb, Measure measure) {
    String now = measure.format(measure.of(after).orElseThrow());
    String was = measure.format(measure.of(before).orElseThrow());
    return "B %s fewer records than A: %s against %s.".formatted(verb, now, was);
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
