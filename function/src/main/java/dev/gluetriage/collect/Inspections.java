package dev.gluetriage.collect;

import dev.gluetriage.aws.Accounts;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.settings.InspectionRights;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Gap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The looks that one failure calls for. */
public final class Inspections {
  private final InspectionContext context;
  private final InspectionRights rights;
  private final List<InspectionPart<?>> due;

  public Inspections(InspectionContext context, InspectionRights rights) {
    this.context = context;
    this.rights = rights;
    due = EvidenceParts.LOOKS.stream().filter(look -> look.isCalledFor(context)).toList();
  }

  public boolean isEmpty() {
    return due.isEmpty();
  }

  /** Evidence that holds nothing yet, for the looks to add to. */
  Evidence nothing() {
    return new Evidence(context.evidence().source(), Map.of(), List.of());
  }

  /** Makes those that are allowed, side by side. The result is not redacted. */
  Evidence read(Accounts accounts, Deadline deadline) {
    GlueEvent event = context.event();
    List<PendingRead<Optional<?>>> reads = new ArrayList<>();
    for (InspectionPart<?> look : due) {
      if (look.notAllowed(context, rights).isEmpty()) {
        PendingRead.Work<Optional<?>> work =
            gaps ->
                look.look(accounts.of(event.account(), event.region()), context, deadline, gaps);
        reads.add(new PendingRead<>(Optional.empty(), look::unread, work));
      }
    }
    List<Gap> gaps = new ArrayList<>();
    Evidence seen = nothing();
    for (PendingRead<Optional<?>> read : reads) {
      seen = read.await(deadline, gaps::add).map(seen::with).orElse(seen);
    }
    return seen.withGaps(gaps);
  }

  /** Names the setting for each look that has no result for want of it. */
  public List<Gap> notAllowed(Evidence evidence) {
    return due.stream()
        .filter(look -> evidence.part(look.type).isEmpty() && look.isMissed(context))
        .flatMap(look -> look.notAllowed(context, rights).stream())
        .filter(
            gap ->
                evidence.gaps().stream()
                    .noneMatch(known -> Objects.equals(known.setting(), gap.setting())))
        .toList();
  }

  /** Faults come first. */
  public List<Observation> observations(Evidence redacted) {
    return due.stream()
        .flatMap(look -> observation(look, redacted).stream())
        .sorted(Comparator.comparing(Observation::verdict))
        .toList();
  }

  private <T> Optional<Observation> observation(InspectionPart<T> look, Evidence redacted) {
    return redacted.part(look.type).flatMap(seen -> look.observe(seen, context));
  }
}
