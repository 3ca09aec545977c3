package dev.gluetriage.inspect.s3;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.Listing;
import dev.gluetriage.evidence.Listing.File;
import dev.gluetriage.inspect.Blanks;
import dev.gluetriage.inspect.InspectionContext;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder that a job reads, as far as it was listed. */
record InputFolder(InputPath path, Listing listing, InspectionContext context) {
  private static final Pattern HIVE_PARTITION = Pattern.compile("(\\w++)=([\\w.:-]++)");

  List<File> files() {
    return listing.dataUnder(path.folder());
  }

  /**
   * Without those that the bookmark has passed. Where the script filters on the partition column,
   * only the partitions that it or its arguments name are known to be read.
   */
  List<File> filesRead() {
    Stream<File> named =
        listing.subfolders(path.folder()).stream()
            .filter(sub -> context.mentions(nameOf(sub).replaceFirst(".*=", "")))
            .flatMap(sub -> listing.dataUnder(sub).stream());
    return (filterAt().isEmpty() ? files().stream() : named)
        .filter(file -> !context.isBehindTheBookmark(file.written()))
        .toList();
  }

  /** The column that its subfolders are named after. */
  Optional<String> column() {
    return listing.subfolders(path.folder()).stream()
        .findFirst()
        .flatMap(this::partition)
        .map(name -> name.group(1));
  }

  /** As " at line 8", or empty if the script has no filter on that column. */
  String filterAt() {
    return column().map(name -> context.job().atLinesOf(flow -> flow.filtersOn(name))).orElse("");
  }

  Optional<Fix> readOnly(String subfolder) {
    Blanks words = Blanks.of("bucket", path.bucket()).with("key", subfolder);
    return partition(subfolder)
        .map(name -> words.with("column", name.group(1)).with("value", name.group(2)))
        .map(all -> all.fix("input-size.fixes.read-one"));
  }

  private Optional<Matcher> partition(String subfolder) {
    return Optional.of(HIVE_PARTITION.matcher(nameOf(subfolder))).filter(Matcher::matches);
  }

  private String nameOf(String subfolder) {
    return Siblings.bare(subfolder.substring(path.folder().length()));
  }
}
