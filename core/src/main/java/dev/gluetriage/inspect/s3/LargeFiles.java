package dev.gluetriage.inspect.s3;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.Listing;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.support.Sizes;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Files that are too much for the one task that reads each. */
public final class LargeFiles {
  /** Below this, a gzip file is named only if the run's tasks point to it. */
  private static final long LARGE_GZIP = 1L << 30;

  private LargeFiles() {}

  public static boolean isGzip(String key) {
    return key.endsWith(".gz") || key.endsWith(".gzip");
  }

  /** The largest gzip file, if it is large whatever the others are. */
  static Optional<Observation> gzip(
      List<Listing.File> files, String bucket, InspectionContext context) {
    Listing.File file =
        files.stream()
            .filter(any -> isGzip(any.key()) && any.bytes() >= LARGE_GZIP)
            .max(Comparator.comparingLong(Listing.File::bytes))
            .orElse(null);
    if (file == null) {
      return Optional.empty();
    }
    String text =
        "s3://%s/%s is %s of gzip, which cannot be split: one task reads all of it."
            .formatted(bucket, file.key(), Sizes.bytes(file.bytes()));
    Fix split =
        new Fix(
            "Have " + file.name() + " delivered in parts, or uncompressed",
            "More workers do not help with one file. Put the parts in another folder, or their rows would be read twice.");
    List<Fix> fixes =
        context.finding().cause() == Cause.UNSPLITTABLE_INPUT
            ? List.of()
            : Stream.concat(context.usualFixes().stream().limit(1), Stream.of(split)).toList();
    return Optional.of(Observation.fault(text, fixes));
  }
}
