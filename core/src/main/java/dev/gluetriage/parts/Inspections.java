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
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The inspections that one failure calls for. */
public final class Inspections {
  public static final String CONNECTIONS_SETTING = "readConnections: true";

  /**
   * One of them.
   *
   * @param refusal if the settings do not allow it, the gap that names the one that would
   * @param missed false if it seldom adds anything to this failure, so that its lack is not
   *     reported
   */
  private record Due<T>(
      EvidencePart part,
      Class<T> type,
      Function<T, Optional<Observation>> observer,
      Optional<Gap> refusal,
      boolean missed) {
    Due(EvidencePart part, Class<T> type, Function<T, Optional<Observation>> observer) {
      this(part, type, observer, Optional.empty(), true);
    }

    Stream<Observation> observe(Evidence redacted) {
      return redacted.part(type).flatMap(observer).stream();
    }
  }

  private final InspectionContext context;
  private final List<Due<?>> due = new ArrayList<>();

  public Inspections(InspectionContext context, InspectionRights rights) {
    this.context = context;
    InputInspection.of(context).ifPresent(input -> due.add(listing(input, rights)));
    CatalogInspection.of(context)
        .ifPresent(
            catalog ->
                due.add(new Due<>(EvidencePart.CATALOG, CatalogTables.class, catalog::observe)));
    NetworkInspection.of(context).ifPresent(network -> due.add(network(network, rights)));
    QualityInspection.of(context)
        .ifPresent(
            quality ->
                due.add(
                    new Due<>(
                        EvidencePart.DATA_QUALITY, DataQualityResults.class, quality::observe)));
  }

  public InspectionContext context() {
    return context;
  }

  public boolean isEmpty() {
    return due.isEmpty();
  }

  /** The parts to read. */
  public List<EvidencePart> allowed() {
    return due.stream().filter(one -> one.refusal().isEmpty()).map(Due::part).toList();
  }

  /** Evidence that holds nothing yet, for the inspections to add to. */
  public Evidence nothing() {
    return new Evidence(context.evidence().source(), Map.of(), List.of());
  }

  /** Names the setting for each inspection that has no result for want of it. */
  public List<Gap> notAllowed(Evidence evidence) {
    return due.stream()
        .filter(one -> one.missed() && evidence.part(one.part().type).isEmpty())
        .flatMap(one -> one.refusal().stream())
        .filter(
            gap ->
                evidence.gaps().stream()
                    .noneMatch(known -> Objects.equals(known.setting(), gap.setting())))
        .filter(
            gap ->
                evidence.gaps().stream().noneMatch(known -> known.reason() == Gap.Reason.DAMAGED))
        .toList();
  }

  /** Faults come first. */
  public List<Observation> observations(Evidence redacted) {
    return due.stream()
        .flatMap(one -> one.observe(redacted))
        .sorted(Comparator.comparing(Observation::verdict))
        .toList();
  }

  /** For a listing that the stack has no right to. With no buckets, the input is a table. */
  public static Gap needsDataBuckets(@Nullable String reason, String buckets) {
    return Gap.worded("unread.listing", "reason", reason, "buckets", buckets)
        .closedBy("dataBuckets: [" + (buckets.isEmpty() ? "the-tables-bucket" : buckets) + "]");
  }

  private Due<Listings> listing(InputInspection input, InspectionRights rights) {
    List<String> buckets =
        input.paths(Map.of()).stream().map(InputPath::bucket).distinct().toList();
    boolean tables = !input.tables().isEmpty() && !rights.dataBuckets().isEmpty();
    Optional<Gap> refusal =
        tables || buckets.stream().anyMatch(rights::mayList)
            ? Optional.empty()
            : Optional.of(needsDataBuckets(null, String.join(", ", buckets)));
    return new Due<>(
        EvidencePart.LISTING,
        Listings.class,
        input::observe,
        refusal,
        !InputInspection.isHotKey(context));
  }

  private Due<Network> network(NetworkInspection network, InspectionRights rights) {
    // Of a job with no connection there is nothing to read, so no right is needed.
    Optional<Gap> refusal =
        rights.connections() || NetworkJson.namesNone(context.evidence().run())
            ? Optional.empty()
            : Optional.of(Gap.worded("unread.network.not-allowed").closedBy(CONNECTIONS_SETTING));
    return new Due<>(EvidencePart.NETWORK, Network.class, network::observe, refusal, true);
  }
}
