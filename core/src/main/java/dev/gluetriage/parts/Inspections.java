package dev.gluetriage.parts;

import dev.gluetriage.evidence.CatalogTables;
import dev.gluetriage.evidence.DataQualityResults;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Listings;
import dev.gluetriage.evidence.Network;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.inspect.catalog.CatalogInspection;
import dev.gluetriage.inspect.network.NetworkInspection;
import dev.gluetriage.inspect.quality.QualityInspection;
import dev.gluetriage.inspect.s3.InputInspection;
import dev.gluetriage.inspect.s3.InputPath;
import dev.gluetriage.settings.InspectionRights;
import dev.gluetriage.support.Gap;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The inspections that one failure calls for. */
public final class Inspections {
  public static final String CONNECTIONS_SETTING = "readConnections: true";

  private final InspectionContext context;
  private final Map<EvidencePart, Function<Evidence, Optional<Observation>>> due =
      new EnumMap<>(EvidencePart.class);

  /** For each that the settings do not allow, the gap that names the setting that would. */
  private final Map<EvidencePart, Gap> refusals = new EnumMap<>(EvidencePart.class);

  public Inspections(InspectionContext context, InspectionRights rights) {
    this.context = context;
    InputInspection.of(context).ifPresent(input -> addListing(input, rights));
    CatalogInspection.of(context)
        .ifPresent(catalog -> add(EvidencePart.CATALOG, CatalogTables.class, catalog::observe));
    NetworkInspection.of(context).ifPresent(network -> addNetwork(network, rights));
    QualityInspection.of(context)
        .ifPresent(
            rules -> add(EvidencePart.DATA_QUALITY, DataQualityResults.class, rules::observe));
  }

  public InspectionContext context() {
    return context;
  }

  public boolean isEmpty() {
    return due.isEmpty();
  }

  /** The parts to read. */
  public List<EvidencePart> allowed() {
    return due.keySet().stream().filter(part -> !refusals.containsKey(part)).toList();
  }

  /** Evidence that holds nothing yet, for the inspections to add to. */
  public Evidence nothing() {
    return new Evidence(context.evidence().source(), Map.of(), List.of());
  }

  /** Names the setting for each inspection that has no result for want of it. */
  public List<Gap> notAllowed(Evidence evidence) {
    return refusals.keySet().stream()
        .filter(part -> evidence.part(part.type).isEmpty())
        // A listing seldom explains a hot key, so it is not missed.
        .filter(part -> part != EvidencePart.LISTING || !InputInspection.isHotKey(context))
        .map(refusals::get)
        .filter(gap -> evidence.gaps().stream().noneMatch(known -> replaces(known, gap)))
        .toList();
  }

  private static boolean replaces(Gap known, Gap refusal) {
    return known.reason() == Gap.Reason.DAMAGED
        || Objects.equals(known.setting(), refusal.setting());
  }

  /** Faults come first. */
  public List<Observation> observations(Evidence redacted) {
    return due.values().stream()
        .flatMap(observer -> observer.apply(redacted).stream())
        .sorted(Comparator.comparing(Observation::verdict))
        .toList();
  }

  /** For a listing that the stack has no right to. With no buckets, the input is a table. */
  public static Gap needsDataBuckets(@Nullable String reason, String buckets) {
    return Gap.worded("unread.listing", "reason", reason, "buckets", buckets)
        .closedBy("dataBuckets: [" + (buckets.isEmpty() ? "the-tables-bucket" : buckets) + "]");
  }

  private <T> void add(
      EvidencePart part, Class<T> type, Function<T, Optional<Observation>> observer) {
    due.put(part, redacted -> redacted.part(type).flatMap(observer));
  }

  private void addListing(InputInspection input, InspectionRights rights) {
    add(EvidencePart.LISTING, Listings.class, input::observe);
    List<String> buckets =
        input.paths(Map.of()).stream().map(InputPath::bucket).distinct().toList();
    boolean tables = !input.tables().isEmpty() && !rights.dataBuckets().isEmpty();
    if (!tables && buckets.stream().noneMatch(rights::mayList)) {
      refusals.put(EvidencePart.LISTING, needsDataBuckets(null, String.join(", ", buckets)));
    }
  }

  private void addNetwork(NetworkInspection network, InspectionRights rights) {
    add(EvidencePart.NETWORK, Network.class, network::observe);
    // Of a job with no connection there is nothing to read, so no right is needed.
    if (!rights.connections() && !NetworkJson.namesNone(context.evidence().run())) {
      Gap gap = Gap.worded("unread.network.not-allowed");
      refusals.put(EvidencePart.NETWORK, gap.closedBy(CONNECTIONS_SETTING));
    }
  }
}
