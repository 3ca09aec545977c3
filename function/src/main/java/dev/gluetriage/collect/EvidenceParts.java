package dev.gluetriage.collect;

import dev.gluetriage.collect.inspect.CatalogPart;
import dev.gluetriage.collect.inspect.DataQualityPart;
import dev.gluetriage.collect.inspect.ListingPart;
import dev.gluetriage.collect.inspect.NetworkPart;
import dev.gluetriage.collect.part.CrawlPart;
import dev.gluetriage.collect.part.EarlierRunsPart;
import dev.gluetriage.collect.part.EventLogPart;
import dev.gluetriage.collect.part.LastSuccessPart;
import dev.gluetriage.collect.part.MetricsPart;
import dev.gluetriage.collect.part.ModulesPart;
import dev.gluetriage.collect.part.RowHistoryPart;
import dev.gluetriage.collect.part.SchedulePart;
import dev.gluetriage.collect.part.ScriptPart;
import dev.gluetriage.collect.part.TagsPart;
import dev.gluetriage.collect.part.WorkflowPart;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Redaction;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The list of evidence parts, and what is done with all of them alike. */
public final class EvidenceParts {
  /** Those that are read before the diagnosis. */
  static final List<EvidencePart<?>> BEFORE_LOOKS =
      List.of(
          new RunAndJobPart(),
          new LogsPart(),
          new EarlierRunsPart(),
          new ScriptPart(),
          new ModulesPart(),
          new EventLogPart(),
          new MetricsPart(),
          new TagsPart(),
          new CrawlPart(),
          new WorkflowPart(),
          new SchedulePart(),
          new LastSuccessPart(),
          new RowHistoryPart());

  static final List<InspectionPart<?>> LOOKS =
      List.of(new ListingPart(), new CatalogPart(), new NetworkPart(), new DataQualityPart());

  /** In the order in which they are awaited and loaded, and their gaps are shown. */
  public static final List<EvidencePart<?>> ALL =
      Stream.concat(BEFORE_LOOKS.stream(), LOOKS.stream()).toList();

  private EvidenceParts() {}

  /** All that reading a run needs before any look. */
  public static List<String> iamActions() {
    return BEFORE_LOOKS.stream().flatMap(part -> part.iamActions().stream()).distinct().toList();
  }

  /** The evidence with every text redacted. A part that is not in the list is dropped. */
  public static Evidence redact(Evidence raw, Redactor redactor) {
    return redact(raw, ALL, redactor);
  }

  /** Only what the looks saw, and the gaps. */
  public static Evidence redactLooks(Evidence raw, Redactor redactor) {
    return redact(raw, LOOKS, redactor);
  }

  private static Evidence redact(
      Evidence raw, List<? extends EvidencePart<?>> kept, Redactor redactor) {
    Map<Class<?>, Object> parts = new HashMap<>();
    kept.forEach(
        part -> redacted(part, raw, redactor).ifPresent(value -> parts.put(part.type, value)));
    return new Evidence(
        Redaction.all(raw.source(), redactor), parts, Redaction.all(raw.gaps(), redactor));
  }

  public static Evidence load(GlueEvent event, RecordingFolder folder) {
    List<Gap> gaps = new ArrayList<>();
    Evidence loaded = new Evidence(event, Map.of(), List.of());
    for (EvidencePart<?> part : ALL) {
      if (part.appliesTo(event)) {
        loaded = part.load(folder, loaded, gaps::add).map(loaded::with).orElse(loaded);
      }
    }
    return loaded.withGaps(gaps);
  }

  public static <T> void save(EvidencePart<T> part, Evidence redacted, RecordingFolder folder)
      throws IOException {
    for (T value : redacted.part(part.type).stream().toList()) {
      part.save(value, folder, redacted);
    }
  }

  private static <T> Optional<T> redacted(EvidencePart<T> part, Evidence raw, Redactor redactor) {
    return raw.part(part.type)
        .map(value -> part.afterRedaction(value, Redaction.all(value, redactor)));
  }
}
