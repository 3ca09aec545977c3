package dev.gluetriage.respond;

import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.parts.EvidencePart;
import dev.gluetriage.parts.EvidenceReader;
import dev.gluetriage.parts.ReadScope;
import dev.gluetriage.store.Attempt.Step;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.Words;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a try leaves out because earlier ones crashed. After one crash, that is the step that
 * crashed. After two it is the diagnosis, and in the end all but the event.
 *
 * @param steps the step at which each earlier try died
 */
record Crashes(List<Step> steps) {
  private static final Set<EvidencePart> CODE =
      Set.of(EvidencePart.SCRIPT, EvidencePart.MODULES, EvidencePart.LAST_SUCCESS);

  /** The parts whose size the job decides. */
  private static final Set<EvidencePart> LARGE =
      Set.of(
          EvidencePart.LOGS,
          EvidencePart.EVENT_LOG,
          EvidencePart.SCRIPT,
          EvidencePart.MODULES,
          EvidencePart.LAST_SUCCESS);

  /** With no note of the steps, the first is blamed, which leaves out most. */
  static Crashes unnoted(int count) {
    return new Crashes(Collections.nCopies(count, Step.READING));
  }

  /** The parts that the step {@code SCRIPT} works on. */
  static Evidence codeOf(Evidence all) {
    Map<Class<?>, Object> parts = new HashMap<>(all.parts());
    parts
        .keySet()
        .removeIf(
            part -> part != RunDetails.class && CODE.stream().noneMatch(code -> code.type == part));
    return new Evidence(all.source(), parts, List.of());
  }

  boolean none() {
    return steps.isEmpty();
  }

  /** As much of a failed run as is safe, with a gap for the rest. */
  Evidence read(EvidenceReader reader, GlueEvent event, TimeBudget budget) {
    if (none()) {
      return reader.read(ReadScope.EVERYTHING, budget);
    }
    boolean keepsLogs = isOnly(Step.SCRIPT) || isOnly(Step.LOOKING);
    // It comes first, since an alert shows only a few.
    Evidence gap =
        new Evidence(event, Map.of(), List.of(keepsLogs ? Gap.of(gap()) : Gap.inLogs(gap())));
    if (leavesOnlyEvent()) {
      return steps.size() == 2 ? gap : new Evidence(event.withMessage(""), Map.of(), gap.gaps());
    }
    Set<EvidencePart> skipped = isOnly(Step.LOOKING) ? Set.of() : keepsLogs ? CODE : LARGE;
    return gap.plus(reader.read(ReadScope.EVERYTHING.without(skipped), budget));
  }

  boolean allowDiagnosis() {
    return none() || (steps.size() == 1 && !endsDiagnosis(steps.get(0)));
  }

  boolean allowInspections() {
    return steps.size() < 2 && !isOnly(Step.LOOKING);
  }

  /** A success is checked at {@code DIAGNOSING}, and remembered at {@code SCRIPT}. */
  boolean allowWarning() {
    return steps.size() < 2 && !isOnly(Step.DIAGNOSING);
  }

  boolean allowRemembering() {
    return steps.size() < 2 && !isOnly(Step.SCRIPT);
  }

  /** What is left out, and why. */
  private String gap() {
    return steps.size() > 1
        ? Words.of("unread.crashes", "count", steps.size())
        : Words.of("unread.crash." + Words.id(steps.get(0)));
  }

  /** The run's details stay for a third try, unless the second died on them or with only them. */
  private boolean leavesOnlyEvent() {
    return steps.size() > 2
        || (steps.size() == 2 && (endsDiagnosis(steps.get(0)) || steps.get(1) == Step.READING));
  }

  private static boolean endsDiagnosis(Step step) {
    return step == Step.DIAGNOSING || step == Step.RENDERING;
  }

  private boolean isOnly(Step step) {
    return steps.equals(List.of(step));
  }
}
