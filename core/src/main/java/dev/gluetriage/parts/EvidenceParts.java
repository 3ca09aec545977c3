package dev.gluetriage.parts;

import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.JobTags;
import dev.gluetriage.evidence.Listings;
import dev.gluetriage.evidence.Network;
import dev.gluetriage.evidence.Redaction;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** What is done with all parts alike. */
public final class EvidenceParts {
  private EvidenceParts() {}

  /** All that reading a run needs before any inspection. */
  public static List<String> iamActions() {
    return ReadScope.EVERYTHING.parts().stream()
        .flatMap(part -> part.iamActions.stream())
        .distinct()
        .toList();
  }

  /** The evidence with every text redacted. What is no {@link EvidencePart} is dropped. */
  public static Evidence redact(Evidence raw, Redactor redactor) {
    return redact(raw, part -> true, redactor);
  }

  /** Only what the inspections saw, and the gaps. */
  public static Evidence redactInspections(Evidence raw, Redactor redactor) {
    return redact(raw, EvidencePart::isInspection, redactor);
  }

  private static Evidence redact(Evidence raw, Predicate<EvidencePart> kept, Redactor redactor) {
    Map<Class<?>, Object> parts = new HashMap<>();
    for (EvidencePart part : EvidencePart.values()) {
      if (kept.test(part)) {
        raw.part(part.type).ifPresent(value -> parts.put(part.type, redacted(value, redactor)));
      }
    }
    return new Evidence(
        Redaction.all(raw.source(), redactor), parts, Redaction.all(raw.gaps(), redactor));
  }

  /** In two parts, a mask could mislead. */
  private static Object redacted(Object raw, Redactor redactor) {
    if (raw instanceof Network network) {
      return NetworkJson.withoutMaskedLists(network, Redaction.all(network, redactor));
    }
    return raw instanceof Listings listings
        ? ListingFiles.withDistinctKeys(Redaction.all(listings, redactor))
        : Redaction.all(raw, redactor);
  }

  public static Evidence load(GlueEvent event, RecordingFolder folder) {
    List<Gap> gaps = new ArrayList<>();
    Evidence loaded = new Evidence(event, Map.of(JobTags.class, JobTags.NONE), List.of());
    for (EvidencePart part : EvidencePart.values()) {
      try {
        if (part.appliesTo(event)) {
          loaded =
              part.format.get().load(folder, loaded, gaps::add).map(loaded::with).orElse(loaded);
        }
      } catch (BadInputException e) {
        if (!part.isInspection()) {
          throw e;
        }
        gaps.add(Gap.damaged(part.title, String.join("; ", e.problems())));
      }
    }
    return loaded.withGaps(gaps);
  }

  @SuppressWarnings("unchecked") // A part's format is for the part's own type.
  public static void save(Evidence redacted, RecordingFolder folder) throws IOException {
    for (EvidencePart part : EvidencePart.values()) {
      Object value = redacted.parts().get(part.type);
      if (value != null) {
        ((PartFormat<Object>) part.format.get()).save(value, folder, redacted);
      }
    }
  }
}
