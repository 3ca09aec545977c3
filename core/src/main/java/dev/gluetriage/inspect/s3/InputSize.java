package dev.gluetriage.inspect.s3;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.Listing;
import dev.gluetriage.evidence.Listing.File;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Sizes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a listing says of an input that was too much for the job. */
public record InputSize(
    Listing listing, InputPath path, InspectionContext context, FolderSize size) {
  private static final long MB = 1 << 20;
  private static final int FAR_ABOVE = 5;

  /** A partition or a file below this is no burden, however it compares with the others. */
  private static final long LEAST_OUTLIER = 128 * MB;

  private static final int LEAST_TO_COMPARE_WITH = 3;
  private static final int MANY_FILES = 2_000;
  private static final long SMALL_FILE = MB;
  private static final Pattern FILE_NAME = Pattern.compile("input_file_name");
  private static final Pattern HIVE_PARTITION = Pattern.compile("(\\w++)=([\\w.:-]++)");

  public static Optional<Observation> observe(
      InputPath read, Listing listing, InspectionContext context) {
    if (read.isGzip() && !read.hasWildcard()) {
      return LargeFiles.gzip(listing.dataAt(read.key()), read.bucket(), context);
    }
    return read.folderRead()
        .flatMap(
            path ->
                FolderSize.of(path.folder(), listing)
                    .filter(size -> size.files() > 0)
                    .flatMap(size -> new InputSize(listing, path, context, size).observe()));
  }

  private Optional<Observation> observe() {
    if (InputInspection.isHotKey(context)) {
      return largePartition().map(seen -> Observation.fault(seen.text()));
    }
    if (cause() == Cause.SMALL_FILES) {
      return smallFiles().or(this::largePartition).or(this::even);
    }
    return cause() == Cause.UNSPLITTABLE_INPUT || cause() == Cause.SKEW
        ? largeFile().or(this::largeGzip).or(this::largePartition).or(this::even)
        : largeGzip()
            .or(this::largePartition)
            .or(this::smallFiles)
            .or(this::largeFile)
            .or(this::even);
  }

  private Optional<Observation> largeGzip() {
    return LargeFiles.gzip(filesRead(), path.bucket(), context);
  }

  /**
   * Without those that the bookmark has passed. Where the script filters on the partition column,
   * only the partitions that it or its arguments name are known to be read.
   */
  private List<File> filesRead() {

    List<String> subfolders = listing.subfolders(path.folder());
    boolean filtered = subfolders.stream().limit(1).anyMatch(first -> !filterOn(first).isEmpty());
    return (filtered
            ? subfolders.stream()
                .filter(sub -> context.mentions(nameOf(sub).replaceFirst(".*=", "")))
                .flatMap(sub -> listing.dataUnder(sub).stream())
            : listing.dataUnder(path.folder()).stream())
        .filter(file -> !context.isBehindTheBookmark(file.written()))
        .toList();
  }

  /** As " at line 8", or empty if the script has no filter on the folder's column. */
  private String filterOn(String subfolder) {
    Matcher partition = HIVE_PARTITION.matcher(nameOf(subfolder));
    return partition.matches()
        ? context.job().atLinesOf(flow -> flow.filtersOn(partition.group(1)))
        : "";
  }

  private Optional<Observation> smallFiles() {
    if (size.files() < MANY_FILES
        || (size.meanBytes() >= SMALL_FILE && cause() != Cause.SMALL_FILES)) {
      return Optional.empty();
    }
    List<String> subfolders =
        listing.hasAllChildren(path.folder()) ? listing.subfolders(path.folder()) : List.of();
    String text =
        path.uri()
            + " holds "
            + size.describe()
            + (subfolders.size() < 2
                ? "."
                : ", in " + Sizes.count(subfolders.size()) + " folders.");
    if (cause() != Cause.SMALL_FILES) {
      return Optional.of(Observation.fault(text));
    }
    Optional<Fix> onlyNewest = subfolders.stream().max(Siblings::byNumbers).flatMap(this::readOnly);
    String files = size.accuracy().prefix + Sizes.count(Math.max(1, size.bytes() / (128 * MB)));
    Fix compact =
        new Fix(
            "Compact the input",
            "It would fit in %s files of 128 MB. Write them to another folder, and have the producer write larger ones."
                .formatted(files));
    Optional<Fix> pruned = subfolders.stream().findFirst().flatMap(this::pruned);
    Stream<Optional<Fix>> fixes = Stream.of(grouped(), pruned, Optional.of(compact), onlyNewest);
    return Optional.of(Observation.fault(text, fixes.flatMap(Optional::stream).toList()));
  }

  /** If the script filters on the partition column, though only after it has listed every file. */
  private Optional<Fix> pruned(String subfolder) {
    String column = nameOf(subfolder).replaceFirst("=.*", "");
    String at = filterOn(subfolder);
    return Optional.of(
            new Fix(
                "List only the " + column + " folders that the filter" + at + " keeps",
                "Give the read those folders as its paths, with the option basePath set to %s; or, for a catalog table, the same filter as push_down_predicate. Do so only if every use of the read has that filter."
                    .formatted(path.uri())))
        .filter(unused -> !at.isEmpty());
  }

  private boolean mayUseFileNames() {
    return context.script().mayHave(step -> step.options().containsKey("attachFilename"))
        || context.script().flow().filter(flow -> flow.calls(FILE_NAME)).isPresent();
  }

  /** Glue groups only text formats, for a DynamicFrame. A group has no file name. */
  private Optional<Fix> grouped() {
    List<Step> reads = InputInspection.reads(context);
    if (reads.size() != 1
        || !reads.get(0).method().matches("from_\\w++|create_dynamic_frame\\w*+|get\\w*Source\\w*+")
        || reads.get(0).option("format").matches("(?:glue)?parquet|orc|avro")
        || mayUseFileNames()
        || listing.dataUnder(path.folder()).stream()
            .anyMatch(file -> file.key().matches(".*\\.(?:parquet|orc|avro)"))) {
      return Optional.empty();
    }
    // Four groups for each core keep the workers busy.
    int cores = 4 * Math.max(1, requireNonNullElse(context.evidence().run().workers(), 2) - 1);
    long groupSize = Math.max(1, Math.min(128, size.bytes() / MB / (4L * cores))) * MB;
    return Optional.of(
        new Fix(
            "Let Glue list the files in batches, and read them in groups of "
                + Sizes.bytes(groupSize),
            "Add these to the options of the read at line %s. It reads the same rows."
                .formatted(reads.get(0).site().line()),
            "{\"groupFiles\": \"inPartition\", \"groupSize\": \"%s\", \"useS3ListImplementation\": True}"
                .formatted(groupSize)));
  }

  /** A partition that is read by itself is set beside its neighbours. */
  private Optional<Observation> largePartition() {
    boolean alone = path.isPartition();
    String folder = alone ? path.parent().folder() : path.folder();
    Map<String, FolderSize> sizes = FolderSize.ofSubfolders(folder, listing);
    String largest =
        alone
            ? path.folder()
            : sizes.keySet().stream()
                .max(Comparator.comparingLong(sub -> requireNonNull(sizes.get(sub)).bytes()))
                .orElse("");
    FolderSize large = sizes.remove(largest);
    if (large == null
        || sizes.size() < LEAST_TO_COMPARE_WITH
        || filesRead().stream().noneMatch(file -> file.key().startsWith(largest))) {
      return Optional.empty();
    }
    FolderSize usual = FolderSize.median(sizes.values());
    if (usual.accuracy() == FolderSize.Accuracy.AT_LEAST
        || !standsOut(large.bytes(), usual.bytes())) {
      return Optional.empty();
    }
    int others = listing.subfolders(folder).size() - 1;
    String name = largest.substring(folder.length(), largest.length() - 1);
    String text =
        "%s holds %s, %d times the median of %s."
            .formatted(
                name,
                large.accuracy().prefix + Sizes.bytes(large.bytes()),
                Math.round((double) large.bytes() / usual.bytes()),
                sizes.size() == others
                    ? "the other " + Sizes.count(others) + " partitions"
                    : sizes.size() + " others that were sampled");
    Fix check =
        new Fix(
            "Ask its producer whether " + name + " should be so large",
            "It has %s, where %s are usual. If it was delivered more than once, a run that succeeds will repeat its rows."
                .formatted(large.describe(), Sizes.count(usual.files())));
    List<Fix> fixes = new ArrayList<>(context.usualFixes().stream().limit(1).toList());
    fixes.add(check);
    (alone ? Optional.<Fix>empty() : readOnly(largest))
        .or(() -> context.usualFixes().stream().skip(1).findFirst())
        .ifPresent(fixes::add);
    return Optional.of(Observation.fault(text, fixes));
  }

  private Optional<Observation> largeFile() {
    List<File> files = filesRead().stream().sorted(Comparator.comparingLong(File::bytes)).toList();
    if (files.isEmpty()) {
      return Optional.empty();
    }
    File largest = files.get(files.size() - 1);
    long usual = files.get((files.size() - 1) / 2).bytes();
    String which =
        size.accuracy() == FolderSize.Accuracy.EXACT && files.size() == size.files()
            ? ""
            : " that were compared";
    if (files.size() > 1 && standsOut(largest.bytes(), usual)) {
      String text = "Of the %s files%s in %s, %s has %s. The median is %s.";
      return Optional.of(
          Observation.fault(
              text.formatted(
                  Sizes.count(files.size()),
                  which,
                  path.uri(),
                  largest.key().substring(path.folder().length()),
                  Sizes.bytes(largest.bytes()),
                  Sizes.bytes(usual))));
    }
    return cause() == Cause.UNSPLITTABLE_INPUT
            && which.isEmpty()
            && largest.bytes() >= LEAST_OUTLIER
        ? Optional.of(Observation.fault(path.uri() + " holds only " + size.describe() + "."))
        : Optional.empty();
  }

  /** Nothing is said of a folder of which the job read only a part. */
  private Optional<Observation> even() {
    if (filesRead().size() < listing.dataUnder(path.folder()).size()) {
      return Optional.empty();
    }
    String verdict =
        size.accuracy() == FolderSize.Accuracy.EXACT
            ? "Nothing in it stands out."
            : "Nothing stands out in the part that was listed.";
    return Optional.of(
        Observation.inOrder(path.uri() + " holds " + size.describe() + ". " + verdict));
  }

  private Optional<Fix> readOnly(String subfolder) {
    String name = nameOf(subfolder);
    Matcher partition = HIVE_PARTITION.matcher(name);
    if (!partition.matches()) {
      return Optional.empty();
    }
    return Optional.of(
        new Fix(
                "Read " + name + " by itself",
                "Only if the job writes each partition apart from the others: an overwrite of its whole output would lose them. A read by path takes s3://%s/%s instead."
                    .formatted(path.bucket(), subfolder),
                "push_down_predicate=\"%s = '%s'\""
                    .formatted(partition.group(1), partition.group(2)))
            .changingOutput());
  }

  private String nameOf(String subfolder) {
    return subfolder.substring(path.folder().length(), subfolder.length() - 1);
  }

  private static boolean standsOut(long bytes, long usual) {
    return usual > 0 && bytes >= LEAST_OUTLIER && bytes >= FAR_ABOVE * usual;
  }

  private @Nullable Cause cause() {
    return context.finding().cause();
  }
}
