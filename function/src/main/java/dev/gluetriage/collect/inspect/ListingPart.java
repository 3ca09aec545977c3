package dev.gluetriage.collect.inspect;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.collect.InspectionPart;
import dev.gluetriage.collect.RecordingFolder;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Listing;
import dev.gluetriage.evidence.Listings;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.inspect.s3.InputInspection;
import dev.gluetriage.inspect.s3.InputPath;
import dev.gluetriage.settings.InspectionRights;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Names, sizes and times of the files that a job reads. No object is ever opened. */
public final class ListingPart extends InspectionPart<Listings> {
  static final String NAME = "The input's listing in S3";

  public ListingPart() {
    super(Listings.class, NAME, "s3:ListBucket");
  }

  @Override
  protected boolean isCalledFor(InspectionContext context) {
    return InputInspection.of(context).isPresent();
  }

  @Override
  protected Optional<Gap> notAllowed(InspectionContext context, InspectionRights rights) {
    InputInspection need = InputInspection.of(context).orElseThrow();
    List<String> buckets = need.paths(Map.of()).stream().map(InputPath::bucket).distinct().toList();
    boolean tables = !need.tables().isEmpty() && !rights.dataBuckets().isEmpty();
    return tables || buckets.stream().anyMatch(rights::mayList)
        ? Optional.empty()
        : Optional.of(needsSetting("", buckets.isEmpty() ? null : String.join(", ", buckets)));
  }

  @Override
  protected boolean isMissed(InspectionContext context) {
    return !InputInspection.isHotKey(context);
  }

  static Gap needsSetting(String reason, @Nullable String buckets) {
    String text = "%s%s. To have it listed, add %s to dataBuckets in glue-triage.yaml.";
    return Gap.of(text.formatted(NAME, reason, requireNonNullElse(buckets, "the table's bucket")))
        .closedBy("dataBuckets: [" + requireNonNullElse(buckets, "the-tables-bucket") + "]");
  }

  @Override
  protected Optional<Listings> look(
      AwsClients aws, InspectionContext context, Deadline deadline, Consumer<Gap> gaps) {
    return Optional.of(
        InputLister.list(aws, InputInspection.of(context).orElseThrow(), deadline, gaps));
  }

  @Override
  protected Optional<Observation> observe(Listings seen, InspectionContext context) {
    return InputInspection.of(context).flatMap(inspection -> inspection.observe(seen));
  }

  @Override
  protected Optional<Listings> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    return ListingFiles.load(folder, gaps);
  }

  @Override
  protected void save(Listings value, RecordingFolder folder, Evidence run) throws IOException {
    ListingFiles.save(value, folder);
  }

  @Override
  protected Listings afterRedaction(Listings raw, Listings redacted) {
    // Two keys may differ only in what is hidden. The map tells them apart, and so must the files.
    Map<String, Listing> buckets = new TreeMap<>(redacted.buckets());
    buckets.replaceAll(
        (bucket, listing) -> {
          NavigableMap<String, Listing.File> files = new TreeMap<>(listing.files());
          files.replaceAll((key, file) -> new Listing.File(key, file.bytes(), file.written()));
          return new Listing(files, listing.folders(), listing.coverage());
        });
    return new Listings(buckets, redacted.tableLocations());
  }
}
